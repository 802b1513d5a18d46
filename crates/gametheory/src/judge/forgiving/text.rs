//! Turns bytes, as people save and paste them, into clean text.

use std::io::{self, Read};
use std::str;

const CTRL_Z: char = '\u{1a}';
const BOM: char = '\u{feff}';

/// Why the input cannot be read any further.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub expected: &'static str,
    pub found: String,
}

/// Clean text has `\n` for every line end, ASCII for every space, and no BOM or Ctrl-Z.
pub struct Text<R> {
    reader: R,
    bytes: Vec<u8>,
    /// How many of `bytes` are left from the last read: part of a character, or a fault.
    held: usize,
    /// Characters so far, not counting a BOM.
    length: usize,
    after_cr: bool,
    after_ctrl_z: bool,
    /// How the input ended. A fault waits here until the text before it is used up.
    end: Option<Result<(), Fault>>,
}

impl<R: Read> Text<R> {
    pub fn new(reader: R) -> Self {
        let bytes = vec![0; 1 << 16];
        Text { reader, bytes, held: 0, length: 0, after_cr: false, after_ctrl_z: false, end: None }
    }

    /// Reads once, and adds what came to `clean`. Gives `false` once the input has ended.
    pub fn read_into(&mut self, clean: &mut String) -> Result<bool, Fault> {
        if let Some(end) = &self.end {
            return end.clone().map(|()| false);
        }
        let mut bytes = std::mem::take(&mut self.bytes);
        let result = match self.reader.read(&mut bytes[self.held..]) {
            Ok(count) => self.decode(&mut bytes[..self.held + count], count == 0, clean),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(Fault { expected: "readable input", found: error.to_string() }),
        };
        self.bytes = bytes;
        if result.is_err() {
            self.end = Some(result);
        }
        Ok(true)
    }

    fn decode(&mut self, bytes: &mut [u8], at_end: bool, clean: &mut String) -> Result<(), Fault> {
        let (text, is_broken) = match str::from_utf8(bytes) {
            Ok(text) => (text, false),
            Err(error) => {
                let text = str::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or_default();
                (text, at_end || error.error_len().is_some())
            }
        };
        self.tidy(text, clean)?;
        let used = text.len();
        if is_broken {
            return Err(match bytes[used] {
                0xfe | 0xff if self.length == 0 => utf16(),
                byte => Fault { expected: "UTF-8 text", found: format!("the byte {byte:#04x}") },
            });
        }
        bytes.copy_within(used.., 0);
        self.held = bytes.len() - used;
        self.end = at_end.then_some(Ok(()));
        Ok(())
    }

    fn tidy(&mut self, text: &str, clean: &mut String) -> Result<(), Fault> {
        // A fold with no early exit is checked many bytes at a time.
        let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\n');
        let all_plain = text.bytes().fold(true, |all, byte| all & is_plain(byte));
        if all_plain && !self.after_cr && !self.after_ctrl_z {
            self.length = self.length.saturating_add(text.len());
            clean.push_str(text);
            return Ok(());
        }
        for character in text.chars() {
            match character {
                BOM if self.length == 0 => continue,
                // UTF-16 with no BOM has a zero byte in its first pair.
                '\0' if self.length < 2 => return Err(utf16()),
                '\n' if self.after_cr => {}
                '\n' | '\r' => clean.push('\n'),
                ' ' | '\t'..='\x0c' | '\u{a0}' | '\u{3000}' | CTRL_Z => clean.push(' '),
                _ if self.after_ctrl_z => {
                    let found = format!("`{}`", character.escape_debug());
                    return Err(Fault { expected: "nothing after Ctrl-Z", found });
                }
                _ => clean.push(character),
            }
            self.after_cr = character == '\r';
            self.after_ctrl_z |= character == CTRL_Z;
            self.length = self.length.saturating_add(1);
        }
        Ok(())
    }
}

fn utf16() -> Fault {
    Fault { expected: "UTF-8 text", found: "UTF-16; save the input as UTF-8".to_owned() }
}
