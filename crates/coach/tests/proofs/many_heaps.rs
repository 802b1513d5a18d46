//! Chapter 3.

use gametheory::nim;
use gametheory::search::{Game, Solver, Sum};
use itertools::Itertools;

use crate::page::{Page, numbers};
use crate::{fibonacci_numbers, taking, two_checks, wins};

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
fn each_heap_that_shrinks_gives_one_winning_move_and_there_is_no_other() {
    let mut solver = Solver::new(Sum(nim::Rules));
    for heaps in three_heaps(10) {
        let x = xor(&heaps);
        let shrunk = (0..3).filter(|&index| heaps[index] ^ x < heaps[index]).map(|index| {
            let mut next = heaps.clone();
            next[index] ^= x;
            next
        });
        assert_eq!(solver.winning_moves(&heaps), Ok(shrunk.collect()));
    }
}

#[test]
fn two_winning_heaps_may_lose_or_win_together() {
    let rules = taking(fibonacci_numbers());
    assert!(wins(rules.clone(), 1) && wins(rules.clone(), 2));
    assert!(!wins(Sum(rules.clone()), vec![1, 1]) && wins(Sum(rules), vec![1, 2]));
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

#[test]
fn labels_obey_both_rules_of_a_mex_and_so_are_the_values() {
    for part in [taking([1, 2, 3, 5, 8]), taking([1, 3, 4]), taking([2, 4, 7])] {
        let sum = Sum(part.clone());
        let (mut apart, mut together) = (Solver::new(part), Solver::new(sum.clone()));
        let mut label = |heaps: &Vec<u64>| {
            xor(&heaps.iter().map(|heap| apart.grundy(heap).unwrap()).collect_vec())
        };
        for heaps in three_heaps(12) {
            let (here, next) =
                (label(&heaps), sum.moves(&heaps).iter().map(&mut label).collect_vec());
            assert!(!next.contains(&here), "a move keeps the label of {heaps:?}");
            assert!((0..here).all(|smaller| next.contains(&smaller)), "{heaps:?}");
            assert_eq!(together.grundy(&heaps), Ok(here));
        }
    }
}
