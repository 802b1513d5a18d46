//! From a problem crate to one Rust file that needs only `std`.
//!
//! The crate and its libraries are read into a `tree` of items. `reach` finds those that the
//! solution uses, and `render` cuts the others out of the original text, so comments and
//! formatting survive.

mod cfg;
mod layout;
mod load;
mod manifest;
mod paths;
mod reach;
mod refuse;
mod render;
mod source;
mod stand_ins;
mod syntax;
mod tree;

use std::path::Path;

use anyhow::Result;

/// A solution as one file.
#[derive(Debug)]
pub struct Submission {
    /// The solution, then the library code that it uses.
    pub text: String,
    /// A line for each kind of syntax in the solution that an old compiler would reject.
    pub notes: Vec<String>,
}

/// Bundles the crate in the folder `dir`, whose program is `src/main.rs`.
///
/// # Errors
///
/// What cannot be read or bundled, with its name and place.
pub fn bundle(dir: &Path) -> Result<Submission> {
    let tree = load::load(dir)?;
    let kept = reach::reach(&tree);
    refuse::check(&tree, &kept)?;
    Ok(Submission { text: render::render(&tree, &kept), notes: tree.notes })
}
