//! The reader of a submission. A judge's input is clean, so anything else just exits with 1.

use std::io::{self, BufReader, BufWriter, Bytes, Read, Stdin, Stdout, Write};
use std::{mem, process::exit, str};

/// Tokens from standard input, and buffered lines to standard output.
pub struct Console {
    input: Bytes<BufReader<Stdin>>,
    output: BufWriter<Stdout>,
    token: Vec<u8>,
    taken: bool,
}

impl Console {
    pub fn open() -> Self {
        let (input, output) = (BufReader::new(io::stdin()).bytes(), BufWriter::new(io::stdout()));
        Console { input, output, token: Vec::new(), taken: true }
    }

    pub fn peek(&mut self) -> Option<&str> {
        self.read(false)
    }

    pub fn take(&mut self) -> Option<&str> {
        self.read(true)
    }

    fn read(&mut self, take: bool) -> Option<&str> {
        if mem::replace(&mut self.taken, take) {
            self.token.clear();
            for byte in &mut self.input {
                match byte.unwrap_or_else(|_| exit(1)) {
                    // 0x1a is Ctrl-Z, which closes old judges' files.
                    b' ' | b'\t'..=b'\r' | 0x1a if self.token.is_empty() => {}
                    b' ' | b'\t'..=b'\r' | 0x1a => break,
                    byte => self.token.push(byte),
                }
            }
        }
        Some(str::from_utf8(&self.token).unwrap_or_else(|_| exit(1)))
            .filter(|token| !token.is_empty())
    }

    pub fn write_line(&mut self, line: &str) {
        let written = self.output.write_all(line.as_bytes()).and(self.output.write_all(b"\n"));
        written.unwrap_or_else(|_| exit(1));
    }
}

pub fn reject<T>(_expected: &str, _found: T) -> ! {
    exit(1)
}

pub fn reject_number(_token: Option<&str>, _min: i128, _max: i128) -> ! {
    exit(1)
}
