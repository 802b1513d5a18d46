//! Seeded random cases, with enough losing positions to tell programs apart.

use std::iter;
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::formulas::{FIBONACCI, fibonacci_digits, whole_rounds};
use crate::{Case, Game, Problem, Shape};

impl Problem {
    /// Endless cases inside the statement's limits; the same seed gives the same ones.
    pub fn random_cases(&self, seed: u64) -> impl Iterator<Item = Case> + '_ {
        let mut rng = Rng::with_seed(seed);
        iter::repeat_with(move || self.random_case(&mut rng))
            .filter(|case| self.within_limits(case))
    }

    fn random_case(&self, rng: &mut Rng) -> Case {
        let mut case: Case = match &self.shape {
            Shape::Fixed(fields) => fields.iter().map(|(_, range)| number(rng, range)).collect(),
            Shape::Heaps { count, size } => {
                (0..short_number(rng, count)).map(|_| number(rng, size)).collect()
            }
        };
        // In most games nearly every position wins, so make a third lose and a third just miss.
        let kind = rng.u8(0..3);
        if kind > 0 {
            make_losing(self.game, &mut case);
        }
        if kind > 1 {
            case[0] = if rng.bool() { case[0] + 1 } else { case[0].saturating_sub(1) };
        }
        case
    }
}

fn number(rng: &mut Rng, range: &RangeInclusive<u64>) -> u64 {
    if rng.bool() { rng.u64(range.clone()) } else { short_number(rng, range) }
}

/// Every length in bits is as likely as any other.
fn short_number(rng: &mut Rng, range: &RangeInclusive<u64>) -> u64 {
    let span = range.end() - range.start();
    let shift = rng.u32(0..=span.max(1).ilog2());
    range.start() + rng.u64(0..=span >> shift)
}

/// Moves to a losing position of about the same size, in the games where those are rare.
fn make_losing(game: Game, case: &mut [u64]) {
    match (game, case) {
        (Game::Bash | Game::Race, [heap, most]) => *heap = whole_rounds(*heap, *most),
        (Game::Nim, [first, rest @ ..]) => *first = rest.iter().fold(0, |xor, heap| xor ^ heap),
        (Game::Wythoff, [left, right]) => {
            let digits = fibonacci_digits(*left);
            let partner = if digits.trailing_zeros() % 2 == 1 { digits >> 1 } else { digits << 1 };
            let terms = FIBONACCI.iter().enumerate().filter(|(place, _)| partner >> place & 1 == 1);
            *right = terms.map(|(_, term)| term).sum();
        }
        (Game::Fibonacci, [heap]) => {
            *heap = FIBONACCI[FIBONACCI.partition_point(|term| term < heap)]
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::PROBLEMS;

    #[test]
    fn no_one_answer_fits_nine_in_ten_random_cases() {
        for problem in PROBLEMS {
            let cases = problem.random_cases(1).take(1000).collect_vec();
            let commonest = problem.answers(&cases).into_iter().counts().into_values().max();
            assert!(commonest < Some(900), "{}: {commonest:?}", problem.name);
        }
    }
}
