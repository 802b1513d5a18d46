//! Chapter 3.

use gametheory::nim;
use gametheory::search::{Game, Solver, Sum};
use itertools::Itertools;

use super::{fibonacci_numbers, taking, two_checks};
use crate::common::page::{Page, numbers};

fn three_heaps(below: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..3).map(|_| 0..below).multi_cartesian_product()
}

fn xor(numbers: &[u64]) -> u64 {
    numbers.iter().fold(0, |xor, number| xor ^ number)
}

#[test]
fn nim_positions_lose_when_the_xor_is_zero() {
    two_checks(Sum(nim::Rules), three_heaps(10), |heaps| xor(heaps) == 0);
    for row in Page::lesson("nim-game").table(&["Case", "In binary", "Answer"]) {
        assert_eq!(numbers(&row[0]).iter().map(|heap| format!("{heap:03b}")).join(" "), row[1]);
    }
}

#[test]
fn the_table_of_mexes_is_a_search() {
    let rules = taking(fibonacci_numbers());
    let mut solver = Solver::new(rules.clone());
    let mut value = |heap: &u64| solver.grundy(heap).unwrap();
    for row in Page::lesson("hdu1848").table(&["Heap", "Can leave", "Their values", "Mex"]) {
        let heap = row[0].parse().unwrap();
        let left = rules.moves(&heap);
        let values = left.iter().map(&mut value).collect();
        let shown = row[1..].iter().map(|cell| numbers(cell)).collect_vec();
        assert_eq!(shown, [left, values, vec![value(&heap)]]);
    }
    let first_break = (10..).find(|heap| value(heap) != value(&(heap - 10)));
    assert_eq!(Page::lesson("hdu1848").between("breaks at heap ", ".").parse().ok(), first_break);
}
