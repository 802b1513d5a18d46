//! Finds the items that a solution needs: those that it names, those that they name, and so on.

use std::collections::BTreeSet;

use super::paths::{Mention, Role};
use super::stand_ins;
use super::tree::{Id, Kind, Meaning, SOLUTION, Tree};

/// Traits of `std` that code may import for their methods alone, and so never name again.
const STD_TRAITS: &str = "Any Borrow BorrowMut BufRead BuildHasher Error FromIterator FromStr Hash \
    Hasher IsTerminal Read Seek TryFrom TryInto Write Debug Display Product Sum";

/// The whole solution, and as much of the libraries as it needs.
pub fn reach(tree: &Tree) -> BTreeSet<Id> {
    let mut search = Search { tree, kept: BTreeSet::new(), words: BTreeSet::new() };
    let mut wanted: Vec<Id> = tree.ids().filter(|&id| tree.root(id) == SOLUTION).collect();
    while !wanted.is_empty() {
        while let Some(id) = wanted.pop() {
            if search.kept.insert(id) {
                wanted.extend(tree[id].parent);
                wanted.extend(
                    tree[id].mentions.iter().flat_map(|mention| search.follow(id, mention)),
                );
            }
        }
        wanted.extend(tree.ids().filter(|id| !search.kept.contains(id) && search.is_implied(*id)));
    }
    search.kept
}

struct Search<'a> {
    tree: &'a Tree,
    kept: BTreeSet<Id>,
    /// The words of the kept code, which call for the parts of traits and macros.
    words: BTreeSet<&'a str>,
}

impl<'a> Search<'a> {
    /// The items that `mention` needs.
    fn follow(&mut self, within: Id, mention: &'a Mention) -> BTreeSet<Id> {
        let tree = self.tree;
        let mut meaning = tree.meaning(within, mention);
        self.words.extend(mention.segments.iter().map(String::as_str));

        let is_outside_macro = |&id: &Id| {
            matches!(tree[id].kind, Kind::Macro { .. }) && tree.root(id) != tree.root(within)
        };
        for id in meaning.targets.iter().copied().filter(is_outside_macro) {
            self.words.extend(stand_ins::needs(&tree[id].names[0], mention, &tree[within].source));
        }
        let is_member = mention.role == Role::Member || mention.segments.len() > 1;
        if let Some(method) = mention.segments.last().filter(|_| is_member) {
            self.add_traits(tree.scope(within), method, &mut meaning);
        }
        &meaning.targets | &meaning.route
    }

    /// Adds the traits that `module` can see, and that have such a method.
    fn add_traits(&self, module: Id, method: &String, meaning: &mut Meaning) {
        let tree = self.tree;
        let has_it =
            |id: &Id| matches!(&tree[*id].kind, Kind::Trait(methods) if methods.contains(method));
        for id in tree.ids().filter(has_it) {
            tree.look_up(module, &tree[id].names[0], meaning, &mut Vec::new());
            let renamed = |child: &&Id| matches!(&tree[**child].kind, Kind::Import(targets) if targets.contains(&id));
            meaning.route.extend(tree[module].children.iter().filter(renamed));
        }
    }

    /// Whether the kept code needs an item that it does not name.
    fn is_implied(&self, id: Id) -> bool {
        let (tree, item) = (self.tree, &self.tree[id]);
        let Some(parent) = item.parent else { return false };
        let module_has_code = || {
            let kept = tree[parent].children.iter().filter(|child| self.kept.contains(child));
            kept.map(|&child| &tree[child].kind)
                .any(|kind| !matches!(kind, Kind::Module(_) | Kind::Import(_)))
        };
        match &item.kind {
            Kind::Part(word) => self.kept.contains(&parent) && self.words.contains(word.as_str()),
            // It is of use only if its trait and its type are both there.
            Kind::Impl(header_end) => {
                let header =
                    item.mentions.iter().take_while(|mention| mention.start.start < *header_end);
                header
                    .map(|mention| tree.meaning(id, mention).targets)
                    .all(|targets| targets.is_empty() || !targets.is_disjoint(&self.kept))
            }
            Kind::Import(targets) if item.is_named("*") => {
                !targets.iter().any(|&target| tree[target].is_module()) && module_has_code()
            }
            Kind::Import(targets) => {
                let path = &item.mentions[0].segments;
                let is_trait =
                    STD_TRAITS.split_whitespace().any(|name| name == path[path.len() - 1]);
                let is_operator = path.iter().any(|segment| segment == "ops");
                targets.is_empty() && (is_trait || is_operator) && module_has_code()
            }
            Kind::Expansion => self.kept.contains(&parent),
            _ => false,
        }
    }
}
