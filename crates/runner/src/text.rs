//! Reads text however it was saved, and writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::paths::shown;

/// A UTF-8 or UTF-16 file, as [`cleaned`] text.
pub fn read_text(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", shown(file)))?;
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] | [_, 0, ..] => from_utf16(&bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, _, ..] => from_utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    text.map(cleaned).with_context(|| format!("{} is not UTF-8 or UTF-16 text", shown(file)))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit))).ok()
}

/// The text with LF line ends, and without a byte-order mark or a closing Ctrl-Z.
pub fn cleaned(text: impl Into<String>) -> String {
    let mut text = text.into();
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    // An editor may have put a line end after the Ctrl-Z.
    if text.trim_end().ends_with('\u{1A}') {
        text.truncate(text.trim_end().trim_end_matches('\u{1A}').len());
    }
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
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
