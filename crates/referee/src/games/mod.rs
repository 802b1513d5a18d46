//! One file a game: its statements, its formula for large cases, and its edges.

mod bash;
mod board;
mod calendar;
mod fibonacci;
mod graph;
mod multiplication;
mod nim;
mod splitting;
mod staircase;
mod subtraction;
mod tree;
mod wythoff;

use std::ops::RangeInclusive;

use crate::Problem;

/// A game's problems, each with the name of its crate, or of its judge and its number there.
type Problems = Vec<(&'static str, Problem)>;

pub const ALL: &[fn() -> Problems] = &[
    bash::problems,
    subtraction::problems,
    board::problems,
    calendar::problems,
    multiplication::problems,
    nim::problems,
    wythoff::problems,
    fibonacci::problems,
    graph::problems,
    splitting::problems,
    tree::problems,
    staircase::problems,
];

const THOUSAND: RangeInclusive<u64> = 1..=1000;
const BILLION: RangeInclusive<u64> = 1..=1_000_000_000;

/// 51Nod's limit on the cases of a run is unconfirmed, and this is within it.
const MOST_CASES_ON_51NOD: u64 = 1000;

/// A problem of the course, and the `others` that have the very same statement.
fn also_called(name: &'static str, others: &[&'static str], problem: fn() -> Problem) -> Problems {
    let others = others.iter().map(|&other| (other, problem().restating(name)));
    [(name, problem())].into_iter().chain(others).collect()
}

fn around(number: u64) -> RangeInclusive<u64> {
    number.saturating_sub(1)..=number + 1
}

fn all_up_to<const MOST: u64>(case: &[u64]) -> bool {
    case.iter().all(|&number| number <= MOST)
}
