//! Which crates a solution may name, and where their code is.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cargo::{self, Package, Target};

pub struct Library {
    /// As it is spelt in code.
    pub name: String,
    /// Its `lib.rs`, or `None` for a crate from a registry.
    pub root: Option<PathBuf>,
}

/// All that the crate in `dir` depends on, near or far. Its own `src/lib.rs` counts too.
pub fn libraries(dir: &Path) -> Result<Vec<Library>> {
    let mut walk = Walk::default();
    let package = walk.package(dir)?;
    walk.add_dependencies(&package)?;
    if let Some(own) = library_of(&package) {
        walk.add(&own.name, Some(own.src_path.clone()));
    }
    Ok(walk.found)
}

#[derive(Default)]
struct Walk {
    /// Every crate that cargo has described so far.
    known: Vec<Package>,
    found: Vec<Library>,
}

impl Walk {
    fn add_dependencies(&mut self, package: &Package) -> Result<()> {
        for dependency in package.dependencies.iter().filter(|each| each.kind.is_none()) {
            let rename = dependency.rename.as_ref();
            let Some(dir) = &dependency.path else {
                self.add(rename.unwrap_or(&dependency.name), None);
                continue;
            };
            let package = self.package(dir)?;
            if let Some(library) = library_of(&package)
                && self.add(rename.unwrap_or(&library.name), Some(library.src_path.clone()))
            {
                self.add_dependencies(&package)?;
            }
        }
        Ok(())
    }

    /// Gives whether the name is new.
    fn add(&mut self, name: &str, root: Option<PathBuf>) -> bool {
        let name = name.replace('-', "_");
        let is_new = self.found.iter().all(|library| library.name != name);
        if is_new {
            self.found.push(Library { name, root });
        }
        is_new
    }

    /// Cargo is asked again only for a crate of another workspace.
    fn package(&mut self, dir: &Path) -> Result<Package> {
        let manifest = std::path::absolute(dir.join("Cargo.toml"))?;
        let is_wanted = |package: &&Package| package.manifest_path == manifest;
        if !self.known.iter().any(|package| is_wanted(&package)) {
            self.known.extend(cargo::metadata(dir)?.packages);
        }
        let package = self.known.iter().find(is_wanted).cloned();
        package.with_context(|| format!("{} is no crate", dir.display()))
    }
}

fn library_of(package: &Package) -> Option<&Target> {
    let is_library = |kind: &String| matches!(kind.as_str(), "lib" | "rlib" | "proc-macro");
    package.targets.iter().find(|target| target.kind.iter().any(is_library))
}
