//! Whether enough speaks for a formula that fits every example, for it to be offered.

use std::collections::HashMap;

use itertools::Itertools;

use crate::{Data, Goal, Guess};

/// The cases that a formula foretells must hold so many bits of information for each unit of its
/// cost, and so many more. One unit can fit a little more than one bit by chance.
const BITS_A_UNIT: f64 = 2.0;
const BITS_BESIDES: f64 = 16.0;
/// If all the foretold cases have the same value, they hold no information. Then there must be so
/// many of them, and the formula may cost only so much.
const FEWEST_ALIKE: usize = 30;
const HIGHEST_COST_IF_ALIKE: u32 = 16;

pub fn is_enough(guess: &Guess, cost: u32, data: &Data) -> bool {
    let (_, foretold) = guess.fitted_and_foretold(data);
    let values = foretold.iter().counts_by(|example| guess.formula.goal.of(example));
    let outweighs_cost = match values.len() {
        1 => cost <= HIGHEST_COST_IF_ALIKE && foretold.len() >= FEWEST_ALIKE,
        _ => information(&values) >= BITS_A_UNIT * f64::from(cost) + BITS_BESIDES,
    };
    data.is_every_case || outweighs_cost && every_way_is_tested(guess, data)
}

/// The bits that it takes to list some values, if one knows how often each occurs.
fn information(counts: &HashMap<u64, usize>) -> f64 {
    let total = counts.values().sum::<usize>() as f64;
    counts.values().sorted().map(|&count| count as f64 * (total / count as f64).log2()).sum()
}

/// Each way through the formula must foretell a large case, unless only the very smallest go that
/// way. Otherwise it may be a patch for the cases that were seen, with more of their kind to come.
fn every_way_is_tested(Guess { formula, was_fitted }: &Guess, data: &Data) -> bool {
    let count = data.examples.len();
    let mut is_tested = HashMap::new();
    for (index, example) in data.examples.iter().enumerate().skip(count / 16) {
        let loses = formula.goal == Goal::Loses && example.value == 0;
        let way = (formula.branch_of(&example.point), loses);
        *is_tested.entry(way).or_insert(false) |= index >= count / 4 && !was_fitted[index];
    }
    is_tested.into_values().all(|is_tested| is_tested)
}
