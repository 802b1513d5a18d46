//! A closure that is judged as a program is.

use std::fmt::{Display, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

use anyhow::Result;
use runner::program::compare::compare;
use runner::program::{Limits, Outcome, Usage, Verdict};

use crate::Candidate;

/// A program that does not end well gives its verdict.
pub type Ending = Result<(), Verdict>;

/// What a program reads and prints, and the time that it claims to have taken.
pub struct Io<'a> {
    words: SplitAsciiWhitespace<'a>,
    pub printed: String,
    pub time_ms: u64,
}

impl Io<'_> {
    /// `None` at the end of the input.
    pub fn next<T: FromStr>(&mut self) -> Option<T> {
        self.words.next()?.parse().ok()
    }

    pub fn number(&mut self) -> usize {
        self.next().unwrap()
    }

    pub fn numbers(&mut self, count: usize) -> Vec<usize> {
        (0..count).map(|_| self.number()).collect()
    }

    /// A count, and that many numbers.
    pub fn list(&mut self) -> Vec<usize> {
        let count = self.number();
        self.numbers(count)
    }

    pub fn say(&mut self, line: impl Display) {
        writeln!(self.printed, "{line}").unwrap();
    }

    pub fn winner(&mut self, first_wins: bool) {
        self.say(if first_wins { "first" } else { "second" });
    }
}

/// Crashes unless the condition holds.
pub fn demand(condition: bool) -> Ending {
    if condition { Ok(()) } else { Err(Verdict::RuntimeError("out of room".into())) }
}

pub fn program(main: impl Fn(&mut Io) -> Ending + Sync + 'static) -> Box<dyn Candidate> {
    Box::new(Closure(main))
}

struct Closure<F>(F);

impl<F: Fn(&mut Io) -> Ending + Sync> Candidate for Closure<F> {
    fn run(&self, input: &str, answer: Option<&str>, limits: Limits) -> Result<Outcome> {
        let mut io =
            Io { words: input.split_ascii_whitespace(), printed: String::new(), time_ms: 0 };
        let ending = self.0(&mut io);
        let comparison =
            answer.map(|it| compare(it, &io.printed, limits.leniency)).unwrap_or_default();
        let verdict = match ending {
            _ if io.time_ms > limits.time_ms => Verdict::TimeLimit("too slow".into()),
            Err(fault) => fault,
            Ok(()) if comparison.differences.is_empty() => Verdict::Accepted,
            Ok(()) if comparison.is_whitespace_only => Verdict::PresentationError,
            Ok(()) => Verdict::WrongAnswer,
        };
        let usage = Usage { time_ms: io.time_ms.min(limits.time_ms), memory_kb: None };
        Ok(Outcome { verdict, usage, comparison, stdout: io.printed, stderr: String::new() })
    }
}

/// It reads a count of cases, and does `case` for each.
pub fn counted(case: impl Fn(&mut Io) -> Ending + Sync + 'static) -> Box<dyn Candidate> {
    program(move |io| (0..io.number()).try_for_each(|_| case(io)))
}
