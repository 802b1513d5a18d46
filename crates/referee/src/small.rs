//! Every case of a problem, the smallest first.

use std::ops::RangeInclusive;

use gametheory::calendar::LAST_DAY;
use itertools::Itertools;

use crate::{Case, Game, Problem, Shape};

impl Problem {
    /// How large a case is: the sum of its numbers, and one more for each. A date is the smaller
    /// the nearer it is to the end of the game.
    pub fn size(&self, case: &[u64]) -> u128 {
        if let (Game::Calendar, &[year, month, day]) = (self.game, case) {
            let place = |(year, month, day): (u64, u64, u64)| {
                (u128::from(year) * 12 + u128::from(month)) * 31 + u128::from(day)
            };
            return place(LAST_DAY).saturating_sub(place((year, month, day)));
        }
        case.iter().map(|&number| u128::from(number) + 1).sum()
    }

    /// The statement's whole domain by [`size`](Self::size). For most problems, take only the first.
    pub fn small_cases(&self) -> Box<dyn Iterator<Item = Case> + Send + '_> {
        match &self.shape {
            Shape::Fixed(fields) => {
                let ranges: Vec<_> = fields.iter().map(|(_, range)| range.clone()).collect();
                if self.game == Game::Calendar {
                    let dates = ranges.into_iter().map(Iterator::rev).multi_cartesian_product();
                    return Box::new(dates.filter(|date| self.within_limits(date)));
                }
                Box::new(sums(&ranges).flat_map(move |sum| with_sum(&ranges, sum)))
            }
            Shape::Heaps { count, size } => Box::new((1..).flat_map(move |total| {
                (*count.start()..=total.min(*count.end())).flat_map(move |heaps| {
                    with_sum(&vec![size.clone(); heaps as usize], total - heaps)
                })
            })),
        }
    }
}

/// What one number from each range can add up to.
fn sums(ranges: &[RangeInclusive<u64>]) -> RangeInclusive<u64> {
    ranges.iter().map(RangeInclusive::start).sum()..=ranges.iter().map(RangeInclusive::end).sum()
}

/// Every choice of one number from each range that adds up to `sum`.
fn with_sum(ranges: &[RangeInclusive<u64>], sum: u64) -> Vec<Case> {
    if !sums(ranges).contains(&sum) {
        return Vec::new();
    }
    let Some((last, before)) = ranges.split_last() else { return vec![Vec::new()] };
    let (least, most) = sums(before).into_inner();
    let mut cases = Vec::new();
    for number in
        (sum.saturating_sub(most).max(*last.start())..=(sum - least).min(*last.end())).rev()
    {
        for mut case in with_sum(before, sum - number) {
            case.push(number);
            cases.push(case);
        }
    }
    cases
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PROBLEMS, find};

    #[test]
    fn small_cases_are_allowed_distinct_and_in_order() {
        for problem in PROBLEMS {
            let cases: Vec<Case> = problem.small_cases().take(5000).collect();
            assert!(cases.iter().all(|case| problem.within_limits(case)), "{}", problem.name);
            assert!(cases.iter().all_unique() && cases.is_sorted_by_key(|case| problem.size(case)));
        }
    }

    #[test]
    fn no_small_case_is_left_out() {
        let count = |name| find(name).unwrap().small_cases().count();
        assert_eq!(count("hdu1847"), 1000);
        assert_eq!(count("hdu2188"), 9999 * 10);
        // 101 years with 25 leap days, and 308 days of 2001.
        assert_eq!(count("hdu1079"), 101 * 365 + 25 + 308);
        // A list of cells of size n is one of the 2^(n - 1) ways to cut n into parts.
        let cells = find("hdu1849").unwrap();
        assert_eq!(cells.small_cases().take_while(|case| cells.size(case) <= 10).count(), 1023);
    }
}
