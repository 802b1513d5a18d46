//! Makes cases inside the statement's limits: the small ones, the edge cases and random ones.

use std::iter;

use fastrand::Rng;
use itertools::Itertools;

use crate::{Case, Referee};

/// Random cases end after this many in a row that the statement does not allow.
const MOST_MISSES: usize = 10_000;

impl Referee {
    /// The statement's cases by size. For most problems, take only the first.
    pub fn small_cases(&self) -> impl Iterator<Item = Case> {
        self.shape().small().filter(|case| self.allows(case))
    }

    /// Whether the statement allows no more cases than `most`, as far as a quick count shows.
    pub fn has_at_most(&self, most: usize) -> bool {
        // Listing cases takes time, so a shape with far more is not asked for them.
        if self.shape().count().is_none_or(|count| count > 5 * most as u64) {
            return false;
        }
        let mut listed = self.shape().small();
        let allowed = listed.by_ref().take(5 * most).filter(|case| self.allows(case));
        allowed.take(most + 1).count() <= most && listed.next().is_none()
    }

    /// The cases where formulas break, by size: the ends of each range, and the turning points.
    pub fn edge_cases(&self) -> Vec<Case> {
        let corners = self.shape().extremes();
        let mut cases = corners.last().map_or(Vec::new(), |top| (self.problem.turning_points)(top));
        cases.extend(corners);
        cases.retain(|case| self.allows(case));
        cases.into_iter().unique().sorted_by_key(|case| self.shape().size(case)).collect()
    }

    /// Random cases with numbers up to about `most`. The same seed gives the same ones.
    pub fn random_cases(&self, seed: u64, most: u64) -> impl Iterator<Item = Case> {
        let mut rng = Rng::with_seed(seed);
        iter::from_fn(move || {
            let tries = iter::repeat_with(|| self.random_case(&mut rng, most));
            tries.take(MOST_MISSES).find(|case| self.allows(case))
        })
    }

    fn random_case(&self, rng: &mut Rng, most: u64) -> Case {
        let mut case = self.shape().random(rng, most);
        // In most games nearly every position wins, so make a third lose and a third just miss.
        let kind = rng.u8(0..3);
        if kind > 0 {
            (self.problem.make_losing)(&mut case);
        }
        if kind > 1
            && let Some(first) = case.first_mut()
        {
            *first = if rng.bool() { first.saturating_add(1) } else { first.saturating_sub(1) };
        }
        case
    }
}
