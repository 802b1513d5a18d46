//! Runs a program on cases as a judge does: under limits, with a verdict for each.

mod compiler;
mod report;
pub mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod verdict;

use std::ffi::{OsStr, OsString};
use std::num::NonZero;
use std::sync::Mutex;
use std::{iter, thread};

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use compiler::{C_COMPILER, CompileError, NotInstalled, Tool, compile};
pub use report::fault;
pub use verdict::Verdict;

/// A judge's limits on one run.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time, so that a busy machine does not fail a quick program.
    pub time_ms: u64,
    /// Peak resident memory.
    pub memory_kb: u64,
}

impl Default for Limits {
    /// HDU's usual limits.
    fn default() -> Self {
        Self { time_ms: 1000, memory_kb: 32768 }
    }
}

/// What a run took, in the terms of [`Limits`].
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub time_ms: u64,
    /// `None` where the system does not tell.
    pub memory_kb: Option<u64>,
}

/// An input and the answer that is expected for it.
pub struct Testcase {
    /// What a report calls it: for a stored case, the path of its input.
    pub name: String,
    pub input: String,
    pub answer: String,
}

/// How a program did on one case.
pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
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
}

impl Program {
    pub fn new(path: impl AsRef<OsStr>) -> Self {
        Self { path: path.as_ref().to_owned(), args: Vec::new() }
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    /// Runs one case. An error means that the program could not be started.
    pub fn judge(&self, case: &Testcase, limits: Limits) -> Result<Outcome> {
        // Roomy, so that stray debugging output is a wrong answer with a diff.
        let mut outcome = self.run(&case.input, limits, 2 * case.answer.len() + (1 << 20))?;
        if outcome.passed() {
            outcome.verdict = verdict::compare(&case.answer, &outcome.stdout);
        }
        Ok(outcome)
    }

    /// Runs on an input, and passes whatever is printed within `output_limit` bytes.
    pub fn run(&self, input: &str, limits: Limits, output_limit: usize) -> Result<Outcome> {
        let (ending, stdout) = supervisor::run(self, input, limits, output_limit)?;
        let verdict = ending.fault.unwrap_or(Verdict::Accepted);
        Ok(Outcome { verdict, usage: ending.usage, stdout, stderr: ending.stderr })
    }

    /// Runs the cases in parallel.
    pub fn score(&self, cases: Vec<Testcase>, limits: Limits) -> Result<Score> {
        let outcomes = in_parallel(&cases, |case| self.judge(case, limits))?;
        Ok(Score { cases, outcomes })
    }
}

/// How a program did on its cases. It is displayed as a summary, then the failures.
pub struct Score {
    pub cases: Vec<Testcase>,
    outcomes: Vec<Outcome>,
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

/// How many programs run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
