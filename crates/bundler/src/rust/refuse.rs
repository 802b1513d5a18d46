//! Refuses, by name and place, what would make a broken file.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use itertools::Itertools;

use super::paths::{Mention, Role};
use super::stand_ins::{self, STAND_INS, StandIn};
use super::tree::{Id, Kind, SOLUTION, Tree};

/// Macros that read the machine where the code is compiled.
const LOCAL_MACROS: [&str; 4] = ["env", "include", "include_bytes", "include_str"];

const STD_CRATES: [&str; 3] = ["alloc", "core", "std"];

/// Methods of itertools that slices, strings or maps have too.
const STD_METHODS: &str =
    "array_windows chunk_by chunks concat contains dedup dedup_by dedup_by_key get strip_prefix";

/// Methods whose result is an iterator, so that what is called next is not a slice's method.
const ITERATORS: &str =
    "bytes chars cloned copied enumerate filter into_iter iter keys map rev skip sorted values zip";

fn has(list: &str, name: &str) -> bool {
    list.split_whitespace().contains(&name)
}

pub fn check(tree: &Tree, kept: &BTreeSet<Id>) -> Result<()> {
    for &id in kept {
        let item = &tree[id];
        if let Some(cause) = item_fault(tree, kept, id) {
            bail!("{}: {cause}", item.place());
        }
        for mention in &item.mentions {
            let fault = path_fault(tree, id, mention).or_else(|| {
                STAND_INS.iter().find_map(|stand_in| gap_in(stand_in, tree, kept, id, mention))
            });
            if let Some(cause) = fault {
                bail!("{}: {cause}", item.source.place(mention.start.start));
            }
        }
    }
    Ok(())
}

fn item_fault(tree: &Tree, kept: &BTreeSet<Id>, id: Id) -> Option<String> {
    let item = &tree[id];
    let words = item.source.tokens_in(&item.span).iter().map(|token| token.text.as_str());
    let external = words
        .tuple_windows()
        .find(|&(a, b, name)| (a, b) == ("extern", "crate") && !STD_CRATES.contains(&name));
    if let Some((_, _, name)) = external.filter(|_| !item.is_module()) {
        return Some(format!("`extern crate {name}` is not supported: import with `use`"));
    }
    if item.parent != Some(SOLUTION) || matches!(item.kind, Kind::Expansion) {
        return None;
    }
    let name = item.names.first()?;
    let mut bundled =
        kept.iter().filter(|&&id| tree.root(id) != SOLUTION).map(|&id| (id, &tree[id]));
    let clashes = match item.kind {
        // The libraries come last, so they would get this macro in place of that of `std`.
        Kind::Macro { .. } => bundled.flat_map(|(_, other)| &other.mentions).any(|mention| {
            matches!(mention.role, Role::Macro(_)) && mention.segments == [name.as_str()]
        }),
        Kind::Other
            if item
                .source
                .tokens_in(&item.span)
                .iter()
                .tuple_windows()
                .any(|(a, b)| a.text == "fn" && b.text == *name) =>
        {
            false
        }
        _ => bundled.any(|(_, other)| other.parent.is_none() && other.is_named(name)),
    };
    clashes.then(|| format!("the bundled libraries need the name `{name}`: rename or remove this"))
}

fn path_fault(tree: &Tree, within: Id, mention: &Mention) -> Option<String> {
    let (first, last) = (&mention.segments[0], mention.segments.last()?);
    if matches!(mention.role, Role::Macro(_)) && LOCAL_MACROS.contains(&last.as_str()) {
        return Some(format!("`{last}!` is not supported: a judge has only the one file"));
    }
    let start = tree.first_segment(within, mention);
    let is_outside = start.targets.is_empty()
        && start.route.iter().all(|&id| tree[id].span == tree[within].span);
    let is_import = matches!(mention.role, Role::Import(_));
    let is_crate = match mention.role {
        _ if tree.foreign.contains(first) => is_import || mention.segments.len() > 1,
        Role::Import(_) => {
            first.starts_with(char::is_lowercase)
                && !STD_CRATES.contains(&first.as_str())
                && !tree.look_up(
                    tree.scope(within),
                    first,
                    &mut Default::default(),
                    &mut Vec::new(),
                )
        }
        _ => false,
    };
    if is_outside && is_crate {
        return Some(match stand_ins::find(first) {
            Some(_) => format!("the crate `{first}` is not among the dependencies in Cargo.toml"),
            None => format!("the crate `{first}` is not supported: a judge has only `std`"),
        });
    }
    // A macro's `$module` stands for every module, and most of them will not have the name.
    if mention.segments.iter().any(|segment| segment.starts_with('$') && segment != "$crate") {
        return None;
    }
    let meaning = tree.meaning(within, mention);
    meaning.missing?;
    let path = mention.segments.join("::");
    let libraries = meaning.route.iter().map(|&id| &tree[tree.root(id)].names[0]);
    Some(match libraries.filter_map(|name| stand_ins::find(name)).next() {
        Some(stand_in) => unsupported(&path, stand_in),
        None => format!("cannot find `{path}`"),
    })
}

/// Finds what the real crate has and the stand-in lacks, where no path shows whose name it is.
fn gap_in(
    stand_in: &StandIn,
    tree: &Tree,
    kept: &BTreeSet<Id>,
    within: Id,
    mention: &Mention,
) -> Option<String> {
    let root = tree.library(stand_in.name).filter(|root| kept.contains(root))?;
    let name = mention.segments.last()?;
    let tokens = tree[within].source.tokens_in(&tree[within].span);
    let (before, after) =
        tokens.split_at(tokens.partition_point(|token| token.span.start < mention.start.start));
    let declared = || {
        kept.iter().any(|&id| {
            let tokens = tree[id].source.tokens_in(&tree[id].span).iter();
            tokens
                .tuple_windows()
                .any(|(a, b)| matches!(&*a.text, "fn" | "let" | "mut" | "!") && b.text == *name)
        })
    };
    let is_gap = match mention.role {
        Role::Call | Role::Macro(_)
            if mention.segments.len() == 1 && has(stand_in.functions, name) =>
        {
            let is_glob = |&id: &Id| {
                tree[id].is_named("*")
                    && matches!(&tree[id].kind, Kind::Import(targets) if targets.contains(&root))
            };
            kept.iter().any(is_glob)
                && tree.meaning(within, mention).route.is_empty()
                && !declared()
        }
        Role::Member
            if has(stand_in.methods, name)
                && !stand_in.code.contains(&format!("fn {name}("))
                && !stand_in.code.contains(&format!("fn {name}<")) =>
        {
            let is_called = after.get(1).is_some_and(|token| matches!(&*token.text, "(" | "::"));
            let on_iterator = matches!(before, [.., method, open, close, _] if has(ITERATORS, &method.text) && open.text == "(" && close.text == ")");
            is_called && (on_iterator || !(has(STD_METHODS, name) || declared()))
        }
        _ => false,
    };
    is_gap.then(|| unsupported(name, stand_in))
}

fn unsupported(name: &str, stand_in: &StandIn) -> String {
    format!(
        "`{name}` is not supported: crates/bundler/README.md lists what a submission has of {}",
        stand_in.name
    )
}
