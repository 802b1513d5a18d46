//! Makes cases inside the statement's limits: the small ones, the edges and random ones.

use std::iter;
use std::time::{Duration, Instant};

use fastrand::Rng;
use itertools::Itertools;

use crate::{Case, Referee};

/// Random cases end after this many in a row that the statement does not allow.
const MOST_MISSES: usize = 10_000;
const LONGEST_COUNT: Duration = Duration::from_secs(1);

impl Referee {
    /// The statement's cases by size. For most problems, take only the first.
    pub fn small_cases(&self) -> impl Iterator<Item = Case> {
        self.shape().small().filter(|case| self.allows(case))
    }

    /// Whether the statement allows no more cases than `most`, as far as a quick count shows.
    pub fn has_at_most(&self, most: usize) -> bool {
        // Listing small cases can be slow, so a shape with large edges is not asked for them.
        let is_large = |case: &Case| case.len() > 20 || case.iter().any(|&n| n > most as u64);
        if self.shape().edges().iter().any(is_large) {
            return false;
        }
        let (start, mut listed) = (Instant::now(), self.shape().small());
        let in_time =
            listed.by_ref().take(5 * most).take_while(|_| start.elapsed() < LONGEST_COUNT);
        let allowed = in_time.filter(|case| self.allows(case));
        allowed.take(most + 1).count() <= most && listed.next().is_none()
    }

    /// The cases where formulas break, by size: the ends of each range, and the turning points.
    pub fn edge_cases(&self) -> Vec<Case> {
        let corners = self.shape().edges();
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::{all, find};

    #[test]
    fn no_one_answer_fits_nine_in_ten_random_cases() {
        for referee in all() {
            let most = referee.reach().unwrap().map_or(u64::MAX, |reach| reach.number);
            // One at a time: large cases would use up the memory budget, which all tests share.
            let outputs =
                referee.random_cases(1, most).map(|case| referee.output(&[case]).unwrap());
            let output: String = outputs.take(1000).collect();
            let counts = output.lines().counts().into_values().collect_vec();
            let all: usize = counts.iter().sum();
            assert!(counts.iter().all(|count| 10 * count < 9 * all), "{}", referee.name);
        }
    }

    #[test]
    fn small_cases_are_distinct_and_in_order() {
        for referee in all() {
            let cases = referee.small_cases().take(5000).collect_vec();
            assert!(cases.iter().all_unique(), "{}", referee.name);
            assert!(cases.is_sorted_by_key(|case| referee.shape().size(case)), "{}", referee.name);
        }
    }

    #[test]
    fn no_small_case_is_left_out() {
        let count = |name| find(name).unwrap().small_cases().count();
        assert_eq!(count("hdu1847"), 1000);
        assert_eq!(count("hdu2188"), 9999 * 10);
        let cards = find("hdu1847").unwrap();
        assert!(cards.has_at_most(1000) && !cards.has_at_most(999));
        // 101 years with 25 leap days, and 308 days of 2001.
        assert_eq!(count("hdu1079"), 101 * 365 + 25 + 308);
        // A list of cells of size n is one of the 2^(n - 1) ways to cut n into parts.
        let cells = find("hdu1849").unwrap();
        assert_eq!(
            cells.small_cases().take_while(|case| cells.shape().size(case) <= 10).count(),
            1023
        );
    }
}
