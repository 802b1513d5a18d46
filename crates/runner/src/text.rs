//! Reads text however it was saved, and writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::paths::shown;

/// A file in UTF-8, or in UTF-16 with a byte-order mark, as [`cleaned`] text.
pub fn read_text(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", shown(file)))?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        "{} is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8",
        shown(file)
    );
    Ok(cleaned(text))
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
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let file = staged(&target, text).with_context(|| cannot_write(path))?;
    file.persist(&target).map_err(io::Error::from).with_context(|| cannot_write(path))?;
    Ok(())
}

/// The same, after making the folders that lead to it.
pub fn write_with_folders(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().expect("a file is in a folder");
    fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
    write_whole(path, text)
}

/// Writes files that belong together, such as an input and its answer: all of them whole, or none. No
/// file is replaced.
pub fn write_new(files: &[(impl AsRef<Path>, &str)]) -> Result<()> {
    let mut ready = Vec::new();
    for (path, text) in files {
        let path = path.as_ref();
        ready.push((path, staged(path, text).with_context(|| cannot_write(path))?));
    }
    for (path, file) in ready {
        file.persist_noclobber(path)
            .map_err(io::Error::from)
            .with_context(|| cannot_write(path))?;
    }
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", shown(path))
}

/// A temporary file with the text, beside `path`.
fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    // Made this way, it has a file's usual permissions and not a temporary file's.
    let mut file = tempfile::Builder::new().make_in(folder, |new| File::create_new(new))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    fn read(bytes: &[u8]) -> anyhow::Result<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        super::read_text(file.path())
    }

    #[test]
    fn a_byte_order_mark_names_the_encoding() {
        let saved: [&[u8]; 4] = [
            b"1\xE5\x85\x88\n",
            b"\xEF\xBB\xBF1\xE5\x85\x88\r\n",
            b"\xFF\xFE1\0\x48\x51\r\0\n\0",
            b"\xFE\xFF\x001\x51\x48\0\n",
        ];
        for bytes in saved {
            assert_eq!(read(bytes).unwrap(), "1先\n");
        }
    }

    #[test]
    fn any_other_encoding_is_refused_and_never_guessed() {
        let gbk = b"\xCF\xC8\xCA\xD6".as_slice();
        let (unmarked, cut_short, utf32) = (b"1\0\n\0", b"\xFF\xFE1\0\n", b"\xFF\xFE\0\x001\0\0\0");
        for bytes in [gbk, unmarked, cut_short, utf32] {
            assert!(read(bytes).unwrap_err().to_string().ends_with("save it as UTF-8"));
        }
    }
}
