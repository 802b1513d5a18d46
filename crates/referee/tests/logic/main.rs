//! Problems are stated as in a `rules.rs`. Rules that never return end the process, so `coach`'s
//! tests try those.

mod answers;
mod budget;
mod making;
mod slips;
mod two_checks;

use std::fmt::Debug;

use gametheory::search::{Partisan, Player, Scored};
use layout::{Framing, Shape};

use referee::{Answer, Problem, Statement, Stop, catching};

fn statement<S: Shape + 'static, P: Debug + 'static>(shape: S) -> Statement<S, P> {
    Statement::new(shape, Framing::ToEnd, Answer::Winner("A", "B"))
}

/// The judge's output. As in a command, the rules are first tested for slips.
fn output(problem: impl Into<Problem>, input: &str) -> Result<String, Stop> {
    let referee = problem.into().named("mine");
    catching(|| {
        referee.test()?;
        referee.output(&referee.format.parse(input).unwrap())
    })?
}

/// Take one stone for 1 point, or two for 3.
struct Points;

impl Scored for Points {
    type Position = u64;

    fn moves(&self, &heap: &u64) -> Vec<(i64, u64)> {
        (1..=heap.min(2)).map(|take| (2 * take as i64 - 1, heap - take)).collect()
    }
}

/// The first player takes two stones, and the second takes one.
struct TwoAndOne;

impl Partisan for TwoAndOne {
    type Position = u64;

    fn moves(&self, player: Player, &heap: &u64) -> Vec<u64> {
        Vec::from_iter(heap.checked_sub(if player == Player::First { 2 } else { 1 }))
    }
}
