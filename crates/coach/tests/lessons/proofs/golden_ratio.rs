//! Chapter 4.

use gametheory::{fibonacci, wythoff};
use itertools::{Itertools, iproduct};

use super::{fibonacci_numbers, two_checks, wins};
use crate::common::page::{Page, numbers};

/// Ample for numbers as small as these, and independent of the lesson's test in integers.
const PHI: f64 = 1.618_033_988_749_895;

fn marked_pair(gap: u64) -> (u64, u64) {
    ((gap as f64 * PHI) as u64, (gap as f64 * PHI * PHI) as u64)
}

fn is_marked_pair(&(left, right): &(u64, u64)) -> bool {
    marked_pair(left.abs_diff(right)) == (left.min(right), left.max(right))
}

#[test]
fn wythoff_pairs_lose_on_the_two_rays() {
    two_checks(wythoff::Rules, iproduct!(0..45, 0..45), is_marked_pair);
    let mut used = Vec::new();
    for row in Page::lesson("wythoff-game").table(&["Gap", "Smaller heap", "Larger heap"]) {
        let (small, large) = marked_pair(row[0].parse().unwrap());
        assert_eq!(numbers(&row.join(" ")), [large - small, small, large]);
        assert_eq!((0..).find(|number| !used.contains(number)), Some(small));
        used.extend([small, large]);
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
fn the_lesson_counts_the_losing_heaps() {
    let losing = Page::lesson("fibonacci-game").between("when only ", " ").parse();
    assert_eq!(losing, Ok(fibonacci_numbers().len()));
}

#[test]
fn the_takes_from_26_leave_what_the_table_says() {
    let (lesson, sums) = (Page::lesson("fibonacci-game"), zeckendorf_sums());
    for row in lesson.table(&["Take", "Leaves", "New cap", "Marked"]) {
        let (take, cap): (u64, u64) = (row[0].parse().unwrap(), row[2].parse().unwrap());
        assert_eq!(sums[26 - take as usize].iter().rev().join(" + "), row[1]);
        assert_eq!((cap, row[3] == "no"), (2 * take, wins(fibonacci::Rules, (26 - take, cap))));
    }
}
