//! Cleans text, however an editor or a shell saved it.

use std::io::{self, ErrorKind, Read, Write};

const CHUNK: u64 = 1 << 16;

/// The text with LF line ends, and without a byte-order mark or a closing Ctrl-Z.
pub fn cleaned(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}');
    with_lf(&text[..closing_mark(text).unwrap_or(text.len())])
}

/// Copies UTF-8 or UTF-16 as [`cleaned`] UTF-8, a chunk at a time.
///
/// # Errors
///
/// [`ErrorKind::InvalidData`] for bytes that are neither.
pub fn copy_cleaned(saved: &mut dyn Read, clean: &mut dyn Write) -> io::Result<()> {
    let (mut bytes, mut text) = (Vec::new(), String::new());
    saved.take(CHUNK).read_to_end(&mut bytes)?;
    let utf16: Option<fn([u8; 2]) -> u16> = match bytes[..] {
        [0xFF, 0xFE, ..] | [_, 0, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, _, ..] => Some(u16::from_be_bytes),
        _ => None,
    };
    decode(&mut bytes, utf16, &mut text)?;
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    while saved.take(CHUNK).read_to_end(&mut bytes)? > 0 {
        // What a last CR or Ctrl-Z means depends on what follows.
        let certain = closing_mark(&text).unwrap_or(text.strip_suffix('\r').unwrap_or(&text).len());
        clean.write_all(with_lf(&text[..certain]).as_bytes())?;
        text.drain(..certain);
        decode(&mut bytes, utf16, &mut text)?;
    }
    if !bytes.is_empty() {
        return Err(ErrorKind::InvalidData.into());
    }
    clean.write_all(with_lf(&text[..closing_mark(&text).unwrap_or(text.len())]).as_bytes())
}

/// Moves the whole characters of `bytes` to `text`.
fn decode(
    bytes: &mut Vec<u8>,
    utf16: Option<fn([u8; 2]) -> u16>,
    text: &mut String,
) -> io::Result<()> {
    let whole = if let Some(unit) = utf16 {
        let mut units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        *text += &String::from_utf16(&units).map_err(|_| ErrorKind::InvalidData)?;
        2 * units.len()
    } else {
        let whole = match str::from_utf8(bytes) {
            Ok(whole) => whole,
            Err(error) if error.error_len().is_some() => return Err(ErrorKind::InvalidData.into()),
            Err(error) => {
                str::from_utf8(&bytes[..error.valid_up_to()]).expect("it is valid so far")
            }
        };
        *text += whole;
        whole.len()
    };
    bytes.drain(..whole);
    Ok(())
}

/// Where a closing Ctrl-Z starts. An editor may have put a line end after it.
fn closing_mark(text: &str) -> Option<usize> {
    Some(text.trim_end().strip_suffix('\u{1A}')?.trim_end_matches('\u{1A}').len())
}

fn with_lf(text: &str) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

#[test]
fn a_chunk_may_end_anywhere() {
    for shift in 0..12 {
        let padding = "x".repeat(CHUNK as usize - shift);
        let saved = format!("\u{FEFF}{padding}\r\n\u{1A}先🎲\r\r\n\u{1A}\u{1A}\r\n");
        let utf16 = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [saved.clone().into_bytes(), utf16] {
            let mut clean = Vec::new();
            copy_cleaned(&mut &bytes[..], &mut clean).unwrap();
            assert!(clean == format!("{padding}\n\u{1A}先🎲\n\n").as_bytes(), "{shift}");
        }
    }
    for bad in [&b"1 \xE5\x85"[..], b"\xCF\xC8\xCA\xD6", b"\xFF\xFE1"] {
        assert!(copy_cleaned(&mut &bad[..], &mut Vec::new()).is_err());
    }
}
