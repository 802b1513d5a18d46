//! Runs the program on the referee's cases.

use std::time::{Duration, Instant};

use anyhow::Result;
use referee::{Case, Reach, Referee};

use crate::runner::{Limits, Outcome, Program, Testcase};

/// What the search gets for the cases of one run.
pub const SEARCH_TIME: Duration = Duration::from_secs(1);
/// The most that a program may print where the answer, and so its length, is not known.
const UNCHECKED_OUTPUT: usize = 64 << 20;

/// A program, and the referee that it answers to.
pub struct Trial {
    pub referee: &'static Referee,
    /// `None` if the referee can answer up to the statement's limits.
    pub reach: Option<Reach>,
    pub program: Program,
    pub limits: Limits,
}

/// One run of the program.
pub struct Attempt {
    pub cases: Vec<Case>,
    /// The lines of each case's answer. Without them, the run was only for crashes and time.
    pub answers: Option<Vec<Vec<String>>>,
    /// The cases as an input, with the answers.
    pub run: Testcase,
    pub outcome: Outcome,
    /// Whether the program or a search near its reach took long, so that runs should get shorter.
    pub is_slow: bool,
}

impl Trial {
    /// Runs as many of the first cases as the referee can answer, or else the first one unchecked.
    pub fn checked(&self, cases: &[Case]) -> Result<Attempt> {
        let start = Instant::now();
        let answers = self.referee.answers(cases, SEARCH_TIME)?;
        let searched_long = self.reach.is_some() && start.elapsed() > SEARCH_TIME / 10;
        if answers.is_empty() {
            return self.unchecked(&cases[..1]);
        }
        let cases = cases[..answers.len()].to_vec();
        let answer = answers.iter().flatten().map(|line| format!("{line}\n")).collect();
        let run = Testcase { name: String::new(), input: self.referee.input(&cases), answer };
        let outcome = self.program.judge(&run, self.limits)?;
        let is_slow = searched_long || self.is_slow(&outcome);
        Ok(Attempt { cases, answers: Some(answers), run, outcome, is_slow })
    }

    /// Runs the cases for crashes and time alone.
    pub fn unchecked(&self, cases: &[Case]) -> Result<Attempt> {
        let input = self.referee.input(cases);
        let outcome = self.program.run(&input, self.limits, UNCHECKED_OUTPUT)?;
        let run = Testcase { name: String::new(), input, answer: String::new() };
        let is_slow = self.is_slow(&outcome);
        Ok(Attempt { cases: cases.to_vec(), answers: None, run, outcome, is_slow })
    }

    fn is_slow(&self, outcome: &Outcome) -> bool {
        outcome.usage.time_ms > self.limits.time_ms / 10
    }

    /// Whether a search of the case is worth starting.
    pub fn reaches(&self, case: &[u64]) -> bool {
        self.reach.is_none_or(|reach| {
            self.referee.shape().size(case) <= reach.size
                && case.iter().all(|&number| number <= reach.number)
        })
    }

    /// Orders inputs: fewer cases first, and then smaller ones.
    pub fn size(&self, cases: &[Case]) -> (usize, u128) {
        (cases.len(), cases.iter().map(|case| self.referee.shape().size(case)).sum())
    }
}

impl Attempt {
    /// The case in whose answer the output first goes wrong, or the last. `None` if unchecked.
    pub fn first_wrong_case(&self) -> Option<&Case> {
        let mut printed = self.outcome.stdout.lines();
        let is_right = |lines: &&Vec<String>| {
            lines.iter().flat_map(|line| line.split('\n')).all(|line| printed.next() == Some(line))
        };
        let right = self.answers.as_ref()?.iter().take_while(is_right).count();
        self.cases.get(right).or(self.cases.last())
    }
}
