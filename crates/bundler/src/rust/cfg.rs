//! Decides conditional code as it is on a judge: `submission` is set, `test` is not, and features
//! are as cargo has them.
//!
//! Any other condition, such as `windows`, is left for the judge's compiler.

use std::ops::Range;

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

type Conditions = Punctuated<Meta, Token![,]>;

#[derive(Default)]
pub struct Conditional {
    features: Vec<String>,
    /// Code under a false condition.
    pub dead: Vec<Range<usize>>,
    /// Attributes that have no more to say: a true `cfg`, or a false `cfg_attr`.
    pub settled: Vec<Range<usize>>,
    /// Whether the node being visited has a false condition.
    condemned: bool,
}

impl Conditional {
    pub fn leaves_out(&self, at: usize) -> bool {
        self.dead.iter().chain(&self.settled).any(|span| span.contains(&at))
    }

    /// Whether a string literal names a feature that is on.
    pub fn has(&self, literal: &str) -> bool {
        self.features.iter().any(|feature| literal == format!("{feature:?}"))
    }

    /// `None` if it depends on the judge's machine.
    fn holds(&self, condition: &Meta) -> Option<bool> {
        let name = condition.path().get_ident()?.to_string();
        let list = match (condition, &*name) {
            (Meta::List(list), _) => list,
            (Meta::NameValue(pair), "feature") => {
                return Some(self.has(&pair.value.to_token_stream().to_string()));
            }
            (_, "submission" | "test") => return Some(name == "submission"),
            _ => return None,
        };
        let parts = list.parse_args_with(Conditions::parse_terminated).ok()?;
        let values: Vec<_> = parts.iter().map(|part| self.holds(part)).collect();
        let decided_by = |value| match values.contains(&Some(value)) {
            true => Some(value),
            false => (!values.contains(&None)).then_some(!value),
        };
        match &*name {
            "cfg" | "all" => decided_by(false),
            "any" => decided_by(true),
            "not" => decided_by(false).map(|value| !value),
            _ => None,
        }
    }
}

pub fn evaluate(file: &syn::File, features: &[String]) -> Conditional {
    let mut conditional = Conditional { features: features.to_vec(), ..Conditional::default() };
    conditional.visit_file(file);
    conditional
}

/// Visits each kind of node that can carry a condition, and notes the ones that it condemns.
macro_rules! carriers {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            let outer = std::mem::take(&mut self.condemned);
            if !outer {
                visit::$visit(self, node);
            }
            if std::mem::replace(&mut self.condemned, outer) {
                self.dead.push(node.span().byte_range());
            }
        }
    )*};
}

impl Visit<'_> for Conditional {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.condemned |= attribute.path().is_ident("test");
        if attribute.path().is_ident("cfg") {
            match self.holds(&attribute.meta) {
                Some(true) => self.settled.push(attribute.span().byte_range()),
                Some(false) => self.condemned = true,
                None => {}
            }
        } else if attribute.path().is_ident("cfg_attr") {
            let parts = attribute.parse_args_with(Conditions::parse_terminated);
            if parts.ok().and_then(|parts| self.holds(parts.first()?)) == Some(false) {
                self.settled.push(attribute.span().byte_range());
            }
        }
    }

    carriers! {
        visit_file: File, visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_foreign_item: ForeignItem, visit_stmt: Stmt, visit_expr: Expr, visit_arm: Arm,
        visit_field: Field, visit_field_value: FieldValue, visit_field_pat: FieldPat,
        visit_variant: Variant, visit_fn_arg: FnArg, visit_pat: Pat, visit_generic_param: GenericParam
    }
}
