//! The reader of a submission. A judge's input is clean, so anything else just exits with 1.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::process::exit;

/// Tokens from standard input, and buffered lines to standard output.
pub struct Console {
    input: io::Bytes<BufReader<io::Stdin>>,
    output: BufWriter<io::Stdout>,
    token: Vec<u8>,
    peeked: bool,
}

impl Console {
    pub fn open() -> Self {
        let input = BufReader::new(io::stdin()).bytes();
        Self { input, output: BufWriter::new(io::stdout()), token: vec![], peeked: false }
    }

    pub fn peek(&mut self) -> Option<&str> {
        self.read(true)
    }

    pub fn take(&mut self) -> Option<&str> {
        self.read(false)
    }

    /// Control characters are blanks, since Ctrl-Z closes old judges' files. NUL is UTF-16, and none.
    fn read(&mut self, peek: bool) -> Option<&str> {
        if !std::mem::replace(&mut self.peeked, peek) {
            self.token.clear();
            for byte in &mut self.input {
                match or_exit(byte) {
                    1..=b' ' if self.token.is_empty() => {}
                    1..=b' ' => break,
                    byte => self.token.push(byte),
                }
            }
        }
        Some(or_exit(std::str::from_utf8(&self.token))).filter(|token| !token.is_empty())
    }

    pub fn write_line(&mut self, line: &str) {
        or_exit(self.output.write_all(line.as_bytes()).and(self.output.write_all(b"\n")));
    }
}

fn or_exit<T, E>(result: Result<T, E>) -> T {
    result.unwrap_or_else(|_| exit(1))
}

/// Stops at input that breaks the problem's format.
pub fn reject<T>(_expected: &str, _found: T) -> ! {
    exit(1)
}

pub fn reject_number(_token: Option<&str>, _min: i128, _max: i128) -> ! {
    exit(1)
}
