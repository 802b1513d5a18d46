//! Chapter 4.

use gametheory::search::Solver;
use gametheory::{fibonacci, wythoff};
use itertools::{Itertools, iproduct};

use crate::page::{Page, numbers};
use crate::{fibonacci_numbers, two_checks};

/// Ample for numbers as small as these, and independent of the lesson's test in integers.
pub const PHI: f64 = 1.618_033_988_749_895;

fn marked_pair(gap: u64) -> (u64, u64) {
    ((gap as f64 * PHI) as u64, (gap as f64 * PHI * PHI) as u64)
}

fn is_marked_pair(&(left, right): &(u64, u64)) -> bool {
    marked_pair(left.abs_diff(right)) == (left.min(right), left.max(right))
}

#[test]
fn wythoff_pairs_lose_on_the_two_rays() {
    two_checks(wythoff::Rules, iproduct!(0..45, 0..45), is_marked_pair);
    for row in Page::lesson("wythoff-game").table(&["Gap", "Smaller heap", "Larger heap"]) {
        let (small, large) = marked_pair(row[0].parse().unwrap());
        assert_eq!(numbers(&row.join(" ")), [large - small, small, large]);
    }
}

#[test]
fn the_entries_below_a_number_are_one_fewer_than_it() {
    let (smaller, larger): (Vec<u64>, Vec<u64>) = (1..500).map(marked_pair).unzip();
    for bound in 1..500 {
        let below = |entries: &[u64]| entries.iter().filter(|&&entry| entry < bound).count() as u64;
        assert_eq!(below(&smaller), (bound as f64 / PHI) as u64);
        assert_eq!(below(&larger), (bound as f64 / PHI / PHI) as u64);
        assert_eq!(below(&smaller) + below(&larger), bound - 1);
    }
}

#[test]
fn an_unmarked_pair_can_reach_the_partner_or_the_pair_of_its_gap() {
    for small in 0..150 {
        let partners = (0..400).filter(|&other| is_marked_pair(&(small, other)));
        let partner = partners.exactly_one().ok().unwrap();
        for large in small..partner {
            assert!(marked_pair(large - small).0 < small, "{small} {large}");
        }
    }
}

#[test]
fn the_test_in_integers_compares_with_phi() {
    for (x, d) in iproduct!(0..400_i64, 0..400) {
        assert_eq!(x * (x - d) <= d * d, x as f64 <= d as f64 * PHI, "{x} {d}");
        assert_eq!(x * (x - d) <= d * d, x * (x - d).max(0) <= d * d, "{x} {d}");
    }
}

/// The terms of each heap below 89, smallest first. Found by trying every set of terms.
fn zeckendorf_sums() -> Vec<Vec<u64>> {
    let list = fibonacci_numbers();
    let sets = (0..9).powerset().filter(|places| places.windows(2).all(|p| p[1] - p[0] > 1));
    let sums = sets.map(|places| places.iter().map(|&place| list[place]).collect_vec());
    sums.sorted_by_key(|terms| terms.iter().sum::<u64>()).collect()
}

#[test]
fn the_next_fibonacci_number_is_within_double_and_the_one_after_is_not() {
    assert!(fibonacci_numbers().windows(3).all(|f| f[1] <= 2 * f[0] && 2 * f[0] < f[2]));
    let losing = Page::lesson("fibonacci-game").between("when only ", " ").parse();
    assert_eq!(losing, Ok(fibonacci_numbers().len()));
}

#[test]
fn every_heap_has_one_zeckendorf_sum_and_it_is_the_greedy_one() {
    let sums = zeckendorf_sums();
    assert!(sums.iter().map(|terms| terms.iter().sum::<u64>()).eq(0..89));
    for (heap, terms) in (0..).zip(&sums) {
        let largest_that_fits = fibonacci_numbers().into_iter().rfind(|&number| number <= heap);
        assert_eq!(terms.last().copied(), largest_that_fits);
    }
}

#[test]
fn a_take_that_leaves_a_marked_position_is_made_of_the_smallest_terms() {
    let sums = zeckendorf_sums();
    for (heap, take) in iproduct!(1..89, 1..89).filter(|(heap, take)| take < heap) {
        if sums[heap - take][0] > 2 * take as u64 {
            assert_eq!([&sums[take][..], &sums[heap - take]].concat(), sums[heap]);
        }
    }
}

#[test]
fn a_position_loses_when_the_cap_is_below_the_smallest_term() {
    let sums = zeckendorf_sums();
    let marked = |&(heap, cap): &(u64, u64)| sums[heap as usize].first().is_none_or(|&t| cap < t);
    two_checks(fibonacci::Rules, iproduct!(0..89, 0..89), marked);
    let mut solver = Solver::new(fibonacci::Rules);
    let losing = (1..89).filter(|&heap| !solver.wins(&(heap, heap - 1)).unwrap());
    assert_eq!(losing.collect_vec(), fibonacci_numbers()[..9]);
}
