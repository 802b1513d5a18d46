//! The reader of a submission. A judge's input is clean, so anything else just exits with 1.

use std::io::{self, BufRead, BufWriter, Write};
use std::process::exit;

/// Tokens from standard input, and buffered lines to standard output.
pub struct Console {
    output: BufWriter<io::Stdout>,
    /// A stretch of the input that cuts no token in two.
    text: String,
    used: usize,
}

impl Console {
    pub fn open() -> Self {
        Self { output: BufWriter::new(io::stdout()), text: String::new(), used: 0 }
    }

    /// Moves to the start of the next token. Gives `false` at the end.
    pub fn find(&mut self) -> bool {
        loop {
            let rest = &self.text.as_bytes()[self.used..];
            if let Some(blanks) = rest.iter().position(|byte| !is_blank(byte)) {
                self.used += blanks;
                return true;
            }
            if !self.read_on() {
                return false;
            }
        }
    }

    /// Reads many tokens at once, since it is slow to copy each and check it for UTF-8.
    #[cold]
    fn read_on(&mut self) -> bool {
        let (mut input, mut stretch) = (io::stdin().lock(), Vec::new());
        while let bytes @ [_, ..] = or_exit(input.fill_buf()) {
            // It stops short of what is not UTF-8, since junk after the last case must do no harm.
            let valid = std::str::from_utf8(bytes).map_or_else(|end| end.valid_up_to(), str::len);
            let last_blank = bytes[..valid].iter().rposition(is_blank);
            let blank = last_blank.or_else(|| bytes.iter().position(is_blank));
            let length = blank.map_or(bytes.len(), |blank| blank + 1);
            stretch.extend(&bytes[..length]);
            input.consume(length);
            if blank.is_some() {
                break;
            }
        }
        self.text = or_exit(String::from_utf8(stretch));
        self.used = 0;
        !self.text.is_empty()
    }

    pub fn peek(&mut self) -> Option<&str> {
        let length = self.take()?.len();
        self.used -= length;
        self.text.get(self.used..self.used + length)
    }

    pub fn take(&mut self) -> Option<&str> {
        if !self.find() {
            return None;
        }
        let start = self.used;
        let rest = &self.text.as_bytes()[start..];
        self.used += rest.iter().position(is_blank).unwrap_or(rest.len());
        self.text.get(start..self.used)
    }

    pub fn write_line(&mut self, line: &str) {
        or_exit(self.output.write_all(line.as_bytes()).and(self.output.write_all(b"\n")));
    }
}

/// Control characters are blanks, since Ctrl-Z closes old judges' files. NUL is UTF-16, and none.
fn is_blank(byte: &u8) -> bool {
    matches!(byte, 1..=b' ')
}

pub fn parse_whole(token: &str) -> Option<u64> {
    token.parse().ok()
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
