//! Writes a bundle whole or not at all, and never over the user's work.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use runner::text::write_whole;

use crate::submission::signature::{self, Found};

/// Fails if the path holds something to lose. Says whether that cannot be told.
pub fn inspect(path: &Path) -> Result<bool> {
    let Ok(real) = fs::canonicalize(path) else { return Ok(false) };
    let shown = path.display();
    ensure!(real.is_file(), "{shown} is not a plain file; leave out -o to print the bundle");
    let old = fs::read(&real).with_context(|| format!("cannot read {shown}"))?;
    // A solution may well have started as a copy of a bundle.
    let is_source = real
        .ancestors()
        .any(|folder| folder.ends_with("src") && folder.with_file_name("Cargo.toml").is_file());
    let cause = match signature::inspect(&old) {
        _ if is_source => "is a crate's source, and not an earlier bundle",
        Found::NoBundle if !old.is_empty() => "exists and is not an earlier bundle",
        Found::Edited => "was edited after it was bundled",
        found => return Ok(found == Found::Unsigned),
    };
    bail!("{shown} {cause}; delete it or choose another name")
}

/// Gives a note if it has kept a copy of what was there.
pub fn write(path: &Path, text: &str) -> Result<Option<String>> {
    let failure = || format!("cannot write {}", path.display());
    let mut note = None;
    if inspect(path)? {
        let mut names = (1..).map(|number| format!("{}.{number}.old", path.display()));
        let copy = names.find(|name| fs::symlink_metadata(name).is_err()).expect("one is free");
        fs::copy(path, &copy).with_context(failure)?;
        note = Some(format!("the earlier bundle may have been edited, so it is kept as {copy}"));
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(failure)?;
    }
    write_whole(path, text)?;
    Ok(note)
}
