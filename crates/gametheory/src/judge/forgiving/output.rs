//! Buffers the answers where an error, raised anywhere, can still write them.

use std::cell::RefCell;
use std::io::{self, Write};
use std::process::exit;

const FULL: usize = 1 << 16;

thread_local! {
    static PENDING: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[inline]
pub fn write_line(line: &str) {
    let length = PENDING.with_borrow_mut(|pending| {
        pending.extend_from_slice(line.as_bytes());
        pending.push(b'\n');
        pending.len()
    });
    if length >= FULL {
        flush();
    }
}

pub fn flush() {
    let written = PENDING.with_borrow_mut(|pending| {
        let written = io::stdout().write_all(pending).and_then(|()| io::stdout().flush());
        pending.clear();
        written
    });
    match written {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => exit(0),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: cannot write the answers: {error}");
            exit(1)
        }
    }
}
