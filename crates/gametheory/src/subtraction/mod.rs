//! Subtraction games: take a number of stones that is in a given set; the last stone wins.
//!
//! [`Table`] is the plain way to Grundy values, and [`grundy_values`] the fast way to millions of
//! them. For a finite set, [`Periodic`] carries them to the top of `u64`. One heap needs only
//! [`outcomes`]. Takes may come in any order and repeat. A take of 0 would let play go on for ever,
//! and all four panic on one.

mod bulk;
mod outcomes;
mod period;

pub use self::bulk::grundy_values;
pub use self::outcomes::outcomes;
pub use self::period::Periodic;
use crate::mex;
use crate::search::Game;

/// The rules. A position is the heap.
///
/// ```
/// use gametheory::{search::Game, subtraction};
///
/// assert_eq!(subtraction::Rules { takes: vec![1, 3, 4] }.moves(&3), [2, 0]);
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    /// The numbers of stones that a move may take.
    pub takes: Vec<u64>,
}

impl Game for Rules {
    type Position = u64;

    fn moves(&self, heap: &u64) -> Vec<u64> {
        self.takes.iter().filter_map(|&take| heap.checked_sub(take)).collect()
    }
}

/// Grundy values, worked out from heap 0 upward as far as they are asked for.
///
/// Each new heap costs four bytes, and one step for each take.
///
/// ```
/// use gametheory::{fibonacci, subtraction::Table};
///
/// let mut table = Table::new(fibonacci::numbers());
/// assert_eq!([3, 4, 9].map(|heap| table.grundy(heap)), [3, 0, 5]);
/// ```
pub struct Table {
    takes: Vec<u64>,
    values: Vec<u32>,
}

impl Table {
    /// An empty table. Cut an endless set of takes off at the largest heap.
    pub fn new(takes: impl IntoIterator<Item = u64>) -> Self {
        let takes: Vec<u64> = takes.into_iter().collect();
        assert!(!takes.contains(&0), "a take of 0 is no move");
        Table { takes, values: Vec::new() }
    }

    /// The heap's Grundy value: the mex of the values one take away.
    pub fn grundy(&mut self, heap: u64) -> u64 {
        let mut options = Vec::new();
        for next in self.values.len() as u64..=heap {
            let smaller = self.takes.iter().filter_map(|&take| next.checked_sub(take));
            options.clear();
            options.extend(smaller.map(|left| u64::from(self.values[left as usize])));
            self.values.push(mex(&options) as u32);
        }
        u64::from(self.values[heap as usize])
    }
}

/// Every winning move in a sum of heaps, as the index of a heap and the take, in that order.
///
/// `grundy` gives one heap's value; it is called about once for each heap and take. A winning move
/// may raise that value, as the second one here does.
///
/// ```
/// use gametheory::subtraction::{Table, winning_moves};
///
/// let mut table = Table::new([1, 3, 4]);
/// assert_eq!(winning_moves(&[1, 3, 4], &[1, 2], |heap| table.grundy(heap)), [(0, 1), (1, 1)]);
/// ```
pub fn winning_moves(
    takes: &[u64],
    heaps: &[u64],
    mut grundy: impl FnMut(u64) -> u64,
) -> Vec<(usize, u64)> {
    let xor = heaps.iter().fold(0, |xor, &heap| xor ^ grundy(heap));
    let mut moves = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        let wanted = grundy(heap) ^ xor;
        let winning = takes.iter().filter(|&&take| take <= heap && grundy(heap - take) == wanted);
        moves.extend(winning.map(|&take| (index, take)));
    }
    moves.sort_unstable();
    moves.dedup();
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Solver, Sum};
    use crate::testing::{after_take, assert_matches_search, three_heaps};
    use crate::{fibonacci, nim};

    /// Every set of takes from 1 to `largest`, the empty one too.
    pub fn small_sets(largest: u64) -> impl Iterator<Item = Vec<u64>> {
        let set =
            move |bits: u64| (1..=largest).filter(|take| bits >> (take - 1) & 1 == 1).collect();
        (0..1 << largest).map(set)
    }

    fn first_values(takes: impl IntoIterator<Item = u64>, heaps: u64) -> Vec<u64> {
        let mut table = Table::new(takes);
        (0..heaps).map(|heap| table.grundy(heap)).collect()
    }

    #[test]
    fn tables_match_the_search() {
        for takes in small_sets(9).chain([vec![4, 1, 4, u64::MAX], (1..=300).collect()]) {
            let mut table = Table::new(takes.clone());
            let mut solver = Solver::new(Rules { takes });
            for heap in (0..400).rev() {
                assert_eq!(Ok(table.grundy(heap)), solver.grundy(&heap));
            }
        }
    }

    #[test]
    fn moves_match_the_search_of_the_literal_sum() {
        for takes in small_sets(5) {
            let mut table = Table::new(takes.clone());
            let mut solver = Solver::new(Sum(Rules { takes: takes.clone() }));
            for heaps in three_heaps(11) {
                let values: Vec<u64> = heaps.iter().map(|&heap| table.grundy(heap)).collect();
                let moves = winning_moves(&takes, &heaps, |heap| table.grundy(heap));
                let moves = moves.into_iter().map(|take| after_take(&heaps, take));
                assert_matches_search(&mut solver, &heaps, nim::first_wins(&values), moves);
            }
        }
    }

    // The sequences below are from oeis.org (the OEIS Foundation, CC BY-SA 4.0).

    #[test]
    fn fibonacci_takes_give_a014588_and_a001581() {
        let values = first_values(fibonacci::numbers(), 103);
        assert_eq!(values[..30], [0, 1, 2, 3, 0, 1, 2, 3, 4, 5].repeat(3));
        let losing =
            [4, 10, 14, 20, 24, 30, 36, 40, 46, 50, 56, 60, 66, 72, 76, 82, 86, 92, 96, 102];
        assert!((1..103).filter(|&heap| values[heap] == 0).eq(losing));
    }

    #[test]
    fn square_takes_give_a014586() {
        let published = [[0, 1, 0, 1, 2].repeat(5), vec![3, 2, 3, 4, 5]].concat();
        assert_eq!(first_values((1..6).map(|root| root * root), 30), published);
    }

    #[test]
    fn factorial_takes_give_a014587_and_only_seem_to_have_period_25() {
        let values = first_values([1, 2, 6, 24, 120, 720, 5040], 5051);
        let start = [0, 1, 2, 0, 1, 2, 3, 0, 1, 2, 0, 1, 2, 3, 0, 1, 2, 0, 1, 2, 3, 0, 1, 2, 3, 0];
        assert_eq!(values[..26], start);
        assert_eq!((25..5051).find(|&heap| values[heap] != values[heap - 25]), Some(5050));
        assert_eq!(values[5050], 4);
    }

    #[test]
    fn a_cut_set_is_another_game() {
        let whole = first_values(fibonacci::numbers(), 2000);
        let cut = first_values(fibonacci::numbers().take_while(|&take| take <= 987), 2000);
        assert_eq!((0..2000).find(|&heap| whole[heap] != cut[heap]), Some(1763));
    }
}
