//! The regression's report: a line for each program, whatever becomes of the others, and a total.

use std::process::ExitCode;

use anyhow::Result;
use console::style;

use crate::program::{self, Score};
use crate::terminal::{self, counted};

#[derive(Default)]
pub struct Scoreboard {
    /// What a row stands for.
    noun: &'static str,
    /// Each program's name, and what there is to say of it.
    rows: Vec<(String, String)>,
    failed: Vec<String>,
    cases: usize,
    /// What was not tested, and why.
    pub skipped: Option<String>,
}

impl Scoreboard {
    pub fn of(noun: &'static str) -> Self {
        Self { noun, ..Self::default() }
    }

    /// `result` has a text to put before the score. `arguments` make `test` repeat this row.
    pub fn add(&mut self, name: &str, result: Result<(String, Score)>, arguments: &str) {
        let repeat = format!("  repeat: {} test {arguments}", terminal::coach());
        match result {
            Ok((prefix, score)) if score.passed() => {
                self.cases += score.cases.len();
                self.rows.push((name.to_owned(), format!("{prefix}{score}")));
            }
            Ok((prefix, score)) => self.fail(name, format!("{prefix}{score}\n{repeat}")),
            Err(error) => self.fail(name, format!("{}\n{repeat}", program::fault(&error))),
        }
    }

    pub fn fail(&mut self, name: &str, report: String) {
        self.rows.push((name.to_owned(), report));
        self.failed.push(name.to_owned());
    }

    /// Prints it all.
    pub(super) fn conclude(self) -> Result<ExitCode> {
        let width = self.rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        let rows = self.rows.iter().map(|(name, report)| format!("{name:width$}  {report}"));
        let total = if self.failed.is_empty() {
            let (rows, cases) = (counted(self.rows.len(), self.noun), counted(self.cases, "case"));
            format!("{}: {rows}, {cases}", style("passed").green())
        } else {
            format!("{}: {}", style("FAILED").red(), self.failed.join(", "))
        };
        let report: String =
            rows.chain(self.skipped).chain([total]).map(|line| line + "\n").collect();
        terminal::conclude(report, self.failed.is_empty())
    }
}
