//! A token on a directed graph: who wins from each vertex, and by which moves.

#![allow(non_snake_case)]

use gametheory::search::{Game, Solver};
use itertools::Itertools as _;
use proconio::{input, marker::Usize1};

struct Graph(Vec<Vec<usize>>);

impl Game for Graph {
    type Position = usize;

    fn moves(&self, vertex: &usize) -> Vec<usize> {
        self.0[*vertex].clone()
    }
}

fn main() {
    input! {
        N: usize,
        M: usize,
        edges: [(Usize1, Usize1); M],
    }
    let mut graph = Graph(vec![Vec::new(); N]);
    edges.into_iter().for_each(|(from, to)| graph.0[from].push(to));
    let mut solver = Solver::new(graph);
    for vertex in 0..N {
        let moves = solver.winning_moves(&vertex).unwrap();
        let moves = moves.iter().map(|to| to + 1).sorted().collect_vec();
        println!("{} {moves:?}", solver.grundy(&vertex).unwrap());
    }
}
