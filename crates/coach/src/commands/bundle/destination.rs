//! Writes a bundle whole or not at all, and never over the user's work.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use runner::text::write_with_folders;

use crate::signature::{self, Found};

/// Fails if the path holds something to lose.
pub fn inspect(path: &Path) -> Result<()> {
    let Ok(real) = fs::canonicalize(path) else { return Ok(()) };
    let shown = path.display();
    ensure!(real.is_file(), "{shown} is not a plain file; leave out -o to print the bundle");
    let old = fs::read(&real).with_context(|| format!("cannot read {shown}"))?;
    // A solution may well have started as a copy of a bundle.
    let is_source = real
        .ancestors()
        .any(|folder| folder.ends_with("src") && folder.with_file_name("Cargo.toml").is_file());
    let cause = match signature::inspect(&old, "bundle") {
        _ if is_source => "is a crate's source, and not an earlier bundle",
        Found::NotOurs if !old.is_empty() => "exists and is not an earlier bundle with a checksum",
        Found::Edited => "was edited after it was bundled",
        Found::NotOurs | Found::AsWritten => return Ok(()),
    };
    bail!("{shown} {cause}; delete it or choose another name")
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    inspect(path)?;
    write_with_folders(path, text)
}
