//! The reader for people: it takes input as they really have it, and says where it is wrong.

mod eights;
mod output;
mod text;
mod tokens;

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::process::exit;

pub use self::eights::parse_whole;
use self::tokens::Tokens;

thread_local! {
    /// The line of the token taken last, or 0. A `Readable` cannot ask its source for it.
    static LINE: Cell<u64> = const { Cell::new(0) };
}

/// Standard input, which shows the answers so far before it waits.
struct Stdin;

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        output::flush();
        io::stdin().read(buffer)
    }
}

/// Tokens from standard input, and buffered lines to standard output.
pub struct Console(Tokens<Stdin>);

impl Console {
    pub fn open() -> Self {
        // proconio reads ahead, and keeps what it has read to itself.
        if proconio::STDIN_SOURCE.get().is_some() {
            let cause = "an `input!` before `judge::` has taken the input away: \
                         read all of it with `from case`, or all of it without `judge::`";
            report("error", 0, cause);
            exit(1);
        }
        Console(Tokens::new(Stdin))
    }

    #[inline]
    pub fn peek(&mut self) -> Option<&str> {
        self.find().then(|| self.0.peek())
    }

    #[inline]
    pub fn take(&mut self) -> Option<&str> {
        if !self.find() {
            return None;
        }
        LINE.set(self.0.line());
        Some(self.0.take())
    }

    /// Moves to the next token. Gives `false` at the end.
    #[inline(always)]
    pub fn find(&mut self) -> bool {
        self.0.find().unwrap_or_else(|fault| fail(self.0.line(), fault.expected, &fault.found))
    }

    #[inline]
    pub fn write_line(&mut self, line: &str) {
        output::write_line(line);
    }

    /// Warns if the input and its count disagree.
    pub fn close_counted(&mut self, announced: u64, answered: u64) {
        if answered < announced {
            let cause = format!("the count is {announced}, but the input ends after {answered}");
            report("warning", LINE.get(), &cause);
        }
        self.close("the counted cases");
    }

    /// Warns if the input goes on. Someone typing is not kept waiting for that.
    pub fn close(&mut self, last: &str) {
        if !io::stdin().is_terminal() && self.0.find() != Ok(false) {
            report("warning", self.0.line(), &format!("input after {last} is ignored"));
        }
    }
}

/// Keeps the answers so far on a panic too.
impl Drop for Console {
    fn drop(&mut self) {
        output::flush();
    }
}

/// Stops at input that breaks the problem's format.
///
/// Writes the answers so far, then `line N: expected ..., found ...` on stderr, and exits with 1.
///
/// ```no_run
/// gametheory::judge::reject("an even number", 7);
/// ```
pub fn reject(expected: &str, found: impl Display) -> ! {
    const SHOWN: usize = 40;
    let found = found.to_string();
    let start: String = found.chars().take(SHOWN).collect();
    let more = if start.len() < found.len() { "..." } else { "" };
    fail(LINE.get(), expected, &format!("`{}{more}`", start.escape_debug()))
}

/// Rejects a token that is missing, is no number, or lies outside `min..=max`.
#[cold]
pub fn reject_number(token: Option<&str>, min: i128, max: i128) -> ! {
    let kind = if min < 0 { "an integer" } else { "a whole number" };
    let Some(token) = token else { fail(LINE.get(), kind, "the end of the input") };
    let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        reject(kind, token)
    } else if token.starts_with('-') || token.parse().is_ok_and(|number: i128| number < min) {
        reject(&format!("{kind} of at least {min}"), token)
    } else {
        reject(&format!("{kind} of at most {max}"), token)
    }
}

#[cold]
fn fail(line: u64, expected: &str, found: &str) -> ! {
    report("error", line, &format!("expected {expected}, found {found}"));
    exit(1)
}

fn report(kind: &str, line: u64, message: &str) {
    output::flush();
    // No line is known when a marker type reads from one of proconio's own sources.
    let place = if line == 0 { String::new() } else { format!("line {line}: ") };
    // `eprintln!` would panic if stderr is closed.
    let _ = writeln!(io::stderr(), "{kind}: {place}{message}");
}
