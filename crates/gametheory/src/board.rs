//! The board game: a coin steps left, down or both from the top right corner; no move loses.
//!
//! A position is the part of the board that the coin can still reach, `(rows, columns)`, with the
//! coin's own cell: both are at least 1. The closed forms take constant time.

use crate::search::Game;

/// The rules.
///
/// ```
/// use gametheory::{board, search::Game};
///
/// assert_eq!(board::Rules.moves(&(5, 3)), [(5, 2), (4, 3), (4, 2)]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules;

impl Game for Rules {
    type Position = (u64, u64);

    fn moves(&self, &(rows, columns): &(u64, u64)) -> Vec<(u64, u64)> {
        let steps = [(0, 1), (1, 0), (1, 1)];
        let on_board = steps.iter().filter(|&&(down, left)| down < rows && left < columns);
        on_board.map(|(down, left)| (rows - down, columns - left)).collect()
    }
}

/// Whether the player to move wins: unless both sides are odd.
///
/// ```
/// assert!(!gametheory::board::first_wins(5, 3));
/// ```
pub fn first_wins(rows: u64, columns: u64) -> bool {
    rows % 2 == 0 || columns % 2 == 0
}

/// The position after the one move that wins, if any does.
///
/// ```
/// assert_eq!(gametheory::board::winning_move(5, 4), Some((5, 3)));
/// ```
pub fn winning_move(rows: u64, columns: u64) -> Option<(u64, u64)> {
    let down_to_odd = |side: u64| side.checked_sub(1 - side % 2);
    down_to_odd(rows).zip(down_to_odd(columns)).filter(|&next| next != (rows, columns))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::testing::{Random, assert_matches_search};

    #[test]
    fn board_moves_match_the_search() {
        let mut solver = Solver::new(Rules);
        for rows in 1..100 {
            for columns in 1..100 {
                let (wins, moves) = (first_wins(rows, columns), winning_move(rows, columns));
                assert_matches_search(&mut solver, &(rows, columns), wins, moves);
            }
        }
    }

    #[test]
    fn huge_boards_obey_the_rules() {
        let mut random = Random(4);
        for _ in 0..100_000 {
            let (rows, columns) = (random.wide().max(1), random.wide().max(1));
            let mut winning = Rules.moves(&(rows, columns));
            winning.retain(|&(rows, columns)| !first_wins(rows, columns));
            assert_eq!(first_wins(rows, columns), !winning.is_empty());
            assert_eq!(Vec::from_iter(winning_move(rows, columns)), winning);
        }
    }
}
