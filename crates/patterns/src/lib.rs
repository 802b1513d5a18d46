//! Cases and their values in, a formula out. It knows no game and no programming language.
//!
//! A case of one number is first tried for a period or a recurrence. All else is left to a search
//! through expressions. A formula is fitted on the smaller cases, and offered only if it holds on
//! all the rest, and those are enough for its size.

#![allow(missing_docs, reason = "it serves `coach` and `codegen` alone")]

mod data;
mod evidence;
pub mod formula;
mod hints;
mod period;
mod recurrence;
mod search;

pub use data::{Data, Example, Goal, Inputs, Point, Variable};
pub use formula::Formula;
pub use hints::hints;

use data::Row;
use search::{STAGES, search};

/// A shorter row would fit a period by chance.
const SHORTEST_ROW: usize = 16;

/// A formula that holds on every example.
pub struct Guess {
    pub formula: Formula,
    /// For each example, whether the formula was fitted on it.
    was_fitted: Vec<bool>,
}

impl Guess {
    /// The examples that the formula was fitted on, and all the others.
    pub fn fitted_and_foretold<'a>(&self, data: &'a Data) -> (Vec<&'a Example>, Vec<&'a Example>) {
        let mut was_fitted = self.was_fitted.iter();
        data.examples.iter().partition(|_| was_fitted.next() == Some(&true))
    }
}

/// `on_progress` is told how much of the work is done, from 0 to 1.
pub fn guess(data: &Data, goal: &Goal, on_progress: &dyn Fn(f64)) -> Option<Guess> {
    along_row(data, goal).or_else(|| search(data, goal, &STAGES, on_progress))
}

/// Looks only for a period, a recurrence or a short formula.
pub fn quick_guess(data: &Data, goal: &Goal) -> Option<Guess> {
    along_row(data, goal).or_else(|| search(data, goal, &STAGES[..1], &|_| {}))
}

/// A period or a recurrence, if a case is one number.
fn along_row(data: &Data, goal: &Goal) -> Option<Guess> {
    let row = Row::of(data, goal).filter(|row| row.values.len() >= SHORTEST_ROW)?;
    let on_first_half = |formula| (formula, row.first.midpoint(row.last()));
    let candidates = match goal {
        Goal::Loses => vec![
            period::of_losing(&row, &data.inputs).map(on_first_half),
            recurrence::of_losing(&row, &data.inputs),
            period::of_ending(&row, &data.inputs).map(on_first_half),
        ],
        _ => vec![period::of_values(&row, &data.inputs, goal).map(on_first_half)],
    };
    let fits_all = |(formula, _): &(Formula, u64)| data.examples.iter().all(|it| formula.fits(it));
    let (formula, fitted_to) = candidates.into_iter().flatten().find(fits_all)?;
    let was_fitted = data.examples.iter().map(|it| it.point.numbers[0] <= fitted_to).collect();
    Some(Guess { formula, was_fitted })
}
