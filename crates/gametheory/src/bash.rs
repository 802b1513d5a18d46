//! The Bash game: take 1 to `max_take` stones from one heap; the last stone wins.
//!
//! The closed forms take constant time and are exact on all of `u64`.

use std::ops::RangeInclusive;

use crate::search::Game;

/// The rules. A position is the heap.
///
/// ```
/// use gametheory::{bash, search::Game};
///
/// assert_eq!(bash::Rules { max_take: 3 }.moves(&10), [9, 8, 7]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// The most stones that one move takes.
    pub max_take: u64,
}

impl Game for Rules {
    type Position = u64;

    fn moves(&self, &heap: &u64) -> Vec<u64> {
        (1..=self.max_take.min(heap)).map(|take| heap - take).collect()
    }
}

/// The same game counted upward: raise a total from 0; reaching `target` or more wins.
///
/// A position is the total. Unlike a take, the last raise may overshoot.
///
/// ```
/// use gametheory::{bash, search::Game};
///
/// assert_eq!(bash::Race { target: 5, max_raise: 3 }.moves(&4), [5, 6, 7]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Race {
    /// The total that ends the game.
    pub target: u64,
    /// The most that one move adds.
    pub max_raise: u64,
}

impl Game for Race {
    type Position = u64;

    fn moves(&self, &total: &u64) -> Vec<u64> {
        if total >= self.target {
            return Vec::new();
        }
        (total + 1..=total.saturating_add(self.max_raise)).collect()
    }
}

/// The heap's Grundy value: its remainder modulo `max_take + 1`.
///
/// ```
/// assert_eq!(gametheory::bash::grundy(23, 2), 2);
/// ```
pub fn grundy(heap: u64, max_take: u64) -> u64 {
    max_take.checked_add(1).map_or(heap, |round| heap % round)
}

/// Whether the player to move wins.
///
/// ```
/// assert!(gametheory::bash::first_wins(23, 2));
/// assert!(!gametheory::bash::first_wins(4, 3));
/// ```
pub fn first_wins(heap: u64, max_take: u64) -> bool {
    grundy(heap, max_take) != 0
}

/// The one take that wins, if any does.
///
/// ```
/// assert_eq!(gametheory::bash::winning_take(23, 2), Some(2));
/// ```
pub fn winning_take(heap: u64, max_take: u64) -> Option<u64> {
    Some(grundy(heap, max_take)).filter(|&take| take != 0)
}

/// Every raise that wins a race with `distance` still to go.
///
/// ```
/// use gametheory::bash::winning_raises;
///
/// assert_eq!(winning_raises(3, 5), 3..=5);
/// assert_eq!(winning_raises(4, 2), 1..=1);
/// assert!(winning_raises(3, 2).is_empty());
/// ```
pub fn winning_raises(distance: u64, max_raise: u64) -> RangeInclusive<u64> {
    if (1..=max_raise).contains(&distance) {
        return distance..=max_raise;
    }
    // A raise of 0 is no move, and leaves the range empty.
    let raise = grundy(distance, max_raise);
    raise.max(1)..=raise
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::testing::{Random, assert_matches_search};

    #[test]
    fn bash_moves_match_the_search() {
        for max_take in (0..30).chain([u64::MAX - 1, u64::MAX]) {
            let mut solver = Solver::new(Rules { max_take });
            for heap in 0..200 {
                let moves = winning_take(heap, max_take).map(|take| heap - take);
                assert_matches_search(&mut solver, &heap, first_wins(heap, max_take), moves);
                assert_eq!(solver.grundy(&heap), Ok(grundy(heap, max_take)));
            }
        }
    }

    #[test]
    fn raises_match_the_search() {
        for target in 0..80 {
            for max_raise in 0..30 {
                let mut solver = Solver::new(Race { target, max_raise });
                let raises = winning_raises(target, max_raise);
                assert_matches_search(&mut solver, &0, first_wins(target, max_raise), raises);
            }
        }
    }

    #[test]
    fn huge_heaps_obey_the_rules() {
        let mut random = Random(2);
        for _ in 0..100_000 {
            let (heap, max_take) = (random.wide().max(1), random.wide().max(1));
            let most = heap.min(max_take);
            match winning_take(heap, max_take) {
                Some(take) => assert!(take <= most && !first_wins(heap - take, max_take)),
                None => assert!(first_wins(heap - 1 - random.below(most), max_take)),
            }
        }
    }

    #[test]
    fn a_race_moves_as_the_heap_of_what_is_missing() {
        for target in 1..20_u64 {
            for max_raise in 1..8 {
                for total in 0..30 {
                    let missing = |total| target.saturating_sub(total);
                    let raises = Race { target, max_raise }.moves(&total);
                    let mut left: Vec<u64> = raises.into_iter().map(missing).collect();
                    left.dedup();
                    assert_eq!(left, Rules { max_take: max_raise }.moves(&missing(total)));
                }
            }
        }
    }
}
