//! Finds how large a case the search can answer.
//!
//! A case far beyond that could list too many moves in one call of the rules, which ends the whole
//! command. So cases grow a little at a time, and the budget runs out first.

use std::iter;

use itertools::Itertools;

use crate::{Budget, Case, Referee, Stop};

/// The search reaches a size if it answers this many random cases of that size on this budget.
const TRIAL_CASES: usize = 20;
const TRIAL_BUDGET: Budget = Budget::USUAL.share(8);
/// All the trials together may spend as much as so many full ones.
const MOST_TRIALS: f64 = 4.0;

/// How far the search goes, in a problem that it cannot answer up to the statement's limits.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// No number of a case is above this.
    pub number: u64,
    /// Nor is its [`size`](crate::shapes::Shape::size) above this.
    pub size: u128,
    /// Whether the rules are so slow that time set the reach, and not the steps.
    pub was_slow: bool,
}

impl Referee {
    /// Tries ever larger cases until a budget runs out. `None` if the limits are reached first.
    pub fn reach(&self) -> Result<Option<Reach>, Stop> {
        if self.has_formula() || self.problem.is_searched_whole {
            return Ok(None);
        }
        let limit = self.shape().extremes().iter().map(largest).max().unwrap_or(u64::MAX);
        let (mut reach, mut trials) = (Reach::default(), 0.0);
        for number in growing_below(limit).chain([limit]) {
            let cases = self.random_cases(number, number).take(TRIAL_CASES).collect_vec();
            let mut budget = TRIAL_BUDGET;
            if trials > MOST_TRIALS || self.search(&cases, &mut budget)?.len() < cases.len() {
                return Ok(Some(Reach { was_slow: budget.was_slow(), ..reach }));
            }
            trials += budget.used();
            let size = cases.iter().map(|case| self.shape().size(case)).fold(reach.size, u128::max);
            reach = Reach { number, size, ..reach };
        }
        Ok(None)
    }

    /// Whether the case is within what [`reach`](Self::reach) has found.
    pub fn reaches(&self, reach: Option<Reach>, case: &[u64]) -> bool {
        reach.is_none_or(|reach| {
            self.shape().size(case) <= reach.size
                && case.iter().all(|&number| number <= reach.number)
        })
    }

    /// Whether it is safe to search `case`: the budget holds out on ever larger cases like it.
    pub fn can_approach(&self, case: &Case, budget: &mut Budget) -> Result<bool, Stop> {
        for most in growing_below(largest(case)) {
            let nearer = self.shape().capped(case, most);
            if self.allows(&nearer) && self.search(&[nearer], budget)?.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The largest of a case's numbers, or their count if that is more.
fn largest(case: &Case) -> u64 {
    case.iter().copied().fold(case.len() as u64, u64::max)
}

/// Small numbers grow slowly, because one more heap or node may double the work.
fn growing_below(end: u64) -> impl Iterator<Item = u64> {
    let next = |&number: &u64| number.checked_add(1 + number / if number < 64 { 8 } else { 2 });
    iter::successors(Some(1), next).take_while(move |&number| number < end)
}
