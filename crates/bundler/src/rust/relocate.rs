//! Mends paths for a file in which crates have become modules, so that they hold in every edition.

use itertools::Itertools;

use super::paths::{Mention, Role};
use super::tree::{Id, Kind, SOLUTION, Tree};

impl Tree {
    /// The segments of `mention` in the bundle.
    pub fn path(&self, within: Id, mention: &Mention) -> Vec<String> {
        let start = self.new_start(within, mention).unwrap_or_else(|| mention.segments[0].clone());
        start.split("::").map_into().chain(mention.segments[1..].to_vec()).collect()
    }

    /// What must replace the first segment of `mention`, if anything.
    pub fn new_start(&self, within: Id, mention: &Mention) -> Option<String> {
        let (first, root) = (mention.segments[0].as_str(), self.root(within));
        let targets = self.meaning_up_to(within, mention, 1).targets;

        if let Ok(&id) = targets.iter().exactly_one()
            && let Some(name) = self.exported_name(id).filter(|_| self.root(id) == root)
        {
            return (mention.role == Role::Macro || mention.is_import())
                .then(|| format!("crate::{name}"));
        }
        if !mention.may_start_with_module() {
            return None;
        }
        if let Some(library) = self.dependency(within, first).flatten()
            && targets.contains(&library)
        {
            let name = self.crate_name(library);
            // Only `main.rs` has the libraries beside it, and its macros may be used further in.
            let beside = self.scope(within) == SOLUTION && !self[within].is_macro();
            return Some(if beside { name.to_owned() } else { format!("crate::{name}") });
        }
        match first {
            _ if root == SOLUTION => None,
            "crate" | "$crate" => Some(format!("{first}::{}", self.crate_name(root))),
            "self" | "super" => None,
            // In edition 2015 an import starts at the crate's root, unless it says otherwise.
            _ => {
                let is_local = targets.iter().any(|&id| !self[id].is_macro());
                (mention.is_import() && is_local).then(|| format!("self::{first}"))
            }
        }
    }

    /// An exported macro lands beside the solution, where its own name would clash with its import.
    pub fn exported_name(&self, id: Id) -> Option<String> {
        let exported = matches!(self[id].kind, Kind::Macro { exported: true });
        (exported && self.root(id) != SOLUTION)
            .then(|| format!("{}_{}", self.crate_name(id), self[id].names[0]))
    }
}
