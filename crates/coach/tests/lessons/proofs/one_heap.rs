//! The course page, and chapter 1.

use gametheory::search::Game;
use itertools::Itertools;

use super::{result, taking, two_checks, wins};
use crate::common::page::{Page, numbers};

#[test]
fn the_courses_first_table_is_a_search() {
    for row in Page::course().table(&["Stones", "Can leave", "So it is"]) {
        let heap = row[0].parse().unwrap();
        assert_eq!(numbers(&row[1]), taking([1, 2]).moves(&heap));
        assert_eq!(row[2], result(wins(taking([1, 2]), heap)));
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
