//! Wythoff's game.
//!
//! In Fibonacci digits, the smaller heap of a losing pair ends in an even number of zeros, and the
//! larger is the same with one more.

use gametheory::wythoff::Rules;
use itertools::Itertools;

use super::fibonacci::{FIBONACCI, fibonacci_digits};
use super::{Problems, all_up_to};
use crate::Answer::Winner;
use crate::Framing::ToEnd;
use crate::shapes::Numbers;
use crate::{Case, Statement};

pub fn problems() -> Problems {
    let heap = ("heap", 1..=1_000_000_000_000_000_000);
    let problem = Statement::new(Numbers([heap.clone(), heap]), ToEnd, Winner("A", "B"))
        .rules(|[left, right]| (Rules, (left, right)))
        .formula(all_up_to::<40>, first_wins)
        .edges(near_the_golden_ratio)
        .losing(|heaps| heaps[1] = partner(heaps[0]));
    vec![("wythoff-game", problem.textbook())]
}

fn first_wins(heaps: &[u64]) -> bool {
    let [small, large] = [heaps[0].min(heaps[1]), heaps[0].max(heaps[1])].map(fibonacci_digits);
    small.trailing_zeros() % 2 == 1 || large != small << 1
}

fn partner(heap: u64) -> u64 {
    let digits = fibonacci_digits(heap);
    let partner = if digits.trailing_zeros() % 2 == 1 { digits >> 1 } else { digits << 1 };
    let terms = FIBONACCI.iter().enumerate().filter(|(place, _)| partner >> place & 1 == 1);
    terms.map(|(_, term)| term).sum()
}

/// Neighbouring Fibonacci numbers come nearest to it, from each side in turn.
fn near_the_golden_ratio(_: &[u64]) -> Vec<Case> {
    let near = |(&small, &large): (&u64, &u64)| {
        [[small, large], [small - 1, large - 1], [large, small], [small + 1, large + 1]]
    };
    FIBONACCI.iter().tuple_windows().flat_map(near).map(Vec::from).collect()
}

#[test]
fn the_formula_matches_the_search() {
    crate::find("wythoff-game").unwrap().assert_formula_matches(20_000, Vec::new());
}
