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
            let looks_up = tree.scope(id) == module && path.segments[0] == "super";
            !looks_up && !meaning.route.contains(&module) && !meaning.targets.contains(&module)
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

    /// How the item `id` is imported in the bundle, if it is an import that is still of use.
    fn import(&self, id: Id) -> Option<Import> {
        let item = &self[id];
        if !matches!(item.kind, Kind::Import { owner, .. } if matches!(self[owner].kind, Kind::Use))
        {
            return None;
        }
        let (path, name) = (self.path_after_merging(id)?, item.names[0].clone());
        let (first, keyword) = (item.tokens().next()?, item.tokens().find(|t| t.text == "use")?);
        let prefix = item.source.text[first.span.start..keyword.span.start].to_owned();
        // What was imported from a merged module is now here already.
        (path != ["self", &name]).then_some(Import { prefix, path, name })
    }

    /// The path of an import without the merged modules in it. `None` if it names one of them.
    fn path_after_merging(&self, import: Id) -> Option<Vec<String>> {
        let mention = &self[import].mentions[0];
        let segments = &mention.segments;
        let is_merged = |index: usize| {
            let targets = self.meaning_up_to(import, mention, index + 1).targets;
            segments[index] != "*" && !targets.is_disjoint(&self.merged)
        };
        let has_moved_up = segments[0] == "super" && self.merged.contains(&self.scope(import));
        let start = match has_moved_up || is_merged(0) {
            true => "self".to_owned(),
            false => self.new_start(import, mention).unwrap_or_else(|| segments[0].clone()),
        };
        let rest = (1..segments.len()).filter(|&at| !is_merged(at)).map(|at| &*segments[at]);
        let path = start.split("::").chain(rest).map(str::to_owned).collect();
        (!is_merged(segments.len() - 1)).then_some(path)
    }
}
