//! From a problem crate to one Rust file that needs only `std`.
//!
//! `load` reads the crate and its libraries into a `tree` of items. `reach` finds those that the
//! solution uses, `refuse` stops what would not work, and `render` copies them out of the original
//! text, so that their formatting survives.

mod cfg;
mod dependencies;
mod describe;
mod edits;
mod gaps;
mod load;
mod merge;
mod paths;
mod reach;
mod refuse;
mod relocate;
mod render;
mod resolve;
mod source;
mod stand_ins;
mod syntax;
mod tree;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use tree::{SOLUTION, Tree};

/// A solution as one file.
#[derive(Debug, Default)]
pub struct Bundle {
    /// The solution, then the library code that it uses.
    pub text: String,
    /// The solution's `main.rs` alone.
    pub main_rs: String,
    /// A line for each kind of syntax in the solution that an old compiler would reject.
    pub notes: Vec<String>,
    /// Where the solution first has each of its words, as `file:line:column`.
    pub places: BTreeMap<String, String>,
}

/// Bundles the crate in the folder `dir`, whose program is `src/main.rs`.
///
/// # Errors
///
/// What cannot be read or bundled, with its name and place.
pub fn bundle(dir: &Path) -> Result<Bundle> {
    let mut tree = load::load(dir)?;
    tree.link_imports();
    tree.kept = reach::reach(&tree);
    refuse::check(&tree)?;
    merge::merge_private_modules(&mut tree);
    let (text, main_rs) = (render::render(&tree), tree[SOLUTION].source.text.clone());
    Ok(Bundle { text, main_rs, places: places(&tree), notes: tree.notes })
}

fn places(tree: &Tree) -> BTreeMap<String, String> {
    let mut places = BTreeMap::new();
    for item in tree.ids().filter(|&id| tree.root(id) == SOLUTION).map(|id| &tree[id]) {
        for token in item.tokens().filter(|token| token.is_word()) {
            places.entry(token.text.clone()).or_insert_with(|| item.source.place(token.span.start));
        }
    }
    places
}
