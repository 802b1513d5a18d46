//! Reads text however it was saved, and writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::paths::shown;

pub fn read_text(file: &Path) -> Result<String> {
    let mut bytes = Vec::with_capacity(file.metadata().map_or(0, |found| found.len() as usize));
    copy_text(file, &mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}

/// Copies the file as UTF-8 with LF line ends, without holding it.
pub fn copy_text(file: &Path, clean: &mut dyn Write) -> Result<()> {
    let copied =
        File::open(file).and_then(|mut saved| referee::text::copy_cleaned(&mut saved, clean));
    copied.map_err(|error| match error.kind() {
        ErrorKind::InvalidData => anyhow!("{} is not UTF-8 or UTF-16 text", shown(file)),
        _ => anyhow!("cannot read {}: {error}", shown(file)),
    })
}

/// If this fails, what was there stays. A link is followed, and so kept.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    let write = || -> io::Result<()> {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        // Made this way, it has a file's usual permissions and not a temporary file's.
        let mut file = tempfile::Builder::new().make_in(folder, |new| File::create_new(new))?;
        file.write_all(text.as_bytes())?;
        file.persist(&path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
