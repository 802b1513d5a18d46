//! Nim: take any number of stones from one heap; the last stone wins.
//!
//! The closed forms are linear in the number of heaps, and exact on all of `u64`.

use crate::search::Game;

/// The rules of one heap. Nim is their [`Sum`](crate::search::Sum).
///
/// ```
/// use gametheory::{nim, search::{Solver, Sum}};
///
/// assert_eq!(Solver::new(Sum(nim::Rules)).wins(&vec![1, 2, 3]), Ok(false));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules;

impl Game for Rules {
    type Position = u64;

    fn moves(&self, &heap: &u64) -> Vec<u64> {
        (0..heap).rev().collect()
    }
}

/// The position's Grundy value: the XOR of the heaps.
///
/// ```
/// assert_eq!(gametheory::nim::grundy(&[5, 7, 9]), 11);
/// ```
pub fn grundy(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |xor, heap| xor ^ heap)
}

/// Whether the player to move wins.
///
/// ```
/// assert!(!gametheory::nim::first_wins(&[1, 2, 3]));
/// ```
pub fn first_wins(heaps: &[u64]) -> bool {
    grundy(heaps) != 0
}

/// Every winning move, as the index of a heap and the stones to take from it.
///
/// ```
/// assert_eq!(gametheory::nim::winning_moves(&[5, 7, 9]), [(2, 7)]);
/// ```
pub fn winning_moves(heaps: &[u64]) -> Vec<(usize, u64)> {
    let xor = grundy(heaps);
    let mut moves = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        // Only this size makes the XOR 0, and a heap can only shrink.
        let left = heap ^ xor;
        if left < heap {
            moves.push((index, heap - left));
        }
    }
    moves
}

/// Whether the player to move wins when the last stone loses. With no stones, that player has won.
///
/// ```
/// use gametheory::nim::first_wins_misere;
///
/// assert!(first_wins_misere(&[1, 1]) && !first_wins_misere(&[2, 2]));
/// ```
pub fn first_wins_misere(heaps: &[u64]) -> bool {
    if heaps.iter().any(|&heap| heap > 1) { first_wins(heaps) } else { !first_wins(heaps) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Misere, Play, Solver, Sum};
    use crate::testing::{Random, after_take, assert_matches_search, three_heaps};

    #[test]
    fn nim_moves_match_the_search_of_the_literal_sum() {
        let mut solver = Solver::new(Sum(Rules));
        let four_heaps = three_heaps(6).map(|heaps| [heaps, vec![5]].concat());
        for heaps in three_heaps(17).chain(four_heaps).chain([vec![], vec![0], vec![9]]) {
            let moves = winning_moves(&heaps).into_iter().map(|take| after_take(&heaps, take));
            assert_matches_search(&mut solver, &heaps, first_wins(&heaps), moves);
            assert_eq!(solver.grundy(&heaps), Ok(grundy(&heaps)));
        }
    }

    #[test]
    fn misere_nim_matches_the_search() {
        let mut solver = Solver::new(Misere(Sum(Rules)));
        for heaps in three_heaps(8).flat_map(|heaps| [[&heaps[..], &[1]].concat(), heaps]) {
            assert_eq!(Ok(first_wins_misere(&heaps)), solver.wins(&Play::At(heaps)));
        }
    }

    #[test]
    fn winning_moves_on_huge_heaps_even_out_every_binary_column() {
        let is_even = |heaps: &[u64]| {
            (0..64).all(|bit| heaps.iter().filter(|&heap| heap >> bit & 1 == 1).count() % 2 == 0)
        };
        let mut random = Random(3);
        for _ in 0..10_000 {
            let heaps: Vec<u64> = (0..random.below(6)).map(|_| random.wide()).collect();
            let moves = winning_moves(&heaps);
            assert_eq!(moves.is_empty(), is_even(&heaps));
            assert_eq!(moves.is_empty(), !first_wins(&heaps));
            assert!(moves.into_iter().all(|take| is_even(&after_take(&heaps, take))));
        }
    }
}
