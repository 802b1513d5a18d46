//! Makes a failing input smaller, a step at a time, for as long as it still fails.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use anyhow::Result;
use referee::Case;

use super::trial::{Attempt, Trial};

/// Each step of shrinking a time-out takes the whole time limit, so there has to be an end.
const LONGEST_SHRINK: Duration = Duration::from_secs(10);

/// Leaves out every case that the failure does not need. Earlier cases are the last to go.
pub fn fewer_cases(trial: &Trial, failure: Attempt) -> Result<Attempt> {
    let mut shrinker = Shrinker::new(trial, failure);
    shrinker.leave_out(|cases| cases)?;
    Ok(shrinker.best)
}

/// Leaves out heaps and lowers numbers, until no step helps.
pub fn smaller_numbers(trial: &Trial, failure: Attempt) -> Result<Attempt> {
    let mut shrinker = Shrinker::new(trial, failure);
    let mut before = Vec::new();
    while before != shrinker.best.cases {
        before = shrinker.best.cases.clone();
        for index in 0..before.len() {
            // This takes few runs however many heaps there are, so it comes before time runs out.
            shrinker.lower_together(index)?;
            shrinker.leave_out(|cases| &mut cases[index])?;
            shrinker.lower_each(index)?;
        }
        // A fault may need one case to be longer than the next, so that neither can shrink alone.
        shrinker.offer(|cases| cases.iter_mut().for_each(|case| _ = case.pop()))?;
        shrinker.leave_out(|cases| cases)?;
    }
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    trial: &'a Trial,
    best: Attempt,
    start: Instant,
    /// The hash of each input that was run. Among equal items, many changes give the same input.
    tried: HashSet<u64>,
}

impl<'a> Shrinker<'a> {
    fn new(trial: &'a Trial, best: Attempt) -> Self {
        Self { trial, best, start: Instant::now(), tried: HashSet::new() }
    }

    /// Keeps `change` if it gives a smaller input that the statement allows and that still fails.
    fn offer(&mut self, change: impl FnOnce(&mut Vec<Case>)) -> Result<()> {
        if self.start.elapsed() > LONGEST_SHRINK {
            return Ok(());
        }
        let mut cases = self.best.cases.clone();
        change(&mut cases);
        let allowed = cases.iter().all(|case| self.trial.referee.within_limits(case));
        let smaller = self.trial.size(&cases) < self.trial.size(&self.best.cases);
        let hash = self.tried.hasher().hash_one(&cases);
        if !cases.is_empty() && allowed && smaller && self.tried.insert(hash) {
            let attempt = self.trial.attempt(cases)?;
            if !attempt.outcome.passed() {
                self.best = attempt;
            }
        }
        Ok(())
    }

    /// Leaves out halves of a list, then quarters, and so on down to single items.
    fn leave_out<T>(&mut self, list: impl Fn(&mut Vec<Case>) -> &mut Vec<T>) -> Result<()> {
        for length in halvings(list(&mut self.best.cases).len() as u64) {
            let length = length as usize;
            for start in (0..list(&mut self.best.cases).len()).step_by(length).rev() {
                self.offer(|cases| {
                    let list = list(cases);
                    list.drain(start..list.len().min(start + length));
                })?;
            }
        }
        Ok(())
    }

    /// Lowers all of one case's numbers at once: to a cap, or by the same step.
    fn lower_together(&mut self, index: usize) -> Result<()> {
        for step in self.steps(index).chain([0]) {
            self.offer(|cases| cases[index].iter_mut().for_each(|n| *n = step.min(*n)))?;
            self.offer(|cases| {
                cases[index].iter_mut().filter(|n| **n > step).for_each(|n| *n -= step);
            })?;
        }
        Ok(())
    }

    fn lower_each(&mut self, index: usize) -> Result<()> {
        for step in self.steps(index) {
            for place in 0..self.best.cases[index].len() {
                self.offer(|cases| cases[index][place] = cases[index][place].saturating_sub(step))?;
            }
        }
        Ok(())
    }

    /// Ever smaller steps by which to lower one case's numbers.
    fn steps(&self, index: usize) -> impl Iterator<Item = u64> + use<> {
        halvings(self.best.cases[index].iter().copied().max().unwrap_or(0))
    }
}

/// The powers of two up to `most`, the largest first.
fn halvings(most: u64) -> impl Iterator<Item = u64> {
    (0..64).rev().map(|power| 1 << power).filter(move |&step| step <= most)
}
