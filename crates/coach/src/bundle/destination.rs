//! Writes a bundle whole or not at all, and never over a file of the user's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::submission::is_bundle;
use crate::text::write_whole;
use crate::workspace::ProblemCrate;

/// A path that holds nothing to lose.
pub struct Destination(PathBuf);

impl Destination {
    pub fn claim(path: &Path, problem: &ProblemCrate) -> Result<Self> {
        // With links followed, so that it is the file that is replaced and not a link to it.
        let Ok(real) = fs::canonicalize(path) else { return Ok(Self(path.to_owned())) };
        let shown = path.display();
        ensure!(real.is_file(), "{shown} is not a plain file; leave out -o to print the bundle");
        let old = fs::read(&real).with_context(|| format!("cannot read {shown}"))?;
        // A solution may well have started as a copy of a bundle.
        let is_source = real.starts_with(fs::canonicalize(&problem.dir)?.join("src"));
        ensure!(
            !is_source && (old.is_empty() || is_bundle(&String::from_utf8_lossy(&old))),
            "{shown} exists and is not an earlier bundle; delete it or choose another name"
        );
        Ok(Self(real))
    }

    pub fn write(&self, text: &str) -> Result<()> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot write {}", self.0.display()))?;
        }
        write_whole(&self.0, text)
    }
}
