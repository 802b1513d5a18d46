//! The course page, and chapter 1.

use gametheory::bash;
use gametheory::search::{Game, Solver};
use itertools::{Itertools, iproduct};

use crate::page::{Page, numbers};
use crate::{result, taking, two_checks, winning_moves, wins};

#[test]
fn the_courses_first_table_is_a_search() {
    for row in Page::course().table(&["Stones", "Can leave", "So it is"]) {
        let heap = row[0].parse().unwrap();
        assert_eq!(numbers(&row[1]), taking([1, 2]).moves(&heap));
        assert_eq!(row[2], result(wins(taking([1, 2]), heap)));
    }
}

#[test]
fn bash_heaps_lose_at_the_multiples() {
    for max_take in 1..12 {
        two_checks(bash::Rules { max_take }, 0..80, |heap| heap % (max_take + 1) == 0);
    }
}

#[test]
fn a_race_moves_as_the_heap_of_what_is_missing() {
    for (target, max_raise, total) in iproduct!(1..20_u64, 1..8, 0..30) {
        let missing = |total| target.saturating_sub(total);
        let raises = bash::Race { target, max_raise }.moves(&total).into_iter().map(missing);
        let takes = bash::Rules { max_take: max_raise }.moves(&missing(total));
        assert_eq!(raises.dedup().collect_vec(), takes);
    }
}

#[test]
fn winning_bids_reach_the_cost_or_are_its_remainder() {
    for (target, max_raise) in iproduct!(1..30, 1..12) {
        let bids = match target % (max_raise + 1) {
            _ if target <= max_raise => (target..=max_raise).collect(),
            0 => vec![],
            remainder => vec![remainder],
        };
        assert_eq!(winning_moves(bash::Race { target, max_raise }, 0), bids);
    }
}

#[test]
fn moves_that_join_no_two_losing_heaps_change_nothing() {
    two_checks(taking((0..10).map(|power| 1 << power)), 0..=1000, |heap| heap % 3 == 0);
    for extra in (4..15).filter(|take| take % 3 != 0).powerset() {
        two_checks(taking([1, 2].into_iter().chain(extra)), 0..30, |heap| heap % 3 == 0);
    }
}

#[test]
fn the_two_windows_of_1_3_4_are_equal_and_prove_its_pattern() {
    let lesson = Page::lesson("take-1-3-4");
    let [first, second] = lesson.table(&["Heaps", "Results"]) else { panic!("two windows") };
    for (row, start) in [(first, 0), (second, 7)] {
        assert_eq!(numbers(&row[0]), (start..start + 4).collect_vec());
        let mut results = (start..start + 4).map(|heap| result(wins(taking([1, 3, 4]), heap)));
        assert_eq!(row[1], results.join(", "));
    }
    assert_eq!(first[1], second[1]);
    two_checks(taking([1, 3, 4]), 0..500, |heap| matches!(heap % 7, 0 | 2));
}

#[test]
fn once_a_window_comes_back_so_does_all_that_follows() {
    for takes in (1..=7).powerset().skip(1) {
        let window = *takes.last().unwrap() as usize;
        let mut solver = Solver::new(taking(takes));
        let values = (0..200).map(|heap| solver.grundy(&heap).unwrap()).collect_vec();
        let results = values.iter().map(|&value| value.min(1)).collect_vec();
        for row in [results, values] {
            let mut pairs = (0..100).flat_map(|late| (0..late).map(move |early| (early, late)));
            let (early, late) =
                pairs.find(|&(a, b)| row[a..][..window] == row[b..][..window]).unwrap();
            assert!(row[early..].starts_with(&row[late..]));
        }
    }
}
