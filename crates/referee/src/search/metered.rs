//! A solver that pays for what it does, in steps and in memory.

use std::cell::Cell;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::mem;

use gametheory::search::{Game, Scored, Solver, Split};

use crate::budget;
use crate::stop::{self, Stop, shortened};

/// The memory for the positions of a search. The tables that hold them need up to four times that.
pub const MOST_BYTES: usize = 128 << 20;
/// Looking a position up and storing its value costs as much as so many moves.
const STEPS_A_POSITION: u64 = 6;
/// The same for making and dropping a position that holds a `Vec` or a `String`.
const STEPS_AN_ALLOCATION: u64 = 6;
/// A table that is larger than a processor's cache makes every move cost more.
const CACHED_BYTES: usize = 2 << 20;
const STEPS_A_CACHE_MISS: u64 = 2;
/// A long list of moves is paid for in pieces, as it grows.
const MOVES_A_CHARGE: u64 = 1024;
/// A move that leaves more parts than this pays for each.
const FEW_PARTS: usize = 8;

/// Rules that keep to the budget, and say where they panic.
pub struct Metered<G> {
    pub rules: G,
    /// An upper bound on the memory that the solved positions take.
    pub bytes: Cell<usize>,
}

pub fn solver<G: Split<Part: Debug>>(rules: G) -> Solver<Metered<G>> {
    Solver::new(Metered { rules, bytes: Cell::new(0) })
}

impl<G: Split<Part: Debug>> Split for Metered<G> {
    type Part = G::Part;

    fn splits(&self, part: &G::Part, mut leave: impl FnMut(&[G::Part])) {
        let (bytes, mut steps_a_move) = cost(part);
        self.bytes.set(self.bytes.get() + bytes);
        if self.bytes.get() > CACHED_BYTES {
            steps_a_move += STEPS_A_CACHE_MISS;
        }
        let mut moves = 0;
        let counting = |left: &[G::Part]| {
            moves += 1;
            if left.len() > FEW_PARTS {
                budget::charge(left.len() as u64 * steps_a_move);
            }
            if moves % MOVES_A_CHARGE == 0 {
                budget::charge(MOVES_A_CHARGE * steps_a_move);
                if moves as usize * bytes > MOST_BYTES {
                    stop::now(Stop::TooLarge);
                }
            }
            leave(left);
        };
        listed(part, |part| self.rules.splits(part, counting));
        budget::charge(STEPS_A_POSITION + moves % MOVES_A_CHARGE * steps_a_move);
    }
}

/// The same for a search that may keep every move: the one for draws, and the one for scores.
pub struct Kept<G> {
    pub rules: G,
    bytes: Cell<usize>,
}

impl<G> Kept<G> {
    pub fn new(rules: G) -> Self {
        Self { rules, bytes: Cell::new(0) }
    }

    fn paid<P: Debug + Hash, Move>(&self, from: &P, list: impl Fn(&P) -> Vec<Move>) -> Vec<Move> {
        let (moves, (bytes, steps_a_move)) = (listed(from, list), cost(from));
        self.bytes.set(self.bytes.get() + (2 + moves.len()) * bytes);
        if self.bytes.get() > MOST_BYTES {
            stop::now(Stop::TooLarge);
        }
        budget::charge(
            2 * STEPS_A_POSITION + moves.len() as u64 * (steps_a_move + STEPS_A_CACHE_MISS),
        );
        moves
    }
}

impl<G: Game<Position: Debug>> Game for Kept<G> {
    type Position = G::Position;

    fn moves(&self, from: &G::Position) -> Vec<G::Position> {
        self.paid(from, |from| self.rules.moves(from))
    }
}

impl<G: Scored<Position: Debug>> Scored for Kept<G> {
    type Position = G::Position;
    const PLAYS_FOR_THE_LEAD: bool = G::PLAYS_FOR_THE_LEAD;

    fn moves(&self, from: &G::Position) -> Vec<(i64, G::Position)> {
        self.paid(from, |from| self.rules.moves(from))
    }
}

/// Calls the rules. If they panic, the error names the position.
pub fn listed<P: Debug, T>(from: &P, list: impl FnOnce(&P) -> T) -> T {
    stop::blaming(|| format!("at the position {}", shortened(from)), || list(from))
}

/// The bytes that a position takes with its value, and the steps that a move from it costs.
pub fn cost<Part: Hash>(part: &Part) -> (usize, u64) {
    let mut length = HashedBytes(0);
    part.hash(&mut length);
    let (bytes, steps) = (size_of::<(Part, u64)>(), 1 + length.finish() / 32);
    if mem::needs_drop::<Part>() {
        (bytes + length.0, steps + STEPS_AN_ALLOCATION)
    } else {
        (bytes, steps)
    }
}

/// Measures a position of any type, by how much of it there is to hash.
struct HashedBytes(usize);

impl Hasher for HashedBytes {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0 as u64
    }
}

/// The Grundy value of parts that lie side by side.
pub fn grundy<G: Split<Part: Debug>>(solver: &mut Solver<Metered<G>>, parts: &[G::Part]) -> u64 {
    let mut xor = 0;
    for part in parts {
        match solver.grundy_within(part, MOST_BYTES / cost(part).0) {
            Ok(Some(value)) => xor ^= value,
            Ok(None) => stop::now(Stop::TooLarge),
            Err(_) => {
                let position = shortened(solver.repeated().expect("a cycle has a position"));
                stop::now(Stop::Broken(format!(
                    "the rules have a cycle: the position {position} can come back. If the game \
                     allows that, use `with_draws` in place of `rules`"
                )))
            }
        }
    }
    xor
}

/// The Grundy value of any position, from the rules alone. Use it under a [`Budget`](crate::Budget).
pub fn searched<G: Split<Part: Debug>>(rules: G) -> impl FnMut(G::Part) -> u64 {
    let mut solver = solver(rules);
    move |position| grundy(&mut solver, &[position])
}
