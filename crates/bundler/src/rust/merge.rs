//! Merges a library's private modules into the module above, where no name is in the way.
//!
//! They divide the library's source into files. In a bundle they would add only depth and imports.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::tree::{Id, Kind, SOLUTION, Tree};

/// One leaf of a `use` at the top of a library's module in the bundle.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    /// What stands before `use`: a visibility and attributes.
    pub prefix: String,
    pub path: Vec<String>,
    pub name: String,
}

pub fn merge_private_modules(tree: &mut Tree) {
    for id in tree.kept.clone() {
        if let Some(parent) = tree[id].parent.filter(|_| is_mergeable(tree, id)) {
            tree.merged.insert(id);
            if names_clash(tree, parent) {
                tree.merged.remove(&id);
            }
        }
    }
}

/// Whether it is a plain `mod name;` of a library, with no modules of its own, and no path to mend
/// but in the imports that [`Tree::imports`] writes afresh.
fn is_mergeable(tree: &Tree, module: Id) -> bool {
    let is_plain = tree.root(module) != SOLUTION
        && matches!(tree[module].words().collect_tuple(), Some(("mod", _, ";")))
        && !tree.kept_children(module).any(|id| tree[id].is_module());
    let is_code = |&&id: &&Id| !tree[id].is_import();
    let has_no_path_to_mend = |&id: &Id| {
        tree[id].mentions.iter().filter(|path| path.may_start_with_module()).all(|path| {
            let meaning = tree.meaning(id, path);
            let leaves = tree.scope(id) == module && path.segments[0] == "super";
            !leaves && !meaning.route.contains(&module) && !meaning.targets.contains(&module)
        })
    };
    is_plain && tree.kept.iter().filter(is_code).all(has_no_path_to_mend)
}

/// Whether `module`, as merged so far, has a name twice or hides one of the prelude's.
fn names_clash(tree: &Tree, module: Id) -> bool {
    let (imports, members) = (tree.imports(module), tree.members(module));
    let imported = imports.iter().map(|import| &import.name).filter(|name| *name != "_");
    let names = members.iter().flat_map(|&id| &tree[id].names).chain(imported).collect_vec();
    let is_hidden = |&id: &Id| {
        tree[id].mentions.iter().any(|path| {
            let first = &path.segments[0];
            first.starts_with(char::is_uppercase)
                && names.contains(&first)
                && !tree.look_up(tree.scope(id), first, &mut Default::default())
        })
    };
    let has_glob = names.iter().any(|name| *name == "*");
    has_glob || !names.iter().all_unique() || members.iter().any(is_hidden)
}

impl Tree {
    fn contents(&self, module: Id) -> impl Iterator<Item = Id> {
        self.kept_children(module).flat_map(|id| match self.merged.contains(&id) {
            true => self.kept_children(id).collect(),
            false => vec![id],
        })
    }

    /// The items of a library's module in the bundle, but for its imports.
    pub fn members(&self, module: Id) -> Vec<Id> {
        self.contents(module).filter(|&id| !self[id].is_import()).collect()
    }

    /// The imports of a library's module in the bundle.
    pub fn imports(&self, module: Id) -> BTreeSet<Import> {
        self.contents(module).filter_map(|id| self.import(id)).collect()
    }

    fn import(&self, id: Id) -> Option<Import> {
        let item = &self[id];
        let Kind::Import { owner, .. } = item.kind else { return None };
        let Kind::Use = self[owner].kind else { return None };
        let (mention, name) = (&item.mentions[0], item.names[0].clone());

        let start = self.new_start(id, mention).unwrap_or_else(|| mention.segments[0].clone());
        let mut path = start.split("::").map(str::to_owned).collect_vec();
        let is_merged =
            |length| !self.meaning_up_to(id, mention, length).targets.is_disjoint(&self.merged);
        if start == "super" && self.merged.contains(&self.scope(id)) || is_merged(1) {
            path = vec!["self".to_owned()];
        }
        let rest = (1..mention.segments.len())
            .filter(|&at| mention.segments[at] == "*" || !is_merged(at + 1));
        path.extend(rest.map(|at| mention.segments[at].clone()));
        if is_merged(mention.segments.len()) && name != "*" || path == ["self", &name] {
            return None;
        }

        let keyword = item.tokens().find(|token| token.text == "use")?;
        let prefix =
            item.source.text[item.tokens().next()?.span.start..keyword.span.start].to_owned();
        Some(Import { prefix, path, name })
    }
}
