//! The oracle that is a second program. The function of a `rules.rs` is run as one too, since only a
//! process can be stopped.

use std::cell::Cell;
use std::{iter, slice};

use itertools::Itertools;
use layout::Case;
use layout::text::excerpt;
use referee::{Budget, Format, Oracle, Solution, Stop, cases};
use runner::program::compare::Leniency;
use runner::program::{Limits, Outcome, Verdict};
use runner::text::cleaned;

use crate::candidate::Candidate;

/// A usual budget comes to about two seconds.
pub const STEPS_A_MILLISECOND: u64 = 64_000;
/// A run's output is dealt out to its cases, a line each, if so many of them agree when run alone.
const TRIED_ALONE: usize = 8;
/// After so many such runs, only the last case of a run is tried alone.
const RUNS_TRIED: usize = 2;
/// A run of one case pays this share of its start, so that thousands of them come to an end.
const SHARE_OF_A_START: u64 = 8;
const LEAST_START_MS: u64 = 4;

pub struct Reference<'a> {
    format: &'a Format,
    program: Box<dyn Candidate>,
    noun: &'static str,
    /// What it takes on the smallest case, which is not counted against it.
    start_up_ms: u64,
    /// How many runs in a row could be dealt out.
    runs_dealt_out: Cell<usize>,
}

impl<'a> Reference<'a> {
    /// Roomy, since no judge will run it.
    pub const LIMITS: Limits = Limits {
        time_ms: 2000,
        memory_kb: 1 << 20,
        leniency: Leniency { trailing_blanks: true, tolerance: None },
    };

    /// `noun` is what a report calls it.
    pub fn new(
        format: &'a Format,
        program: Box<dyn Candidate>,
        noun: &'static str,
    ) -> Result<Self, Stop> {
        let reference =
            Self { format, program, noun, start_up_ms: 0, runs_dealt_out: Cell::new(0) };
        let smallest = Vec::from_iter(cases::small(format).take(1));
        match reference.run(&smallest, &mut { Budget::USUAL })? {
            outcome if outcome.passed() => {
                Ok(Self { start_up_ms: outcome.usage.time_ms, ..reference })
            }
            outcome => Err(reference.crash(&smallest, &outcome)),
        }
    }

    fn run(&self, cases: &[Case], budget: &mut Budget) -> Result<Outcome, Stop> {
        let time_ms = Self::LIMITS.time_ms.min(budget.steps_left() / STEPS_A_MILLISECOND);
        let limits = Limits { time_ms: time_ms + 2 * self.start_up_ms + 1, ..Self::LIMITS };
        let outcome = self.program.run(&self.format.input(cases), None, limits);
        let outcome = outcome.map_err(|error| Stop::Broken(format!("{error:#}")))?;
        budget.pay(outcome.usage.time_ms.saturating_sub(self.start_up_ms) * STEPS_A_MILLISECOND);
        Ok(outcome)
    }

    fn crash(&self, cases: &[Case], outcome: &Outcome) -> Stop {
        let case =
            cases.first().map_or(String::new(), |case| excerpt(&self.format.layout.typed(case)));
        let others = if cases.len() > 1 { " and those after it" } else { "" };
        let lines = iter::once(outcome.verdict.to_string()).chain(outcome.evidence()).join("\n");
        Stop::Crashed(format!("the {} fails on the case {case}{others}:\n{lines}", self.noun))
    }

    /// Halves a run that has crashed, for as long as one half crashes too.
    fn first_crash(&self, run: &[Case], outcome: &Outcome) -> Result<Stop, Stop> {
        for half in run.chunks(run.len().div_ceil(2)).filter(|half| half.len() < run.len()) {
            let outcome = self.run(half, &mut { Budget::USUAL })?;
            if matches!(outcome.verdict, Verdict::RuntimeError(_)) {
                return self.first_crash(half, &outcome);
            }
        }
        Ok(self.crash(run, outcome))
    }

    /// The solution in what was printed for the case with this index.
    fn unlabelled(&self, index: usize, text: &str) -> Solution {
        let label =
            self.format.numbering.map(|numbering| numbering.label(index)).unwrap_or_default();
        Solution::of_text(text.strip_prefix(&label).unwrap_or(text))
    }

    fn alone(&self, case: &Case, budget: &mut Budget) -> Result<Option<Solution>, Stop> {
        let (answered, output) = self.output(self.format, slice::from_ref(case), budget)?;
        budget.pay(self.start_up_ms.max(LEAST_START_MS) * STEPS_A_MILLISECOND / SHARE_OF_A_START);
        Ok((answered == 1).then(|| self.unlabelled(0, &output)))
    }

    /// The solutions of a run's first cases, if each has one line.
    fn line_by_line(
        &self,
        run: &[Case],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Solution>>, Stop> {
        let (step, earlier_runs) = (run.len() / self.tried_alone(), self.runs_dealt_out.take());
        let (answered, output) = self.output(self.format, run, budget)?;
        let lines = output.lines().enumerate().map(|(index, line)| self.unlabelled(index, line));
        let solutions = lines.collect_vec();
        if solutions.len() != answered {
            return Ok(None);
        }
        for (case, solution) in run.iter().zip(&solutions).rev().step_by(step) {
            if self.alone(case, &mut { Budget::USUAL })?.as_ref() != Some(solution) {
                return Ok(None);
            }
        }
        self.runs_dealt_out.set(earlier_runs + 1);
        Ok(Some(solutions))
    }

    fn tried_alone(&self) -> usize {
        if self.runs_dealt_out.get() < RUNS_TRIED { TRIED_ALONE } else { 1 }
    }
}

impl Oracle for Reference<'_> {
    fn noun(&self) -> &'static str {
        self.noun
    }

    fn solutions(&self, cases: &[Case], budget: &mut Budget) -> Result<Vec<Solution>, Stop> {
        let mut solutions = Vec::new();
        for run in self.format.runs(cases.iter().cloned()) {
            let wanted = solutions.len() + run.len();
            if run.len() > 1 + self.tried_alone() {
                solutions.extend(self.line_by_line(&run, budget)?.unwrap_or_default());
            }
            while solutions.len() < wanted {
                let Some(solution) = self.alone(&cases[solutions.len()], budget)? else {
                    return Ok(solutions);
                };
                solutions.push(solution);
            }
        }
        Ok(solutions)
    }

    fn output(
        &self,
        _: &Format,
        run: &[Case],
        budget: &mut Budget,
    ) -> Result<(usize, String), Stop> {
        if run.is_empty() || budget.steps_left() == 0 {
            return Ok((0, String::new()));
        }
        let (mut before, outcome) = (*budget, self.run(run, budget)?);
        match outcome.verdict {
            Verdict::Accepted => {
                // Nobody tidies the output of a program that no judge will see.
                let output = cleaned(outcome.stdout);
                Ok((
                    run.len(),
                    output.trim_end().lines().flat_map(|it| [it.trim_end(), "\n"]).collect(),
                ))
            }
            Verdict::RuntimeError(_) => Err(self.first_crash(run, &outcome)?),
            _ => self.output(
                self.format,
                &run[..(run.len() / 16).max((run.len() > 1).into())],
                &mut before,
            ),
        }
    }

    fn is_a_process(&self) -> bool {
        true
    }
}
