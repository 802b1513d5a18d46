//! The items of a solution and its libraries, and what a path means among them.
//!
//! There are no types here, and no scopes but modules. So a path means everything that it might,
//! and a bundle may hold too much but never too little.

use std::collections::BTreeSet;
use std::ops::Index;
use std::rc::Rc;

use super::paths::{Mention, Role};
use super::source::{Source, Span};

/// An item's place in [`Tree::items`].
pub type Id = usize;

/// The solution's `main.rs`.
pub const SOLUTION: Id = 0;

pub struct Item {
    pub kind: Kind,
    /// What it declares: usually one name, and none for an `impl`.
    pub names: Vec<String>,
    /// The root of a crate has none.
    pub parent: Option<Id>,
    pub children: Vec<Id>,
    pub source: Rc<Source>,
    pub span: Span,
    /// The paths in its own text, which is that outside its children.
    pub mentions: Vec<Mention>,
}

pub enum Kind {
    /// With its file, unless it is written inline.
    Module(Option<Rc<Source>>),
    /// A `use` in a module, as opposed to one in a function. Each leaf of either is an `Import`.
    Use,
    /// With what it brings into scope, which is nothing if that belongs to `std`.
    Import(BTreeSet<Id>),
    /// With the names of its methods.
    Trait(Vec<String>),
    /// With the place where its header ends.
    Impl(usize),
    Macro {
        exported: bool,
    },
    /// A macro call that may declare anything.
    Expansion,
    /// A trait's provided method or a stand-in's macro rule, needed only if this word is used.
    Part(String),
    Other,
}

#[derive(Default)]
pub struct Tree {
    pub items: Vec<Item>,
    /// The libraries' roots.
    pub libraries: Vec<Id>,
    /// Dependencies that are neither in a folder nor have a stand-in.
    pub foreign: Vec<String>,
    pub notes: Vec<String>,
}

/// What a path means.
#[derive(Default)]
pub struct Meaning {
    pub targets: BTreeSet<Id>,
    /// The modules and imports that it passes through.
    pub route: BTreeSet<Id>,
    /// A segment that the module before it does not have.
    pub missing: Option<String>,
}

impl Index<Id> for Tree {
    type Output = Item;

    fn index(&self, id: Id) -> &Item {
        &self.items[id]
    }
}

impl Item {
    pub fn is_module(&self) -> bool {
        matches!(self.kind, Kind::Module(_))
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    pub fn place(&self) -> String {
        self.source.place(self.span.start)
    }
}

impl Tree {
    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.items.len()
    }

    /// `id`, its parent, and so on.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    pub fn root(&self, id: Id) -> Id {
        self.ancestors(id).last().unwrap_or(id)
    }

    /// The module whose names the text of `id` sees.
    pub fn scope(&self, id: Id) -> Id {
        self.ancestors(id).find(|&id| self[id].is_module()).unwrap_or(id)
    }

    pub fn library(&self, name: &str) -> Option<Id> {
        self.libraries.iter().copied().find(|&root| self[root].is_named(name))
    }

    /// Finds what each import brings in. One may lean on another, so it repeats until none gains.
    pub fn link_imports(&mut self) {
        let mut gained = true;
        while std::mem::take(&mut gained) {
            for id in self.ids() {
                let Kind::Import(known) = &self[id].kind else { continue };
                let targets = known | &self.meaning(id, &self[id].mentions[0]).targets;
                gained |= targets != *known;
                self.items[id].kind = Kind::Import(targets);
            }
        }
    }

    /// What `mention` means in the text of the item `within`.
    pub fn meaning(&self, within: Id, mention: &Mention) -> Meaning {
        let mut meaning = self.first_segment(within, mention);
        let rest = mention.segments[1..].iter().filter(|segment| *segment != "*");
        for segment in rest {
            // After a type or a trait, the rest of the path is that item's own business.
            let (modules, others) = meaning.targets.iter().partition(|&&id| self[id].is_module());
            meaning.targets = others;
            let mut found = modules.is_empty() || !meaning.targets.is_empty();
            for module in modules {
                meaning.route.insert(module);
                found |= self.look_up(module, segment, &mut meaning, &mut Vec::new());
            }
            if !found {
                meaning.missing = Some(segment.clone());
            }
        }
        meaning
    }

    pub fn first_segment(&self, within: Id, mention: &Mention) -> Meaning {
        let (mut meaning, scope) = (Meaning::default(), self.scope(within));
        let name = mention.segments[0].as_str();
        let may_be_module = mention.segments.len() > 1 || matches!(mention.role, Role::Import(_));
        match name {
            _ if mention.role == Role::Member => {}
            "crate" | "$crate" if may_be_module => meaning.targets.extend([self.root(scope)]),
            "self" if may_be_module => meaning.targets.extend([scope]),
            _ if name.starts_with('$') => {
                meaning
                    .targets
                    .extend(self.ids().filter(|&id| may_be_module && self[id].is_module()));
            }
            _ => {
                self.look_up(scope, name, &mut meaning, &mut Vec::new());
                if may_be_module && !meaning.targets.iter().any(|&id| self[id].is_module()) {
                    meaning.targets.extend(self.library(name));
                }
                if matches!(mention.role, Role::Macro(_) | Role::Import(_)) {
                    meaning.targets.extend(self.macros(self.root(scope), name));
                }
            }
        }
        meaning
    }

    /// Macros are seen by whatever text follows them, whichever module that is in.
    fn macros(&self, root: Id, name: &str) -> impl Iterator<Item = Id> {
        let is_macro = |id: &Id| matches!(self[*id].kind, Kind::Macro { .. });
        self.ids()
            .filter(is_macro)
            .filter(move |&id| self[id].is_named(name) && self.root(id) == root)
    }

    /// Adds what `module` has by that name to `meaning`, and says whether it may have anything.
    pub fn look_up(
        &self,
        module: Id,
        name: &str,
        meaning: &mut Meaning,
        seen: &mut Vec<Id>,
    ) -> bool {
        if name == "super" {
            meaning.targets.extend(self[module].parent);
            return true;
        }
        seen.push(module);
        let mut found = false;
        if self[module].parent.is_none() {
            let exported = |id: &Id| matches!(self[*id].kind, Kind::Macro { exported: true });
            for id in self.macros(module, name).filter(exported) {
                meaning.targets.insert(id);
                found = true;
            }
        }
        for &id in &self[module].children {
            // A macro's `$name` could be any.
            let named = self[id].is_named(name) || name.starts_with('$');
            match &self[id].kind {
                Kind::Import(targets) if self[id].is_named("*") => {
                    // A glob of `std` or of an enum could bring in any name.
                    found |= !targets.iter().any(|&target| self[target].is_module());
                    for &target in targets.iter().filter(|&&target| self[target].is_module()) {
                        if !seen.contains(&target) && self.look_up(target, name, meaning, seen) {
                            meaning.route.insert(id);
                            found = true;
                        }
                    }
                }
                Kind::Import(targets) if named => {
                    meaning.route.insert(id);
                    meaning.targets.extend(targets);
                }
                _ if named => meaning.targets.extend([id]),
                _ => {}
            }
            found |= named;
        }
        found
    }
}
