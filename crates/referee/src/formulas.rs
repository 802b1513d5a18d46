//! Answers for cases too large to search, by other methods than the library's where there are any.

use crate::{Game, Takes};

/// 1, 2, 3, 5, 8, ... as far as they fit `u64`.
pub const FIBONACCI: [u64; 92] = {
    let mut numbers = [1; 92];
    let mut index = 1;
    while index < numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index.saturating_sub(2)];
        index += 1;
    }
    numbers
};

/// Whether the first player wins, if the game has a formula.
pub fn first_wins(game: Game, case: &[u64]) -> Option<bool> {
    Some(match (game, case) {
        (Game::Bash | Game::Race, &[heap, most]) => whole_rounds(heap, most) != heap,
        // Binary digits weigh 1 and -1 in turn, modulo 3.
        (Game::Subtraction(Takes::PowersOfTwo), &[heap]) => {
            let even_places = (heap & 0x5555_5555_5555_5555).count_ones();
            even_places % 3 != (heap.count_ones() - even_places) % 3
        }
        (Game::Subtraction(Takes::Only([1, 3, 4])), &[heap]) => {
            b"LWLWWWW"[(heap % 7) as usize] == b'W'
        }
        (Game::Board, &[rows, columns]) => rows.wrapping_mul(columns).is_multiple_of(2),
        (Game::Multiplication, &[mut target]) => {
            while target > 18 {
                target = target.div_ceil(18);
            }
            target <= 9
        }
        (Game::Nim, heaps) => nim_winning_moves(heaps) > 0,
        (Game::Wythoff, &[left, right]) => {
            let (small, large) =
                (fibonacci_digits(left.min(right)), fibonacci_digits(left.max(right)));
            small.trailing_zeros() % 2 == 1 || large != small << 1
        }
        (Game::Fibonacci, &[heap]) => fibonacci_digits(heap).count_ones() > 1,
        _ => return None,
    })
}

/// The most stones of `heap` that go in rounds of `most + 1`.
pub fn whole_rounds(heap: u64, most: u64) -> u64 {
    let round = u128::from(most) + 1;
    (u128::from(heap) / round * round) as u64
}

/// The raises that end a race, or leave whole rounds.
pub fn winning_raises(target: u64, most: u64) -> Vec<u64> {
    let short =
        Some(target - whole_rounds(target, most)).filter(|&raise| 0 < raise && raise < target);
    short.into_iter().chain(target..=most).collect()
}

/// One move for each heap that has a stone in the highest odd binary column.
pub fn nim_winning_moves(heaps: &[u64]) -> usize {
    let column = |bit: u32| heaps.iter().filter(|&heap| heap >> bit & 1 == 1).count();
    (0..64).rev().map(column).find(|ones| ones % 2 == 1).unwrap_or(0)
}

/// Bit `i` says that `FIBONACCI[i]` is in the greedy sum. In a losing Wythoff pair the smaller heap
/// ends in an even number of zeros, and the larger is the same with one more.
pub fn fibonacci_digits(mut number: u64) -> u128 {
    FIBONACCI.iter().rev().fold(0, |digits, &term| {
        let fits = term <= number;
        number -= if fits { term } else { 0 };
        digits << 1 | u128::from(fits)
    })
}
