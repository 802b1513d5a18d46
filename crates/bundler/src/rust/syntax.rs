//! Finds syntax that the compilers of some judges are too old for.

use std::collections::BTreeMap;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, ExprBinary, LocalInit};

use super::source::Source;

/// A note on the first use of each kind of new syntax in a file.
pub fn notes(source: &Source, file: &syn::File) -> Vec<String> {
    let mut finder = Finder { source, first_uses: BTreeMap::new() };
    finder.visit_file(file);
    finder.first_uses.iter().map(|(need, &at)| format!("{}: {need}", source.place(at))).collect()
}

struct Finder<'a> {
    source: &'a Source,
    first_uses: BTreeMap<&'static str, usize>,
}

impl Finder<'_> {
    fn found(&mut self, node: impl Spanned, need: &'static str) {
        let at = node.span().byte_range().start;
        if !self.source.conditional.leaves_out(at) {
            self.first_uses.entry(need).or_insert(at);
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_expr_binary(&mut self, binary: &ExprBinary) {
        let is_let = |side: &Expr| matches!(side, Expr::Let(_));
        if matches!(binary.op, BinOp::And(_)) && (is_let(&binary.left) || is_let(&binary.right)) {
            self.found(binary, "a let chain needs Rust 1.88 or newer, and edition 2024");
        }
        visit::visit_expr_binary(self, binary);
    }

    fn visit_local_init(&mut self, init: &LocalInit) {
        if let Some((keyword, _)) = &init.diverge {
            self.found(keyword, "`let ... else` needs Rust 1.65 or newer");
        }
        visit::visit_local_init(self, init);
    }
}
