//! Puts outcomes into words: one line for a program, and a short account of each failure.

use std::fmt::{self, Display};

use console::style;
use itertools::Itertools;

use super::compare::{Comparison, Difference};
use super::{CompileError, Outcome, Score, Verdict};
use crate::terminal::counted;

const FAILURES_SHOWN: usize = 3;
const STDERR_LINES_SHOWN: usize = 8;
const COLUMNS_SHOWN: usize = 60;

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", summary(&self.outcomes))?;
        let cases = self.cases.iter().zip(&self.outcomes);
        let mut failed = cases.filter(|(_, outcome)| !outcome.passed());
        for (case, outcome) in failed.by_ref().take(FAILURES_SHOWN) {
            let verdict = &outcome.verdict;
            write!(f, "\n  {}: {} ({verdict})", case.name, style(verdict.code()).red())?;
            for line in outcome.evidence() {
                write!(f, "\n    {line}")?;
            }
        }
        match failed.count() {
            0 => Ok(()),
            more => write!(f, "\n  and {}", counted(more, "more failed case")),
        }
    }
}

/// One line, without its end: the first fault or `AC`, the cases, the slowest time and peak memory.
fn summary(outcomes: &[Outcome]) -> String {
    let failed: Vec<_> = outcomes.iter().filter(|outcome| !outcome.passed()).collect();
    let cases = counted(outcomes.len(), "case");
    let (code, cases) = match failed.first() {
        None => (style(Verdict::Accepted.code()).green(), cases),
        Some(first) => {
            (style(first.verdict.code()).red(), format!("{} of {cases} failed", failed.len()))
        }
    };
    let time = outcomes.iter().map(|outcome| outcome.usage.time_ms).max().unwrap_or(0);
    let memory = match outcomes.iter().filter_map(|outcome| outcome.usage.memory_kb).max() {
        Some(kb) => format!("{kb:>6} KB"),
        None => "memory not measured".to_owned(),
    };
    format!("{code:<3}  {cases:<8}  {time:>4} ms  {memory}")
}

/// What stands in place of the summary when no case could be run.
pub fn fault(error: &anyhow::Error) -> String {
    let code = if error.is::<CompileError>() { "CE" } else { "ERR" };
    format!("{:<3}  {error:#}", style(code).red())
}

impl Outcome {
    /// Lines that show what went wrong: where the output differs, and the end of stderr.
    pub fn evidence(&self) -> Vec<String> {
        let mut lines = diff(&self.comparison);
        let stderr = self.stderr.trim().lines().tail(STDERR_LINES_SHOWN);
        lines.extend(stderr.map(|line| format!("stderr: {}", printable(line, 2 * COLUMNS_SHOWN))));
        lines
    }
}

fn diff(comparison: &Comparison) -> Vec<String> {
    let mut lines = Vec::new();
    for Difference { number, expected, printed } in &comparison.differences {
        let (expected, printed) = (expected.as_deref(), printed.as_deref());
        let columns = expected.unwrap_or("").chars().zip(printed.unwrap_or("").chars());
        let same = columns.take_while(|(a, b)| a == b).count();
        let skip = if same < COLUMNS_SHOWN { 0 } else { same - COLUMNS_SHOWN / 2 };
        let place = format!("line {number}:");
        let indent = " ".repeat(place.len());
        lines.push(format!("{place} expected {}", style(excerpt(expected, skip)).green()));
        lines.push(format!("{indent} printed  {}", style(excerpt(printed, skip)).red()));
    }
    if let more @ 1.. = comparison.more {
        lines.push(format!("and {}", counted(more, "more wrong line")));
    }
    lines
}

/// A line from column `skip` on, with its spaces made visible too.
fn excerpt(line: Option<&str>, skip: usize) -> String {
    match line {
        None => "(no such line)".to_owned(),
        Some("") => "(an empty line)".to_owned(),
        Some(line) => {
            let rest: String = line.chars().skip(skip).collect();
            let lead = if skip > 0 { "…" } else { "" };
            format!("{lead}{}", printable(&rest, COLUMNS_SHOWN).replace(' ', "·"))
        }
    }
}

/// The first `columns` characters of `line`, with invisible ones escaped as in Rust.
fn printable(line: &str, columns: usize) -> String {
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let cut = line.chars().nth(columns).map(|_| "…".to_owned());
    line.chars().take(columns).map(escape).chain(cut).collect()
}
