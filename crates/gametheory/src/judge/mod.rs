//! Reads a judge's cases from standard input, and writes one answer for each.
//!
//! Pick the function that fits how the input ends, and give it a closure that reads one case with
//! proconio's `input!` and returns its answer: a `&str`, a `String` or [`Lines`].
//!
//! ```no_run
//! use gametheory::judge::{self, Positive, Whole};
//! use proconio::input;
//!
//! judge::counted_cases(|case| {
//!     input! { from case, heap: Whole, max_take: Positive }
//!     if gametheory::bash::first_wins(heap, max_take) { "first" } else { "second" }
//! });
//! ```
//!
//! Answers are buffered, so return them and do not `println!`. They are written whenever the
//! program waits for input, so that someone typing sees each at once.
//!
//! # Input
//!
//! Line breaks mean nothing. CRLF or CR, a UTF-8 BOM, a closing Ctrl-Z, and no-break or ideographic
//! spaces read as clean text does. A token may have 16 MiB.
//!
//! | Input | Result |
//! |---|---|
//! | ends between cases | no error; a warning if more cases were announced |
//! | goes on after the last case | a warning |
//! | is not UTF-8, or does not fit a marker type such as [`Whole`] | the answers so far, one line on stderr with `line N`, and exit code 1 |
//! | does not fit another type, such as `i32` | the answers so far, and proconio's panic |
//! | was begun by an `input!` with no `from case`, which reads ahead | one line on stderr, and exit code 1 |
//!
//! A closed output pipe ends the program quietly; any other failed write exits with 1.

// A submission reads a judge's clean input, so it gets a much shorter reader.
#[cfg(not(submission))]
#[clippy::msrv = "1.89"]
mod forgiving;
mod framing;
mod markers;
#[cfg(submission)]
mod plain;

pub use self::console::reject;
#[cfg(not(submission))]
use self::forgiving as console;
pub use self::framing::{Case, Lines, cases_to_end, cases_until_zeros, counted_cases, queries};
pub use self::markers::{Between, Count, Integer, Positive, Whole};
#[cfg(submission)]
use self::plain as console;
