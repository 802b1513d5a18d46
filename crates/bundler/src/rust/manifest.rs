//! Reads from `Cargo.toml` which crates a crate may name, and where their code is.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item};

pub struct Dependency {
    /// As it is spelt in code.
    pub name: String,
    /// `None` for a crate from a registry.
    pub dir: Option<PathBuf>,
}

/// The dependencies of the crate in `dir`. Its own `src/lib.rs` counts as one.
pub fn dependencies(dir: &Path) -> Result<Vec<Dependency>> {
    let manifest = read(dir)?;
    let mut found = Vec::new();
    let mut add = |name: &str, dir| found.push(Dependency { name: name.replace('-', "_"), dir });

    let targets = entries(manifest.get("target")).map(|(_, target)| target);
    for section in targets.chain([&manifest]) {
        for (name, entry) in entries(section.get("dependencies")) {
            let inherits = entry.get("workspace").is_some();
            add(name, if inherits { inherited(dir, name) } else { path(dir, entry) });
        }
    }
    let name = manifest.get("package").and_then(|package| package.get("name")?.as_str());
    if let Some(name) = name.filter(|_| dir.join("src/lib.rs").is_file()) {
        add(name, Some(dir.to_owned()));
    }
    Ok(found)
}

fn read(dir: &Path) -> Result<Item> {
    let path = dir.join("Cargo.toml");
    let parse = || anyhow::Ok(fs::read_to_string(&path)?.parse::<DocumentMut>()?.into_item());
    parse().with_context(|| format!("cannot read {}", path.display()))
}

fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    table.and_then(Item::as_table_like).into_iter().flat_map(|table| table.iter())
}

fn path(dir: &Path, entry: &Item) -> Option<PathBuf> {
    Some(dir.join(entry.get("path")?.as_str()?))
}

fn inherited(dir: &Path, name: &str) -> Option<PathBuf> {
    dir.ancestors().find_map(|root| {
        path(root, read(root).ok()?.get("workspace")?.get("dependencies")?.get(name)?)
    })
}
