//! Says which items a path means.
//!
//! There are no types here, and no scopes but modules. So a path means everything that it might,
//! and a bundle may hold too much but never too little.

use std::collections::BTreeSet;

use super::paths::{Mention, Role};
use super::tree::{Id, Kind, Tree};

#[derive(Default)]
pub struct Meaning {
    /// None for a local variable, or for something from `std`.
    pub targets: BTreeSet<Id>,
    /// The modules and imports that the path passes through.
    pub route: BTreeSet<Id>,
    /// Whether it names something that its module does not have.
    pub is_broken: bool,
}

impl Tree {
    /// Finds what each import brings in. One may lean on another, so it repeats until none gains.
    pub fn link_imports(&mut self) {
        let mut gained = true;
        while std::mem::take(&mut gained) {
            for id in self.ids() {
                if let Kind::Import { owner, targets: known } = &self[id].kind {
                    let targets = known | &self.meaning(id, &self[id].mentions[0]).targets;
                    gained |= targets != *known;
                    self.items[id].kind = Kind::Import { owner: *owner, targets };
                }
            }
        }
    }

    /// What `mention` means in the text of the item `within`.
    pub fn meaning(&self, within: Id, mention: &Mention) -> Meaning {
        self.meaning_up_to(within, mention, mention.segments.len())
    }

    /// What its first `length` segments mean.
    pub fn meaning_up_to(&self, within: Id, mention: &Mention, length: usize) -> Meaning {
        let mut meaning = self.first_segment(self.scope(within), mention);
        for segment in mention.segments[1..length].iter().filter(|segment| *segment != "*") {
            // After a type or a trait, the rest of the path is that item's own business.
            let (modules, others) = meaning.targets.iter().partition(|&&id| self[id].is_module());
            meaning.targets = others;
            let mut found = modules.is_empty() || !meaning.targets.is_empty();
            for module in modules {
                meaning.route.insert(module);
                found |= self.look_up(module, segment, &mut meaning);
            }
            meaning.is_broken |= !found;
        }
        meaning
    }

    fn first_segment(&self, scope: Id, mention: &Mention) -> Meaning {
        let mut meaning = Meaning::default();
        let may_be_module = mention.may_start_with_module();
        match mention.segments[0].as_str() {
            _ if matches!(mention.role, Role::Member | Role::Declaration) => {}
            "crate" | "$crate" if may_be_module => meaning.targets.extend([self.root(scope)]),
            "self" if may_be_module => meaning.targets.extend([scope]),
            // A macro's `$name` could be any.
            name if name.starts_with('$') => {
                let modules = self.ids().filter(|&id| may_be_module && self[id].is_module());
                meaning.targets.extend(modules);
            }
            name => {
                self.look_up(scope, name, &mut meaning);
                if may_be_module && !meaning.targets.iter().any(|&id| self[id].is_module()) {
                    meaning.targets.extend(self.dependency(scope, name).flatten());
                }
                // A macro is seen by whatever text follows it, in any module.
                if matches!(mention.role, Role::Macro | Role::Import { .. }) {
                    meaning.targets.extend(self.macros(self.root(scope), name));
                }
            }
        }
        meaning
    }

    fn macros(&self, root: Id, name: &str) -> Vec<Id> {
        let is_it = |&id: &Id| self[id].is_macro() && self[id].is_named(name);
        self.ids().filter(is_it).filter(|&id| self.root(id) == root).collect()
    }

    /// Adds what `module` has by that name to `meaning`, and says whether it has anything.
    pub fn look_up(&self, module: Id, name: &str, meaning: &mut Meaning) -> bool {
        self.search(module, name, meaning, &mut Vec::new())
    }

    fn search(&self, module: Id, name: &str, meaning: &mut Meaning, seen: &mut Vec<Id>) -> bool {
        seen.push(module);
        // What a module has without declaring it.
        let implicit = match self[module].parent {
            Some(parent) => Vec::from_iter((name == "super").then_some(parent)),
            None => self.macros(module, name),
        };
        let mut found = !implicit.is_empty();
        meaning.targets.extend(implicit);

        for &id in &self[module].children {
            let named = self[id].is_named(name) || name.starts_with('$');
            found |= named;
            match &self[id].kind {
                Kind::Import { targets, .. } if self[id].is_named("*") => {
                    for &target in targets.iter().filter(|&&target| self[target].is_module()) {
                        if !seen.contains(&target) && self.search(target, name, meaning, seen) {
                            meaning.route.insert(id);
                            found = true;
                        }
                    }
                }
                Kind::Import { targets, .. } if named => {
                    meaning.route.insert(id);
                    meaning.targets.extend(targets);
                }
                _ if named => meaning.targets.extend([id]),
                _ => {}
            }
        }
        found
    }
}
