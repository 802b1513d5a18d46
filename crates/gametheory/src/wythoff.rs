//! Wythoff's game: take any number from one of two heaps, or the same number from both.
//!
//! The losing pair whose heaps differ by `gap` has `gap * phi`, rounded down, as its smaller heap.
//! Nothing here computes phi, so everything is exact on all of `u64`.

use crate::search::Game;

/// The rules. A position is the two heaps, in either order.
///
/// ```
/// use gametheory::{search::Game, wythoff};
///
/// assert_eq!(wythoff::Rules.moves(&(1, 2)), [(0, 2), (1, 1), (1, 0), (0, 1)]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules;

impl Game for Rules {
    type Position = (u64, u64);

    fn moves(&self, &(left, right): &(u64, u64)) -> Vec<(u64, u64)> {
        let from_left = (1..=left).map(|take| (left - take, right));
        let from_right = (1..=right).map(|take| (left, right - take));
        let from_both = (1..=left.min(right)).map(|take| (left - take, right - take));
        from_left.chain(from_right).chain(from_both).collect()
    }
}

/// Whether the player to move wins, with the heaps in either order.
///
/// Takes constant time.
///
/// ```
/// use gametheory::wythoff::first_wins;
///
/// assert!(first_wins(3, 4));
/// assert!(!first_wins(267_914_295, 165_580_140));
/// ```
pub fn first_wins(left: u64, right: u64) -> bool {
    let (small, gap) = (left.min(right), left.abs_diff(right));
    let losing = at_most_phi_times(small, gap) && !at_most_phi_times(small + 1, gap);
    !losing
}

/// Whether `heap <= gap * phi`, in integers: phi is the root of `x * (x - 1) = 1`.
fn at_most_phi_times(heap: u64, gap: u64) -> bool {
    u128::from(heap) * u128::from(heap.saturating_sub(gap)) <= u128::from(gap).pow(2)
}

/// The losing pair whose heaps differ by `gap`, smaller heap first, if it fits `u64`.
///
/// Takes logarithmic time.
///
/// ```
/// assert_eq!(gametheory::wythoff::losing_pair(4), Some((6, 10)));
/// ```
pub fn losing_pair(gap: u64) -> Option<(u64, u64)> {
    let small = largest(|heap| at_most_phi_times(heap, gap));
    Some((small, small.checked_add(gap)?))
}

/// The positions after each winning move, with the heaps in the order given.
///
/// There are at most three. Takes logarithmic time.
///
/// ```
/// assert_eq!(gametheory::wythoff::winning_moves(2, 2), [(1, 2), (2, 1), (0, 0)]);
/// ```
pub fn winning_moves(left: u64, right: u64) -> Vec<(u64, u64)> {
    let from_left = partner(right).filter(|&less| less < left).map(|less| (less, right));
    let from_right = partner(left).filter(|&less| less < right).map(|less| (left, less));
    let from_both = losing_pair(left.abs_diff(right))
        .and_then(|(small, _)| left.min(right).checked_sub(small))
        .filter(|&take| take > 0)
        .map(|take| (left - take, right - take));
    from_left.into_iter().chain(from_right).chain(from_both).collect()
}

/// The one heap that makes a losing pair with `heap`, if it fits `u64`.
fn partner(heap: u64) -> Option<u64> {
    // `heap / phi` rounded down is either the smaller partner, or one less than the gap to the larger.
    let shrunk = largest(|gap| !at_most_phi_times(heap, gap));
    if first_wins(shrunk, heap) { heap.checked_add(shrunk + 1) } else { Some(shrunk) }
}

/// The largest number that passes a test which passes only up to some point; 0 if none does.
fn largest(passes: impl Fn(u64) -> bool) -> u64 {
    (0..64).rev().fold(0, |best, bit| if passes(best | 1 << bit) { best | 1 << bit } else { best })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::testing::{Random, assert_matches_search};

    #[test]
    fn wythoff_moves_match_the_search() {
        let mut solver = Solver::new(Rules);
        for left in 0..100 {
            for right in 0..100 {
                let (wins, moves) = (first_wins(left, right), winning_moves(left, right));
                assert_matches_search(&mut solver, &(left, right), wins, moves);
            }
        }
    }

    /// OEIS A000201 and A001950 (oeis.org, the OEIS Foundation, CC BY-SA 4.0).
    #[test]
    fn losing_pairs_are_the_published_ones() {
        let smaller = [1, 3, 4, 6, 8, 9, 11, 12, 14, 16, 17, 19, 21, 22, 24, 25, 27, 29, 30, 32];
        let larger = [2, 5, 7, 10, 13, 15, 18, 20, 23, 26, 28, 31, 34, 36, 39, 41, 44, 47, 49, 52];
        assert!((1..=20).flat_map(losing_pair).eq(smaller.into_iter().zip(larger)));
    }

    /// Fibonacci numbers come closest to the golden ratio: every second pair of them loses, and
    /// the others lose with one stone less in each heap.
    #[test]
    fn fibonacci_pairs_fall_on_alternate_sides_up_to_the_top() {
        let numbers: Vec<u64> = crate::fibonacci::numbers().collect();
        for (index, pair) in numbers.windows(2).enumerate() {
            assert_eq!(first_wins(pair[0], pair[1]), index % 2 == 1);
            assert_eq!(first_wins(pair[0] - 1, pair[1] - 1), index % 2 == 0);
        }
    }

    #[test]
    fn huge_heaps_obey_the_rules() {
        let mut random = Random(6);
        for _ in 0..20_000 {
            let (left, right) = (random.wide(), random.wide());
            let moves = winning_moves(left, right);
            assert_eq!(first_wins(left, right), !moves.is_empty(), "{left} {right}");
            for (new_left, new_right) in moves {
                let takes = (left - new_left, right - new_right);
                assert!(takes != (0, 0) && (takes.0 == 0 || takes.1 == 0 || takes.0 == takes.1));
                assert!(!first_wins(new_left, new_right));
                assert_eq!(winning_moves(new_left, new_right), []);
            }
        }
        assert_eq!(winning_moves(u64::MAX, u64::MAX).last(), Some(&(0, 0)));
    }
}
