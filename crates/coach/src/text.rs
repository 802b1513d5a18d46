//! Reads text, however an editor or a shell saved it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::paths::shown;

pub fn read_text(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", shown(file)))?;
    decode(&bytes).with_context(|| format!("{} is not UTF-8 or UTF-16 text", shown(file)))
}

fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit))).ok(),
        _ => None,
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, _, ..] => utf16(u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).ok()?,
    };
    Some(cleaned(&text))
}

/// The text with LF line ends, and without a byte-order mark or a closing Ctrl-Z.
pub fn cleaned(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}');
    // An editor may have put a line end after the Ctrl-Z.
    let text = text.trim_end().strip_suffix('\u{1A}').unwrap_or(text).trim_end_matches('\u{1A}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}
