//! Runs a program on cases as a judge does: under limits, with a verdict for each.

pub mod compare;
mod report;
pub mod scratch;
pub(crate) mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod verdict;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::Mutex;
use std::{iter, thread};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use report::fault;
pub use verdict::{CompileError, Verdict};

use crate::text::read_text;
use compare::{Comparison, Leniency, compare};

/// The most that a program may print where the answer, and so its length, is not known.
const UNCHECKED_OUTPUT: usize = 64 << 20;

/// What a judge allows in one run.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time, so that a busy machine does not fail a quick program.
    pub time_ms: u64,
    /// Peak resident memory. The stack may take all of it.
    pub memory_kb: u64,
    #[serde(skip)]
    pub leniency: Leniency,
}

impl Default for Limits {
    /// HDU's usual limits.
    fn default() -> Self {
        Self { time_ms: 1000, memory_kb: 32768, leniency: Leniency::default() }
    }
}

/// What a run took, in the terms of [`Limits`].
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub time_ms: u64,
    /// `None` where the system does not tell.
    pub memory_kb: Option<u64>,
}

/// The files of an input and of its answer. They are read only when the case is run.
#[derive(Clone)]
pub struct Testcase {
    /// What a report calls it.
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// How a program did on one case.
pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    /// It has no differences if the answer is not known.
    pub comparison: Comparison,
    /// It is empty for a stored case.
    pub stdout: String,
    /// Only its end, if it is long.
    pub stderr: String,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// A command to be judged.
#[derive(Clone, Serialize, Deserialize)]
pub struct Program {
    path: OsString,
    args: Vec<OsString>,
    /// Otherwise each run gets an empty folder of its own.
    runs_here: bool,
}

impl Program {
    /// `path` is absolute.
    pub fn new(path: impl AsRef<OsStr>) -> Self {
        Self { path: path.as_ref().to_owned(), args: Vec::new(), runs_here: false }
    }

    /// A command of the user's, which runs in the current directory.
    pub fn here(command: impl AsRef<OsStr>) -> Self {
        Self { runs_here: true, ..Self::new(command) }
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    /// Runs on an input. With no answer, any output passes. An error means that it could not start.
    pub fn judge(&self, input: &str, answer: Option<&str>, limits: Limits) -> Result<Outcome> {
        // A file, unlike a pipe, always ends and never waits for the program to read it.
        let mut stdin = temporary_file()?;
        stdin.write_all(input.as_bytes())?;
        // Roomy, so that stray debugging output is a wrong answer with a diff.
        let output_limit = answer.map_or(UNCHECKED_OUTPUT, |answer| 2 * answer.len() + (1 << 20));
        let mut output = temporary_file()?;
        let ending = supervisor::run(self, &stdin, &output, limits, output_limit)?;
        let mut printed = Vec::new();
        output.rewind()?;
        output.read_to_end(&mut printed)?;
        let stdout = String::from_utf8_lossy(&printed).into_owned();
        let comparison = answer.map(|it| compare(it, &stdout, limits.leniency)).unwrap_or_default();
        let verdict = ending.fault.unwrap_or(match &comparison {
            right if right.differences.is_empty() => Verdict::Accepted,
            near if near.is_whitespace_only => Verdict::PresentationError,
            _ => Verdict::WrongAnswer,
        });
        Ok(Outcome { verdict, usage: ending.usage, comparison, stdout, stderr: ending.stderr })
    }

    /// Stores what it prints for an input. Gives the fault, if it does not end well.
    pub fn record(&self, stdin: &File, output: &Path, limits: Limits) -> Result<Option<Verdict>> {
        Ok(supervisor::run(self, stdin, &File::create(output)?, limits, UNCHECKED_OUTPUT)?.fault)
    }

    /// Runs the cases in parallel.
    pub fn score(&self, cases: Vec<Testcase>, limits: Limits) -> Result<Score> {
        Score::of(cases, |input, answer| self.judge(input, Some(answer), limits))
    }
}

impl Testcase {
    /// `judge` gets its input and its answer.
    pub fn judged(&self, judge: impl Fn(&str, &str) -> Result<Outcome>) -> Result<Outcome> {
        let outcome = judge(&read_text(&self.input)?, &read_text(&self.answer)?)?;
        // Outcomes are kept until the report, and all the outputs together may not fit in memory.
        Ok(Outcome { stdout: String::new(), ..outcome })
    }
}

impl Score {
    /// The same for all the cases, side by side.
    pub fn of(
        cases: Vec<Testcase>,
        judge: impl Fn(&str, &str) -> Result<Outcome> + Sync,
    ) -> Result<Self> {
        Ok(Self { outcomes: in_parallel(&cases, |case| case.judged(&judge))?, cases })
    }
}

fn temporary_file() -> Result<File> {
    tempfile::tempfile().context("cannot make a temporary file")
}

/// How a program did on its cases. It is displayed as a summary, then the failures.
pub struct Score {
    pub cases: Vec<Testcase>,
    pub outcomes: Vec<Outcome>,
}

impl Score {
    pub fn passed(&self) -> bool {
        self.outcomes.iter().all(Outcome::passed)
    }
}

/// Does `work` on every item, one on each core at a time. The results are in the items' order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().expect("taking an item cannot panic").next();
    let worker = || iter::from_fn(next).map(|(index, item)| (index, work(item))).collect_vec();
    let results = thread::scope(|scope| {
        let workers = (0..cores().min(items.len())).map(|_| scope.spawn(worker)).collect_vec();
        workers.into_iter().map(|worker| worker.join().expect("a worker panicked")).concat()
    });
    results.into_iter().sorted_by_key(|&(index, _)| index).map(|(_, result)| result).collect()
}

/// Becomes the command, so that signals reach it. Windows can only wait, and end as it does.
pub fn hand_over(command: &mut Command) -> Result<ExitCode> {
    #[cfg(unix)]
    let ending = Err(std::os::unix::process::CommandExt::exec(command));
    #[cfg(windows)]
    let ending = command.status().map(|status| std::process::exit(status.code().unwrap_or(1)));
    ending.with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// How many programs run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
