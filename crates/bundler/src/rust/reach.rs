//! Finds the items that a solution needs: those that it names, those that they name, and so on.

use std::collections::BTreeSet;

use super::paths::{Mention, Role};
use super::resolve::Meaning;
use super::stand_ins;
use super::tree::{Id, Kind, SOLUTION, Tree};

/// Traits of `std` that code may import for their methods alone, and so never name again.
const STD_TRAITS: &str = "Any Borrow BorrowMut BufRead BuildHasher Debug Display Error \
    FromIterator FromStr Hash Hasher IsTerminal Product Read Seek Sum TryFrom TryInto Write";

/// The whole solution, and as much of the libraries as it needs.
pub fn reach(tree: &Tree) -> BTreeSet<Id> {
    let (words, parts) = Default::default();
    let mut search = Search { tree, kept: BTreeSet::new(), words, parts };
    let mut wanted: Vec<Id> = tree.ids().filter(|&id| tree.root(id) == SOLUTION).collect();
    while !wanted.is_empty() {
        while let Some(id) = wanted.pop() {
            if search.kept.insert(id) {
                wanted.extend(tree[id].parent);
                wanted.extend(tree[id].mentions.iter().flat_map(|path| search.follow(id, path)));
            }
        }
        wanted.extend(tree.ids().filter(|id| !search.kept.contains(id) && search.implies(*id)));
    }
    search.kept
}

struct Search<'a> {
    tree: &'a Tree,
    kept: BTreeSet<Id>,
    /// The names in the kept code.
    words: BTreeSet<&'a str>,
    /// The methods that it may call or define, and the stand-ins' macro rules that it needs.
    parts: BTreeSet<&'a str>,
}

impl<'a> Search<'a> {
    /// The items that `mention` needs.
    fn follow(&mut self, within: Id, mention: &'a Mention) -> BTreeSet<Id> {
        let tree = self.tree;
        let mut meaning = tree.meaning(within, mention);
        self.words.insert(mention.name());

        let elsewhere = |id| tree.root(id) != tree.root(within);
        if meaning.targets.iter().any(|&id| tree[id].is_macro() && elsewhere(id)) {
            self.parts.extend(stand_ins::rules_for(mention, &tree[within].source));
        }
        let may_call_method = mention.role == Role::Member || mention.segments.len() > 1;
        if may_call_method || mention.role == Role::Declaration {
            self.parts.insert(mention.name());
        }
        if may_call_method {
            self.add_traits(tree.scope(within), mention.name(), &mut meaning);
        }
        &meaning.targets | &meaning.route
    }

    /// Adds the traits that `module` can see, and that have such a method.
    fn add_traits(&self, module: Id, method: &str, meaning: &mut Meaning) {
        let tree = self.tree;
        for (id, item) in tree.items.iter().enumerate() {
            if let Kind::Trait { methods } = &item.kind
                && methods.iter().any(|name| name == method)
            {
                tree.look_up(module, &item.names[0], meaning);
                // It may have been imported as `_`.
                let imports =
                    tree[module].children.iter().filter(|&&child| tree[child].imports(id));
                meaning.route.extend(imports);
            }
        }
    }

    /// Whether the kept code needs an item that it does not name.
    fn implies(&self, id: Id) -> bool {
        let (tree, item) = (self.tree, &self.tree[id]);
        let Some(parent) = item.parent else { return false };
        match &item.kind {
            Kind::Part(word) => self.kept.contains(&parent) && self.calls_for(word),
            // It is of use only if its trait and its type are both there.
            Kind::Impl { header_end } => {
                let header = item.mentions.iter().filter(|path| path.start.start < *header_end);
                let mut named = header.map(|path| tree.meaning(id, path).targets);
                named.all(|targets| targets.is_empty() || !targets.is_disjoint(&self.kept))
            }
            Kind::Import { owner, targets } if matches!(tree[*owner].kind, Kind::Use) => {
                let is_opaque = match item.is_named("*") {
                    true => !targets.iter().any(|&target| tree[target].is_module()),
                    false => targets.is_empty() && is_std_trait(&item.mentions[0]),
                };
                is_opaque && self.has_code(parent)
            }
            Kind::Expansion => self.kept.contains(&parent),
            _ => false,
        }
    }

    fn calls_for(&self, part: &str) -> bool {
        // A macro's `.$method` may be any word that the macro is given.
        let is_any_word = || self.parts.iter().any(|name| name.starts_with('$'));
        self.parts.contains(part) || self.words.contains(part) && is_any_word()
    }

    fn has_code(&self, module: Id) -> bool {
        let kept = self.tree[module].children.iter().filter(|child| self.kept.contains(child));
        let mut kinds = kept.map(|&child| &self.tree[child].kind);
        kinds.any(|kind| !matches!(kind, Kind::Module(_) | Kind::Import { .. }))
    }
}

fn is_std_trait(path: &Mention) -> bool {
    let is_operator = matches!(&path.segments[..], [.., module, name] if module == "ops" && !name.starts_with("Range"));
    is_operator || STD_TRAITS.split(' ').any(|name| name == path.name())
}
