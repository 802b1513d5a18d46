//! Answers cases: by search within a budget, and by the problem's formula past that.

use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::budget::{self, Stop};
use crate::search::shown;
use crate::{Case, Referee, Searched, Solved};

/// The search reaches a size if it answers this many random cases of that size in this time.
const TRIAL_CASES: usize = 20;
const TRIAL_TIME: Duration = Duration::from_millis(250);
const LONGEST_SURVEY: Duration = Duration::from_secs(3);
/// For answers that a test or a stored file cannot do without.
const AMPLE_TIME: Duration = Duration::from_secs(600);

/// How far the search goes, in a problem that it cannot answer up to the statement's limits.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// No number of a case is above this.
    pub number: u64,
    /// Nor is its [`size`](crate::shapes::Shape::size) above this.
    pub size: u128,
}

impl Referee {
    /// The words for the first player and for the second, if the answer is the winner.
    pub fn winners(&self) -> Option<[&'static str; 2]> {
        self.problem.winners
    }

    /// Whether it can answer the cases that are too large to search.
    pub fn has_formula(&self) -> bool {
        self.problem.formula.is_some()
    }

    /// The judge's lines for as many of the first cases as can be answered in `time`.
    ///
    /// A case may be beyond the statement's limits, as long as it is a position of the game.
    pub fn answers(
        &'static self,
        cases: &[Case],
        time: Duration,
    ) -> Result<Vec<Vec<String>>, Stop> {
        self.each(cases, time, |case| match &self.problem.formula {
            Some(formula) if !(formula.is_small)(case) => vec![(formula.line)(case)],
            _ => self.search_one(case).lines,
        })
    }

    /// The judge's whole output for the cases.
    pub fn output(&'static self, cases: &[Case]) -> Result<String, Stop> {
        let answers = self.answers(cases, AMPLE_TIME)?;
        if answers.len() < cases.len() {
            return Err(Stop::TooLarge);
        }
        Ok(answers.into_iter().flatten().map(|line| line + "\n").collect())
    }

    /// Searches as many of the first cases as it can in `time`, and never asks a formula.
    pub fn search(&'static self, cases: &[Case], time: Duration) -> Result<Vec<Searched>, Stop> {
        self.each(cases, time, |case| self.search_one(case))
    }

    /// The opening of each round of the case, to be played on.
    pub fn solve(
        &'static self,
        case: &[u64],
        time: Duration,
    ) -> Result<Vec<Box<dyn Solved>>, Stop> {
        let mut solved =
            self.each(&[case.to_vec()], time, |case| self.problem.rules.solve(case))?;
        solved.pop().ok_or(Stop::TooLarge)
    }

    /// Tries ever larger cases until the search is slow. `None` if the limits are reached first.
    pub fn reach(&'static self) -> Result<Option<Reach>, Stop> {
        if self.has_formula() || self.problem.is_searched_whole {
            return Ok(None);
        }
        let largest = |case: &Case| case.iter().copied().fold(case.len() as u64, u64::max);
        let limit = self.shape().edges().iter().map(largest).max().unwrap_or(u64::MAX);
        let (start, mut reach) = (Instant::now(), Reach::default());
        while reach.number < limit {
            let number = reach.number.saturating_add(reach.number / 2 + 1).min(limit);
            let cases = self.random_cases(number, number).take(TRIAL_CASES).collect_vec();
            if start.elapsed() > LONGEST_SURVEY
                || self.search(&cases, TRIAL_TIME)?.len() < cases.len()
            {
                return Ok(Some(reach));
            }
            let size = cases.iter().map(|case| self.shape().size(case)).fold(reach.size, u128::max);
            reach = Reach { number, size };
        }
        Ok(None)
    }

    fn search_one(&self, case: &[u64]) -> Searched {
        self.problem.rules.search(case, self.problem.rules_key.map(|key| key(case)))
    }

    /// Does `work` on the cases in turn, until the budget is spent. Broken rules are an error.
    fn each<T: Send + 'static>(
        &self,
        cases: &[Case],
        time: Duration,
        work: impl Fn(&[u64]) -> T + Send + 'static,
    ) -> Result<Vec<T>, Stop> {
        let (cases, _turn) = (cases.to_vec(), self.turn.lock());
        let (done, stop) = budget::run(time, move |send| {
            for case in cases {
                send(budget::blaming(|| format!("on the case {}", shown(&case)), || work(&case)));
            }
        });
        match stop {
            None | Some(Stop::TooLarge) => Ok(done),
            Some(broken) => Err(broken),
        }
    }
}

#[cfg(test)]
impl Referee {
    /// Holds the formula against the search, on the first `count` small cases and on `more`.
    pub(crate) fn assert_formula_matches(&'static self, count: usize, more: Vec<Case>) {
        let cases = self.small_cases().take(count).chain(more).collect_vec();
        let formula = self.problem.formula.as_ref().unwrap();
        assert!(!cases.iter().all(|case| (formula.is_small)(case)), "no case needs the formula");
        for (case, searched) in cases.iter().zip_eq(self.search(&cases, AMPLE_TIME).unwrap()) {
            assert_eq!([(formula.line)(case)], *searched.lines, "{} {case:?}", self.name);
        }
    }
}
