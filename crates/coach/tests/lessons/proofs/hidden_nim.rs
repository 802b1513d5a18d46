//! Chapter 6.

use gametheory::search::{Game, Misere, Play, Solver, Sum};
use gametheory::{nim, tree};
use itertools::Itertools;

use super::wins;
use crate::common::page::{Page, numbers};

#[derive(Clone)]
pub struct Stairs;

impl Game for Stairs {
    type Position = Vec<u64>;

    fn moves(&self, stairs: &Vec<u64>) -> Vec<Vec<u64>> {
        let mut moves = Vec::new();
        for from in 1..stairs.len() {
            let mut next = stairs.clone();
            while next[from] > 0 {
                next[from] -= 1;
                next[from - 1] += 1;
                moves.push(next.clone());
            }
        }
        moves
    }
}

fn four_heaps() -> impl Iterator<Item = Vec<u64>> {
    (0..4).map(|_| 0..6).multi_cartesian_product()
}

#[test]
fn the_table_of_trees_is_a_search_and_a_stalk_adds_one() {
    let (lesson, mut solver) = (Page::lesson("tree-game"), Solver::new(tree::Rules));
    for row in lesson.table(&["Edges", "Shape", "Value"]) {
        let edges = numbers(&row[0]).into_iter().map(|node| node as usize).tuples().collect_vec();
        assert_eq!(solver.grundy(&edges), Ok(row[2].parse().unwrap()));
    }
    for parents in (1..=6).map(|last| 1..=last).multi_cartesian_product() {
        let edges = parents.into_iter().zip(2..).collect_vec();
        let raised = edges.iter().map(|(parent, child)| (parent + 1, child + 1));
        let on_a_stalk = [(1, 2)].into_iter().chain(raised).collect_vec();
        assert_eq!(solver.grundy(&on_a_stalk).unwrap(), solver.grundy(&edges).unwrap() + 1);
    }
}

#[test]
fn misere_nim_differs_from_nim_only_where_no_heap_is_large() {
    let mut solver = Solver::new(Misere(Sum(nim::Rules)));
    for heaps in four_heaps() {
        let marked = match heaps.iter().any(|&heap| heap >= 2) {
            true => heaps[0] ^ heaps[1] ^ heaps[2] ^ heaps[3] == 0,
            false => heaps.iter().sum::<u64>() % 2 == 1,
        };
        assert_eq!(solver.wins(&Play::At(heaps)), Ok(!marked));
    }
    for row in Page::lesson("misere-nim").table(&["Case", "In Nim, John", "Answer"]) {
        assert_eq!(row[1] == "wins", wins(Sum(nim::Rules), numbers(&row[0])));
    }
}
