//! What the tests of all games share.

use std::fmt::Debug;

use crate::search::{Game, Solver};

/// Seeded numbers (SplitMix64), so that a failure repeats.
pub struct Random(pub u64);

impl Random {
    pub fn any(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, end: u64) -> u64 {
        self.any() % end
    }

    /// A number of any length in bits, or one as close to the top of `u64`.
    pub fn wide(&mut self) -> u64 {
        let number = self.any() >> self.below(64);
        if self.below(2) == 0 { number } else { u64::MAX - number }
    }
}

/// Holds a closed form's winner and its whole set of winning moves against the search.
pub fn assert_matches_search<G: Game>(
    solver: &mut Solver<G>,
    position: &G::Position,
    wins: bool,
    moves: impl IntoIterator<Item = G::Position>,
) where
    G::Position: Ord + Debug,
{
    let mut claimed: Vec<_> = moves.into_iter().collect();
    let mut searched = solver.winning_moves(position).unwrap();
    claimed.sort();
    searched.sort();
    assert_eq!(claimed, searched, "winning moves from {position:?}");
    assert_eq!(Ok(wins), solver.wins(position), "winner of {position:?}");
}

/// Every list of three heaps below `end`.
pub fn three_heaps(end: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..end.pow(3)).map(move |code| vec![code % end, code / end % end, code / end / end])
}

/// The heaps that a move `(index, take)` leaves.
pub fn after_take(heaps: &[u64], (index, take): (usize, u64)) -> Vec<u64> {
    let mut heaps = heaps.to_vec();
    heaps[index] -= take;
    heaps
}

/// A game given as each position's list of moves.
#[derive(Clone)]
pub struct Graph(pub Vec<Vec<usize>>);

impl Graph {
    /// Each position has a move to about half of the lower ones.
    pub fn random(random: &mut Random, positions: usize) -> Self {
        let moves = |from| (0..from).filter(|_| random.below(2) == 0).collect();
        Graph((0..positions).map(moves).collect())
    }
}

impl Game for Graph {
    type Position = usize;

    fn moves(&self, &position: &usize) -> Vec<usize> {
        self.0[position].clone()
    }
}
