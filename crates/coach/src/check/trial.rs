//! Runs the program on the referee's cases.

use anyhow::Result;
use itertools::Itertools;
use referee::Case;

use crate::runner::{self, Limits, Outcome, Program};

/// A program, and the referee that it answers to.
pub struct Trial {
    pub referee: &'static referee::Problem,
    pub program: Program,
    pub limits: Limits,
}

/// One run of the program.
pub struct Attempt {
    pub cases: Vec<Case>,
    /// The cases as an input, with the referee's answers.
    pub run: runner::Testcase,
    pub outcome: Outcome,
}

impl Trial {
    pub fn attempt(&self, cases: Vec<Case>) -> Result<Attempt> {
        let input = self.referee.input(&cases);
        let answer = self.referee.answers(&cases).iter().join("\n") + "\n";
        let run = runner::Testcase { name: String::new(), input, answer };
        let outcome = self.program.judge(&run, self.limits)?;
        Ok(Attempt { cases, run, outcome })
    }

    /// Orders inputs: fewer cases first, and then smaller ones.
    pub fn size(&self, cases: &[Case]) -> (usize, u128) {
        (cases.len(), cases.iter().map(|case| self.referee.size(case)).sum())
    }
}
