//! Fibonacci nim: first take any number of stones but not all, then at most twice the last take.
//!
//! A position is the heap and the cap on the next take; the opening's cap is `heap - 1`. The closed
//! forms take logarithmic time and are exact on all of `u64`.

use std::iter;

use crate::search::Game;

/// The rules. A position is `(heap, cap)`, and a move never leaves a cap above the heap.
///
/// ```
/// use gametheory::{fibonacci, search::Game};
///
/// assert_eq!(fibonacci::Rules.moves(&(5, 2)), [(4, 2), (3, 3)]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules;

impl Game for Rules {
    type Position = (u64, u64);

    fn moves(&self, &(heap, cap): &(u64, u64)) -> Vec<(u64, u64)> {
        let after = |take: u64| (heap - take, take.saturating_mul(2).min(heap - take));
        (1..=cap.min(heap)).map(after).collect()
    }
}

/// The Fibonacci numbers 1, 2, 3, 5, 8, ... as far as they fit `u64`.
///
/// ```
/// assert!(gametheory::fibonacci::numbers().take(5).eq([1, 2, 3, 5, 8]));
/// ```
pub fn numbers() -> impl Iterator<Item = u64> {
    let step = |&(before, last): &(u64, u64)| Some((last, last.checked_add(before)?));
    iter::successors(Some((1, 1)), step).map(|(_, last)| last)
}

/// Whether the first player wins: unless the heap is empty or a Fibonacci number.
///
/// ```
/// use gametheory::fibonacci::first_wins;
///
/// assert!(first_wins(4) && !first_wins(5));
/// ```
pub fn first_wins(heap: u64) -> bool {
    heap > 0 && numbers().find(|&number| number >= heap) != Some(heap)
}

/// The one way to write `heap` as a sum of Fibonacci numbers with no two neighbours, largest first.
///
/// ```
/// assert_eq!(gametheory::fibonacci::zeckendorf(100), [89, 8, 3]);
/// ```
pub fn zeckendorf(mut heap: u64) -> Vec<u64> {
    let candidates: Vec<u64> = numbers().take_while(|&number| number <= heap).collect();
    let mut terms = Vec::new();
    for &number in candidates.iter().rev() {
        if number <= heap {
            terms.push(number);
            heap -= number;
        }
    }
    terms
}

/// Every take of at most `cap` that wins, ascending.
///
/// ```
/// assert_eq!(gametheory::fibonacci::winning_takes(100, 99), [3, 11]);
/// assert_eq!(gametheory::fibonacci::winning_takes(100, 2), []);
/// ```
pub fn winning_takes(heap: u64, cap: u64) -> Vec<u64> {
    let mut terms = zeckendorf(heap);
    let (mut take, mut takes) = (0, Vec::new());
    // Take the smallest few terms, so that the opponent cannot afford the next one.
    while let Some(term) = terms.pop() {
        take += term;
        if take <= cap && terms.last().map_or(true, |&next| next > take.saturating_mul(2)) {
            takes.push(take);
        }
    }
    takes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::testing::{Random, assert_matches_search};

    #[test]
    fn takes_match_the_search_under_every_cap() {
        let mut solver = Solver::new(Rules);
        for heap in 0..160 {
            for cap in 0..=heap + 1 {
                let takes = winning_takes(heap, cap);
                let moves = takes.iter().map(|take| (heap - take, (2 * take).min(heap - take)));
                assert_matches_search(&mut solver, &(heap, cap), !takes.is_empty(), moves);
            }
            assert_eq!(solver.wins(&(heap, heap.saturating_sub(1))), Ok(first_wins(heap)));
        }
    }

    #[test]
    fn zeckendorf_terms_add_up_and_are_no_neighbours() {
        let all: Vec<u64> = numbers().collect();
        assert_eq!(all.last(), Some(&12_200_160_415_121_876_738));
        let mut random = Random(7);
        for heap in (0..10_000).map(|_| random.wide()) {
            let terms = zeckendorf(heap);
            assert_eq!(terms.iter().sum::<u64>(), heap);
            let places: Vec<_> =
                terms.iter().map(|term| all.binary_search(term).unwrap()).collect();
            assert!(places.windows(2).all(|pair| pair[0] >= pair[1] + 2));
        }
    }

    #[test]
    fn huge_heaps_obey_the_rules() {
        let mut random = Random(8);
        let heaps: Vec<u64> = (0..3000).map(|_| random.wide().max(2)).collect();
        for heap in heaps.into_iter().chain(numbers().skip(1)) {
            let takes = winning_takes(heap, heap - 1);
            assert_eq!(first_wins(heap), !takes.is_empty());
            for take in takes.iter().copied().chain([1, 1 + random.below(heap - 1)]) {
                let replies = winning_takes(heap - take, take.saturating_mul(2));
                assert_eq!(replies.is_empty(), takes.contains(&take), "{take} from {heap}");
            }
        }
    }
}
