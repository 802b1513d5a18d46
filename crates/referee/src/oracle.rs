//! An oracle answers a case, or says that it is out of reach. The search is one, and so are a user's
//! function, the course's formula and a second program.

use std::sync::Arc;

use cpu_time::ThreadTime;
use layout::{Case, Layout};

use crate::budget::Budget;
use crate::format::{Format, OfCase};
use crate::stop::{Stop, catching, on_case};
use crate::worth::Solution;

/// A function cannot be interrupted, and its next case may take a hundred times as long as its last.
/// So its time is dear: a whole usual budget is half a second.
const NANOSECONDS_A_STEP: u128 = 4;

pub trait Oracle {
    /// What a report calls it, after "the".
    fn noun(&self) -> &'static str;

    /// For as many of the first cases as the budget allows. A case may be outside the limits.
    fn solutions(&self, cases: &[Case], budget: &mut Budget) -> Result<Vec<Solution>, Stop>;

    /// How many of a run's first cases it can answer, and the judge's output for those.
    fn output(
        &self,
        format: &Format,
        run: &[Case],
        budget: &mut Budget,
    ) -> Result<(usize, String), Stop> {
        let solutions = self.solutions(run, budget)?;
        let printed = solutions.iter().enumerate().map(|(index, it)| format.printed(index, it));
        Ok((solutions.len(), printed.collect()))
    }

    /// Fails if it shares its work among some of these cases, although their rules differ.
    fn test_sharing(&self, _cases: &[Case]) -> Result<(), Stop> {
        Ok(())
    }

    /// Whether it is known without trying that it answers every case.
    fn answers_every_case(&self) -> bool {
        false
    }

    /// A process is slow to start, but can be stopped, so no case is too risky for it.
    fn is_a_process(&self) -> bool {
        false
    }
}

/// Gives the judge's output for a case in any way at all.
pub(crate) struct Function {
    pub layout: Arc<Layout>,
    pub text: OfCase<String>,
}

impl Oracle for Function {
    fn noun(&self) -> &'static str {
        "function"
    }

    fn solutions(&self, cases: &[Case], budget: &mut Budget) -> Result<Vec<Solution>, Stop> {
        let mut solutions = Vec::new();
        while let Some(case) = cases.get(solutions.len()).filter(|_| budget.steps_left() > 0) {
            let start = ThreadTime::now();
            let text = catching(|| on_case(&self.layout, case, || (self.text)(case)))?;
            budget.pay((start.elapsed().as_nanos() / NANOSECONDS_A_STEP) as u64);
            solutions.push(Solution::of_text(&text));
        }
        Ok(solutions)
    }
}
