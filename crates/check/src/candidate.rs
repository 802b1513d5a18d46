//! What is judged.

use anyhow::Result;
use runner::program::{Limits, Outcome, Program};

/// Turns an input into an output. A compiled program is one, and in a test a closure is one.
pub trait Candidate: Sync {
    /// With no answer any output passes.
    fn run(&self, input: &str, answer: Option<&str>, limits: Limits) -> Result<Outcome>;
}

impl Candidate for Program {
    fn run(&self, input: &str, answer: Option<&str>, limits: Limits) -> Result<Outcome> {
        self.judge(input, answer, limits)
    }
}

pub type Entry = runner::languages::Entry<Box<dyn Candidate>>;
