//! `std::io`, with the three standard streams connected to those of the C program.

use std::fmt;
pub use std::io::*;
use std::marker::PhantomData;

use crate::host;

// There is one thread, so a stream and its lock can be the same type.
pub type Stdin = StdinLock<'static>;
pub type Stdout = StdoutLock<'static>;
pub type Stderr = StderrLock<'static>;
pub type StdoutLock<'a> = Output<'a, 1>;
pub type StderrLock<'a> = Output<'a, 2>;

pub fn stdin() -> Stdin {
    StdinLock(PhantomData)
}

pub fn stdout() -> Stdout {
    Output(PhantomData)
}

pub fn stderr() -> Stderr {
    Output(PhantomData)
}

#[derive(Debug)]
pub struct StdinLock<'a>(PhantomData<&'a ()>);

static mut BUFFER: [u8; 1 << 16] = [0; _];
static mut UNREAD: &[u8] = &[];

impl StdinLock<'_> {
    pub fn lock(&self) -> StdinLock<'static> {
        stdin()
    }

    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        BufRead::read_line(&mut stdin(), line)
    }

    pub fn lines(self) -> Lines<Self> {
        BufRead::lines(self)
    }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        // SAFETY: there is one thread, and the buffer is refilled only once it has been consumed.
        unsafe {
            if { UNREAD }.is_empty() {
                let buffer = &raw mut BUFFER;
                UNREAD = std::slice::from_raw_parts(buffer.cast(), host::read(buffer));
            }
            Ok(UNREAD)
        }
    }

    fn consume(&mut self, amount: usize) {
        // SAFETY: there is one thread.
        unsafe { UNREAD = { UNREAD }.get(amount..).unwrap_or_default() }
    }
}

impl Read for StdinLock<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

/// It has no buffer, so that a panic loses nothing: C keeps one, and flushes it at the exit.
#[derive(Debug)]
pub struct Output<'a, const STREAM: u32>(PhantomData<&'a ()>);

impl<const STREAM: u32> Output<'_, STREAM> {
    pub fn lock(&self) -> Output<'static, STREAM> {
        Output(PhantomData)
    }

    pub fn print(&self, text: fmt::Arguments, end: &str) {
        fmt::write(&mut Text::<STREAM>, text).unwrap();
        send(STREAM, end.as_bytes());
    }
}

impl<const STREAM: u32> Write for Output<'_, STREAM> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        send(STREAM, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        host::flush();
        Ok(())
    }
}

/// Formats straight into a stream, without the code that `Write::write_fmt` has for I/O errors.
struct Text<const STREAM: u32>;

impl<const STREAM: u32> fmt::Write for Text<STREAM> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        send(STREAM, text.as_bytes());
        Ok(())
    }
}

fn send(stream: u32, bytes: &[u8]) {
    // SAFETY: the host only reads the bytes.
    unsafe { host::write(stream, bytes.as_ptr(), bytes.len()) }
}
