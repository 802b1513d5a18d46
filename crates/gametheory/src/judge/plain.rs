//! The reader of a submission. A judge's input is clean, so anything else just exits with 1.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::exit;

/// Tokens from standard input, and buffered lines to standard output.
pub struct Console {
    input: BufReader<io::Stdin>,
    output: BufWriter<io::Stdout>,
    token: Vec<u8>,
    peeked: bool,
}

impl Console {
    pub fn open() -> Self {
        let input = BufReader::new(io::stdin());
        Self { input, output: BufWriter::new(io::stdout()), token: vec![], peeked: false }
    }

    pub fn peek(&mut self) -> Option<&str> {
        self.read(true)
    }

    pub fn take(&mut self) -> Option<&str> {
        self.read(false)
    }

    /// Control characters are blanks, since Ctrl-Z closes old judges' files. NUL is UTF-16, and none.
    ///
    /// It copies a stretch at a time, since pushing each byte is slow in the C file.
    fn read(&mut self, peek: bool) -> Option<&str> {
        if !std::mem::replace(&mut self.peeked, peek) {
            self.token.clear();
            while let bytes @ [_, ..] = or_exit(self.input.fill_buf()) {
                let length = bytes.iter().take_while(|byte| !matches!(byte, 1..=b' ')).count();
                let ended = length < bytes.len();
                self.token.extend(&bytes[..length]);
                self.input.consume(length + ended as usize);
                if ended && !self.token.is_empty() {
                    break;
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
pub fn reject<T>(_: &str, _: T) -> ! {
    exit(1)
}

pub fn reject_number(_: Option<&str>, _: i128, _: i128) -> ! {
    exit(1)
}
