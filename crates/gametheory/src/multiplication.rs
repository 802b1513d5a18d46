//! The multiplication game: from 1, multiply by 2 to 9; reaching `target` or more wins.
//!
//! The first move is always made, so it wins a target of 1. The closed forms take logarithmic
//! time and are exact on all of `u64`.

use crate::search::Game;

/// The rules. A position is the product so far; one past the top of `u64` counts as the top.
///
/// ```
/// use gametheory::{multiplication, search::Game};
///
/// let rules = multiplication::Rules { target: 17 };
/// assert_eq!(rules.moves(&3), [6, 9, 12, 15, 18, 21, 24, 27]);
/// assert_eq!(rules.moves(&18), []);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// The product that ends the game.
    pub target: u64,
}

impl Game for Rules {
    type Position = u64;

    fn moves(&self, &product: &u64) -> Vec<u64> {
        if product > 1 && product >= self.target {
            return Vec::new();
        }
        (2..=9).map(|factor| product.saturating_mul(factor)).collect()
    }
}

/// Whether the first player wins.
///
/// ```
/// use gametheory::multiplication::first_wins;
///
/// assert!(first_wins(162) && !first_wins(163));
/// ```
pub fn first_wins(target: u64) -> bool {
    // The winning targets go up to 9, the losing ones to 18, the winning ones to 162, ...
    let mut reach: u64 = 1;
    loop {
        reach = reach.saturating_mul(9);
        if target <= reach {
            return true;
        }
        reach = reach.saturating_mul(2);
        if target <= reach {
            return false;
        }
    }
}

/// Every factor that wins from `product`, ascending. Panics if `product` is 0.
///
/// ```
/// assert_eq!(gametheory::multiplication::winning_factors(1, 40), [3, 4]);
/// ```
pub fn winning_factors(product: u64, target: u64) -> Vec<u64> {
    if product > 1 && product >= target {
        return Vec::new();
    }
    // Going on from `next` is a new game, whose target is `target / next` rounded up.
    let loses = |next: u64| next >= target || !first_wins((target - 1) / next + 1);
    (2..=9).filter(|&factor| loses(product.saturating_mul(factor))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::testing::{Random, assert_matches_search};

    fn assert_factors_match(solver: &mut Solver<Rules>, product: u64, target: u64) {
        let factors = winning_factors(product, target);
        let wins = if product == 1 { first_wins(target) } else { !factors.is_empty() };
        let moves = factors.iter().map(|&factor| product.saturating_mul(factor));
        assert_matches_search(solver, &product, wins, moves);
    }

    #[test]
    fn factors_match_the_search() {
        for target in 1..=400 {
            let mut solver = Solver::new(Rules { target });
            for product in 1..=target + 1 {
                assert_factors_match(&mut solver, product, target);
            }
        }
    }

    #[test]
    fn huge_targets_match_the_search() {
        let mut random = Random(5);
        let last_edge = 18_u64.pow(15);
        let edges = [last_edge / 2, last_edge / 2 + 1, last_edge, last_edge + 1, u64::MAX];
        let targets: Vec<u64> = (0..8).map(|_| random.wide().max(1)).chain(edges).collect();
        for target in targets {
            let mut solver = Solver::new(Rules { target });
            for product in (0..64).map(|doublings| 1 << doublings) {
                assert_factors_match(&mut solver, product, target);
            }
        }
    }

    #[test]
    fn a_product_loses_when_what_it_needs_is_above_9_times_a_power_of_18() {
        let scale = |need| (0..).map(|power| 18_u64.pow(power)).find(|scale| need <= 18 * scale);
        for target in (2..400_u64).chain([2916, 2917, 5832, 5833, 612_220_032, 612_220_033]) {
            let mut solver = Solver::new(Rules { target });
            for product in 1..target.min(60) {
                let need = (target - 1) / product + 1;
                assert_eq!(solver.wins(&product), Ok(need <= 9 * scale(need).unwrap()));
            }
        }
    }
}
