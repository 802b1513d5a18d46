//! Refuses, by name and place, what a judge does not have and what would quietly be another program.
//! The compiler finds the rest.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::paths::{Mention, Role};
use super::tree::{Id, Kind, SOLUTION, Tree};

/// Macros that read the machine where the code is compiled.
const LOCAL_MACROS: [&str; 4] = ["env", "include", "include_bytes", "include_str"];

pub struct Refusal {
    /// What the compiler will miss too.
    pub names: Vec<String>,
    pub message: String,
}

/// All that is refused in the kept code, but for the `unused` imports.
pub fn refusals(tree: &Tree, unused: &BTreeSet<Id>) -> Vec<Refusal> {
    let mut found = Vec::new();
    for &id in tree.kept.difference(unused) {
        let item = &tree[id];
        if hides_a_macro(tree, id) {
            let cause = format!("the bundled libraries need the name `{}`", item.names[0]);
            let message = format!("{}: {cause}: rename this", item.place());
            found.push(Refusal { names: Vec::new(), message });
        }
        for path in item.mentions.iter().filter(|path| path.is_import() == item.is_import()) {
            if let Some(cause) = unsupported(tree, id, path) {
                let message = format!("{}: {cause}", item.source.place(path.start.start));
                let imported = item.names.iter().filter(|_| item.is_import());
                let names = path.segments.iter().chain(imported).cloned().collect();
                found.push(Refusal { names, message });
            }
        }
    }
    found
}

/// The solution's imports of what a bundle lacks, or of a library whose module stands beside them.
pub fn imports_to_drop(tree: &Tree) -> BTreeSet<Id> {
    let is_beside = |id: Id| {
        let library = tree.dependency(id, &tree[id].names[0]).flatten();
        tree[id].parent == Some(SOLUTION) && library.is_some_and(|root| tree[id].imports(root))
    };
    let imports = tree.ids().filter(|&id| tree.root(id) == SOLUTION && tree[id].is_import());
    imports.filter(|&id| is_beside(id) || unsupported_import(tree, id).is_some()).collect()
}

/// What the bundle lacks of other crates. The compiler does not know of them, so it names none.
pub fn gaps(tree: &Tree) -> Vec<String> {
    let mut found = Vec::new();
    for id in tree.ids().filter(|&id| tree.root(id) != SOLUTION) {
        let item = &tree[id];
        if item.parent.is_none() && item.source.is_stand_in && tree.kept.contains(&id) {
            found.push(format!("a submission has only a part of the crate `{}`", item.names[0]));
        } else if item.may_be_used_unnamed()
            && tree.kept.contains(&tree.scope(id))
            && let Some(cause) = unsupported_import(tree, id)
        {
            found.push(format!("{}: {cause}", item.place()));
        }
    }
    found
}

/// Why a bundle cannot have the item, if it is such an import.
pub fn unsupported_import(tree: &Tree, id: Id) -> Option<String> {
    tree[id].is_import().then(|| unsupported(tree, id, &tree[id].mentions[0]))?
}

/// The libraries come last, so they would get this macro in place of the one that they mean.
fn hides_a_macro(tree: &Tree, id: Id) -> bool {
    let reaches_the_end =
        |module: Id| module == SOLUTION || tree[module].words().contains("macro_use");
    if !matches!(tree[id].kind, Kind::Macro { .. })
        || tree.root(id) != SOLUTION
        || !reaches_the_end(tree.scope(id))
    {
        return false;
    }
    let bundled = tree.kept.iter().filter(|&&id| tree.root(id) != SOLUTION);
    let mut paths = bundled.flat_map(|&id| &tree[id].mentions);
    paths.any(|path| path.role == Role::Macro && path.segments == tree[id].names)
}

fn unsupported(tree: &Tree, within: Id, path: &Mention) -> Option<String> {
    let first = &path.segments[0];
    if path.role == Role::Macro && LOCAL_MACROS.contains(&path.name()) {
        return Some(format!("`{}!` is not supported: a judge has only the one file", path.name()));
    }
    if path.may_start_with_module()
        && tree.dependency(within, first) == Some(None)
        && !tree.meaning_up_to(within, path, 1).targets.iter().any(|&id| tree[id].is_module())
    {
        return Some(format!("the crate `{first}` is not supported: a judge has only `std`"));
    }
    // A macro's `$module` stands for every module, and most of them will not have the name.
    let is_wild = path.segments.iter().any(|name| name.starts_with('$'));
    let meaning = tree.meaning(within, path);
    let in_stand_in = meaning.route.iter().any(|&id| tree[id].source.is_stand_in);
    (meaning.is_broken && in_stand_in && !is_wild)
        .then(|| format!("`{}` is not supported", path.segments.join("::")))
}
