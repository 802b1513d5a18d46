//! Runs the one job that its argument names, and prints a checksum. `scripts/bench.sh` times it.

// This never reaches a judge's old compiler.
#![allow(clippy::incompatible_msrv)]

use std::hint::black_box;

use gametheory::search::{Solver, Split};
use gametheory::{bash, subtraction};

const LARGEST_HEAP: usize = 1_000_000;
const LARGEST_LASKER_HEAP: usize = 3000;

/// CSES 1729 at its limits: 100 takes. These are scattered from 1 to 1000.
fn takes() -> Vec<u64> {
    black_box((0..100).map(|index| 1 + index * 619 % 1000).collect())
}

fn outcomes_by_loop() -> Vec<bool> {
    let (takes, mut wins) = (takes(), vec![false; LARGEST_HEAP + 1]);
    for heap in 0..=LARGEST_HEAP {
        wins[heap] = takes.iter().any(|&take| take as usize <= heap && !wins[heap - take as usize]);
    }
    wins
}

/// Lasker's Nim: take any number from a heap, or split it in two.
struct Lasker;

impl Split for Lasker {
    type Part = usize;

    fn splits(&self, &heap: &usize, mut leave: impl FnMut(&[usize])) {
        (0..heap).for_each(|left| leave(&[left]));
        (1..=heap / 2).for_each(|left| leave(&[left, heap - left]));
    }
}

fn lasker_by_loop() -> usize {
    let mut values = vec![0; black_box(LARGEST_LASKER_HEAP) + 1];
    for heap in 0..values.len() {
        let mut seen = vec![false; 2 * heap + 2];
        (0..heap).for_each(|left| seen[values[left]] = true);
        (1..=heap / 2).for_each(|left| seen[values[left] ^ values[heap - left]] = true);
        values[heap] = seen.iter().take_while(|&&seen| seen).count();
    }
    values[LARGEST_LASKER_HEAP]
}

fn grundy<G: Split>(rules: G, position: G::Part) -> usize {
    Solver::new(rules).grundy(&position).expect("these games end") as usize
}

fn main() {
    let losing_sum = |wins: Vec<bool>| (0..wins.len()).filter(|&heap| !wins[heap]).sum();
    let checksum: usize = match std::env::args().nth(1).as_deref() {
        Some("outcomes-loop") => losing_sum(outcomes_by_loop()),
        Some("outcomes") => losing_sum(subtraction::outcomes(&takes(), LARGEST_HEAP + 1)),
        Some("lasker-loop") => lasker_by_loop(),
        Some("lasker") => grundy(Lasker, LARGEST_LASKER_HEAP),
        Some("chain") => grundy(bash::Rules { max_take: 1 }, 10_000_000),
        job => panic!("there is no job {job:?}"),
    };
    println!("{checksum}");
}
