//! Judges a program by an oracle, and finds the smallest case that it gets wrong.

#![allow(missing_docs, reason = "it serves `coach` alone")]

mod audit;
mod candidate;
mod causes;
mod failure;
mod full_runs;
mod hunt;
mod hunter;
mod pace;
mod reference;
mod report;
mod shrink;
mod stored;
mod supply;
#[cfg(test)]
mod tests;
mod trial;
mod two_checks;

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use referee::{Budget, Oracle, Reach, Referee, cases};
use runner::program::{Score, Testcase};
use runner::terminal::note;

pub use candidate::{Candidate, Entry};
pub use failure::Failure;
pub use pace::{Pace, Timed};
pub use reference::Reference;
pub use stored::Stored;
pub use trial::Run;
use trial::Trial;

/// A wrong formula or `same_rules` key could pass a program with the same slip, so those are tested on
/// these first.
const SMALL_CASES_FOR_RULES: usize = 2000;

pub struct Check<'a> {
    pub referee: &'a Referee,
    pub oracle: &'a dyn Oracle,
    pub stored: Stored,
    /// Whether the stored files are those of another judge's statement of the problem.
    pub has_foreign_files: bool,
    /// Whether the oracle is a user's, which no test has held to the stored cases.
    pub needs_audit: bool,
    /// Statements that the program may have been written for, the likeliest first.
    pub others: &'a [&'a Referee],
    /// How long small and random cases are tried.
    pub time: Duration,
    /// Whether a pass leaves out what was tried.
    pub is_brief: bool,
}

pub struct Outcome {
    pub report: String,
    pub passed: bool,
    pub failure: Option<Failure>,
}

/// All that can be done without an oracle.
pub fn on_files(entry: &Entry, files: Vec<Testcase>) -> Result<Outcome> {
    let Entry { program, limits, .. } = entry;
    let score = Score::of(files, |input, answer| program.run(input, Some(answer), *limits))?;
    Ok(Outcome { report: report::of_files(&score, entry), passed: score.passed(), failure: None })
}

/// Refuses rules that a stored case contradicts. Unlike a whole check, it takes only a moment.
pub fn audit(referee: &Referee, oracle: &dyn Oracle, files: Vec<Testcase>) -> Result<()> {
    let stored = Stored::read(&referee.format, files)?;
    audit::audit(referee, &mut Reach::unmeasured(&referee.format, oracle), &stored.held).map(drop)
}

impl Check<'_> {
    /// `enter` gives the program. It is called only once the oracle is known to fit the stored cases.
    pub fn run(self, enter: impl FnOnce() -> Result<Entry>) -> Result<Outcome> {
        let (referee, format) = (self.referee, &self.referee.format);
        let Stored { held, whole: mut files } = self.stored;
        let (mut reach, mut audit) = (Reach::measure(format, self.oracle)?, String::new());
        if self.needs_audit {
            let small = cases::small(format).take(SMALL_CASES_FOR_RULES).collect_vec();
            self.oracle.test_sharing(&small)?;
            referee.test_formula(&small, &mut Budget::USUAL.share(4))?;
            audit = audit::audit(
                referee,
                &mut reach,
                if self.has_foreign_files { &[] } else { &held },
            )?;
        }
        let mut stored = Vec::new();
        for mut held in held {
            let count = held.cases.len();
            held.cases.retain(|case| format.allows(case) && reach.covers(case));
            files
                .extend((held.cases.len() < count && !self.has_foreign_files).then_some(held.file));
            stored.push(held.cases);
        }

        let mut trial = Trial::new(referee, reach, enter()?)?;
        let (tally, failure) = hunt::hunt(&mut trial, referee, &stored, self.time)?;
        if let Some(attempt) = failure {
            if attempt.run.answer.is_some() {
                self.oracle.test_sharing(&attempt.run.cases)?;
            }
            let causes = causes::of(&trial, referee, self.others, &attempt)?;
            let (report, failure) = failure::of_run(&trial, attempt, &tally, causes);
            return Ok(Outcome { report: report + &audit, passed: false, failure: Some(failure) });
        }

        if let Some(contradiction) = &tally.ahead.contradiction {
            let (report, failure) = failure::of_contradiction(&trial, contradiction);
            return Ok(Outcome { report: report + &audit, passed: false, failure: Some(failure) });
        }

        if self.has_foreign_files || trial.answers_one_case {
            for file in files.drain(..) {
                note(format_args!(
                    "skipped {}: it cannot be given to this program as it is",
                    file.name
                ));
            }
        }
        let count = files.len();
        let outcome = on_files(&trial.entry, files)?;
        Ok(match tally.is_enough() {
            _ if !outcome.passed => outcome,
            true => Outcome {
                report: report::pass(&trial, &tally, count, self.is_brief) + &audit,
                ..outcome
            },
            false => {
                Outcome { report: report::no_verdict(&trial, &tally), passed: false, failure: None }
            }
        })
    }
}
