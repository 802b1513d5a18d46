//! Nim. Its heaps are searched as their literal product, so that the XOR rule is not assumed.

mod misere_view;
mod view;

use gametheory::nim::Rules;
use gametheory::search::{Game, Sum};
use layout::Framing::{self, Counted, OneCase, ToEnd, UntilZeros};
use layout::Heaps;
use referee::Answer::{self, Moves, Winner};
use referee::{Problem, Statement};

use crate::{BILLION, Problems, THOUSAND, also_called, lesson, restated, textbook};

pub fn problems() -> Problems {
    let first_wins = |heaps: &[u64]| winning_moves(heaps) > 0;
    let plain = |framing| {
        let problem = nim(Heaps { count: THOUSAND, size: BILLION }, framing, Winner("A", "B"));
        problem
            .formula(is_small, first_wins)
            .with_quirk(|quirks| quirks.has_one_number_a_line = true)
    };
    let long = nim(Heaps { count: 1..=200_000, size: BILLION }, Counted, Winner("first", "second"));
    let long = long.total_at_most(200_000, |heaps| heaps.len() as u64);
    let pieces = Heaps { count: THOUSAND, size: 0..=1000 };
    let pieces = nim(pieces, UntilZeros, Winner("Rabbit Win!", "Grass Win!"));
    let festival = Heaps { count: 2..=100, size: 1..=1_000_000 };
    let festival = nim(festival, UntilZeros, Moves(|_, moves| vec![moves.len().to_string()]));
    let festival = festival.formula_text(is_small, |heaps| winning_moves(heaps).to_string());
    let mut problems = vec![
        lesson("nim-game", textbook(plain(ToEnd)), view::HEAPS),
        restated("nim-game", "51nod1069", plain(OneCase), view::HEAPS),
        restated("nim-game", "cses1730", long.formula(is_small, first_wins), view::HEAPS),
        lesson("hdu1849", pieces.formula(is_small, first_wins), view::PIECES),
        lesson("hdu1850", festival, view::HEAPS),
    ];
    problems.extend(also_called("misere-nim", &["hdu1907", "poj3480"], misere, misere_view::STYLE));
    problems
}

fn misere() -> Problem {
    let first_wins = |heaps: &[u64]| match heaps.iter().max() {
        Some(1) => heaps.iter().sum::<u64>() % 2 == 0,
        _ => winning_moves(heaps) > 0,
    };
    Statement::new(Heaps { count: 1..=47, size: 1..=4747 }, Counted, Winner("John", "Brother"))
        .rules(|heaps| (SpareTheLast, heaps))
        .cases_at_most(474)
        .formula(is_small, first_wins)
        .turning_points(|_| {
            (1..=47)
                .flat_map(|count| [vec![1; count], [vec![1; count - 1], vec![2]].concat()])
                .collect()
        })
        .losing(make_losing)
}

/// Misère Nim. Taking the last stone loses at once, so it may as well be forbidden.
#[derive(Clone)]
struct SpareTheLast;

impl Game for SpareTheLast {
    type Position = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>) -> Vec<Vec<u64>> {
        let mut moves = Sum(Rules).moves(heaps);
        moves.retain(|left| left.iter().any(|&heap| heap > 0));
        moves
    }
}

fn make_losing(heaps: &mut [u64]) {
    heaps[0] = heaps[1..].iter().fold(0, |xor, heap| xor ^ heap);
}

fn nim(input: Heaps, framing: Framing, answer: Answer<Vec<u64>, Vec<u64>>) -> Problem {
    Statement::new(input, framing, answer)
        .rules(|heaps| (Sum(Rules), heaps))
        .turning_points(carries)
        .losing(make_losing)
}

fn is_small(heaps: &[u64]) -> bool {
    let largest = if heaps.len() > 4 { 1 } else { 7 };
    heaps.len() <= 8 && heaps.iter().all(|&heap| heap <= largest)
}

/// One move for each heap that has a stone in the highest odd binary column.
fn winning_moves(heaps: &[u64]) -> usize {
    let column = |bit: u32| heaps.iter().filter(|&heap| heap >> bit & 1 == 1).count();
    (0..64).rev().map(column).find(|ones| ones % 2 == 1).unwrap_or(0)
}

fn carries(_: &[u64]) -> Vec<Vec<u64>> {
    let at = |bit: u64| [vec![bit, bit - 1, 2 * bit - 1], vec![bit, bit, bit], vec![bit, 2 * bit]];
    (0..30).map(|power| 1 << power).flat_map(at).collect()
}

#[test]
fn the_formula_matches_the_search() {
    for name in ["nim-game", "hdu1849", "hdu1850", "misere-nim"] {
        crate::tests::assert_formula_matches(name, 2000, Vec::new());
    }
}
