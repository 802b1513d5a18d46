//! Searches for the cheapest formula that fits all the examples.
//!
//! It works on a small sample. [`terms`] lists expressions, [`comparisons`] compares them, and
//! [`branches`] joins those into a candidate. The candidate is tried on all the examples, and some
//! that it gets wrong join the sample for the next round. All limits are counts, and none is a time.

mod branches;
mod columns;
mod comparisons;
mod sample;
mod seeds;
mod terms;

use itertools::Itertools;

use crate::{Data, Goal, Guess, evidence};
use branches::Joiner;
use sample::Sample;
use seeds::Seeds;
use terms::Terms;

/// No dearer formula is offered. It would be too long to read, and too likely to fit by chance.
const HIGHEST_COST: u32 = 64;
/// So many examples that a candidate gets wrong join the sample, spread over the first few.
const COUNTEREXAMPLES: usize = 12;
const COUNTEREXAMPLES_SEEN: usize = 120;

/// How much one round may do, and how many rounds there may be.
pub struct Stage {
    /// It runs unless a formula has been found that costs less than this.
    runs_from: u32,
    terms: usize,
    comparisons: usize,
    item_functions: usize,
    width: usize,
    rounds: usize,
}

pub const STAGES: [Stage; 3] = [
    Stage {
        runs_from: 0,
        terms: 2_000,
        comparisons: 6_000,
        item_functions: 16,
        width: 32,
        rounds: 24,
    },
    Stage {
        runs_from: 11,
        terms: 30_000,
        comparisons: 60_000,
        item_functions: 120,
        width: 12,
        rounds: 10,
    },
    Stage {
        runs_from: 36,
        terms: 240_000,
        comparisons: 300_000,
        item_functions: 600,
        width: 4,
        rounds: 3,
    },
];

/// `on_round` is told how much of the work is done, from 0 to 1.
pub fn search(data: &Data, goal: &Goal, stages: &[Stage], on_round: &dyn Fn(f64)) -> Option<Guess> {
    let (mut sample, seeds) = (Sample::new(data, goal), Seeds::new(data));
    let work: usize = stages.iter().map(|stage| stage.terms * stage.rounds).sum();
    let (mut best, mut below, mut done) = (None, HIGHEST_COST, 0);
    for stage in stages {
        if below < stage.runs_from {
            break;
        }
        for round in 0..stage.rounds {
            on_round((done + round * stage.terms) as f64 / work as f64);
            let terms = Terms::grow(seeds.on(&sample, stage.item_functions), stage.terms);
            let conditions = comparisons::comparisons(&terms, stage.comparisons);
            let candidate = Joiner::new(&sample, &terms, &conditions).cheapest(below, stage.width);
            let Some((formula, cost)) = candidate else { break };

            let wrong = data.examples.iter().positions(|example| !formula.fits(example));
            let wrong = wrong.take(COUNTEREXAMPLES_SEEN).collect_vec();
            if wrong.is_empty() {
                let guess = Guess { formula, was_fitted: sample.used.clone() };
                if evidence::is_enough(&guess, cost, data) {
                    (best, below) = (Some(guess), cost);
                }
                break;
            }
            // Some are held back, so that a formula which is patched for these can still be refuted.
            let step = wrong.len().div_ceil(COUNTEREXAMPLES).max(2);
            wrong.into_iter().step_by(step).for_each(|index| sample.add(index));
        }
        done += stage.terms * stage.rounds;
    }
    best.map(|guess| Guess { formula: guess.formula.tidied(), ..guess })
}
