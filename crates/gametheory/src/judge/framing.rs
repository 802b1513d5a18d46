//! The three ways in which a judge marks the end of its cases.

use std::io::Empty;

use proconio::source::{Readable, Source};

use super::Whole;
use super::console::Console;

/// The input, for `input! { from case, ... }`.
///
/// `input!` moves its source, so write `from &mut *case` where another `input!` follows.
///
/// ```no_run
/// use gametheory::judge::{self, Case};
/// use proconio::input;
///
/// fn repeat(case: &mut Case) -> String {
///     input! { from &mut *case, word: String }
///     input! { from case, times: usize }
///     word.repeat(times)
/// }
///
/// judge::cases_to_end(repeat);
/// ```
pub struct Case {
    console: Console,
    /// Zeros that were read ahead, and did not close the input after all.
    zeros: usize,
}

impl Source<Empty> for Case {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        if self.zeros == 0 {
            return self.console.take();
        }
        self.zeros -= 1;
        Some("0")
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        self.zeros == 0 && !self.console.find()
    }
}

/// What a case may return: a `&str` or a `String`, which is one line, or [`Lines`].
pub trait Answer {
    fn write(&self, to: &mut Case);
}

impl<T: AsRef<str>> Answer for T {
    fn write(&self, to: &mut Case) {
        to.console.write_line(self.as_ref());
    }
}

/// An answer of any number of lines, or of none.
///
/// ```no_run
/// use gametheory::judge::{self, Lines};
///
/// judge::cases_to_end(|case| {
///     proconio::input! { from case, count: u64 }
///     Lines((1..=count).map(|number| number.to_string()).collect())
/// });
/// ```
pub struct Lines(pub Vec<String>);

impl Answer for Lines {
    fn write(&self, to: &mut Case) {
        self.0.iter().for_each(|line| to.console.write_line(line));
    }
}

/// Answers case after case, to the end of the input.
///
/// ```no_run
/// gametheory::judge::cases_to_end(|case| {
///     proconio::input! { from case, left: i32, right: i32 }
///     (left + right).to_string()
/// });
/// ```
pub fn cases_to_end<A: Answer>(mut solve: impl FnMut(&mut Case) -> A) {
    let mut case = Case { console: Console::open(), zeros: 0 };
    while !case.is_empty() {
        solve(&mut case).write(&mut case);
    }
}

/// Reads a count, and answers that many cases, or as many as there are.
///
/// ```no_run
/// gametheory::judge::counted_cases(|case| {
///     proconio::input! { from case, word: String }
///     word.to_uppercase()
/// });
/// ```
pub fn counted_cases<A: Answer>(mut solve: impl FnMut(&mut Case) -> A) {
    let mut case = Case { console: Console::open(), zeros: 0 };
    let announced = if case.is_empty() { 0 } else { Whole::read(&mut case) };
    let mut answered = 0;
    while answered < announced && !case.is_empty() {
        solve(&mut case).write(&mut case);
        answered += 1;
    }
    #[cfg(not(submission))]
    case.console.close_counted(announced, answered);
}

/// Answers case after case, until one opens with `zeros` zeros or the input ends.
///
/// Those opening tokens are taken for numbers: a `00` among them reads as `0`.
///
/// ```no_run
/// // The input closes with `0 0`.
/// gametheory::judge::cases_until_zeros(2, |case| {
///     proconio::input! { from case, left: i32, right: i32 }
///     (left * right).to_string()
/// });
/// ```
pub fn cases_until_zeros<A: Answer>(zeros: usize, solve: impl FnMut(&mut Case) -> A) {
    let mut case = Case { console: Console::open(), zeros: 0 };
    until_zeros(&mut case, zeros, solve);
    #[cfg(not(submission))]
    case.console.close("the closing zeros");
}

/// Answers the queries inside a case, until a 0 or the end of the input. Return what it returns.
///
/// ```no_run
/// use gametheory::judge;
/// use proconio::input;
///
/// judge::cases_to_end(|case| {
///     input! { from &mut *case, divisor: u64 }
///     judge::queries(case, |query| {
///         input! { from query, number: u64 }
///         (number % divisor).to_string()
///     })
/// });
/// ```
pub fn queries<A: Answer>(case: &mut Case, solve: impl FnMut(&mut Case) -> A) -> Lines {
    until_zeros(case, 1, solve);
    Lines(Vec::new())
}

fn until_zeros<A: Answer>(case: &mut Case, zeros: usize, mut solve: impl FnMut(&mut Case) -> A) {
    while !case.is_empty() {
        while case.zeros < zeros && case.console.peek().map(str::parse) == Some(Ok(0_u64)) {
            case.console.take();
            case.zeros += 1;
        }
        if case.zeros == zeros {
            case.zeros = 0;
            break;
        }
        solve(case).write(case);
    }
}
