//! Cases and their values in, a formula out. It knows no game and no search.
//!
//! Each kind of pattern is fitted on the smaller cases, and offered only if it holds on all the rest.

#![allow(missing_docs, reason = "it serves `coach` alone")]

mod data;
mod grid;
mod period;
mod rays;
mod recurrence;
#[cfg(test)]
mod tests;

use itertools::Itertools;

pub use data::{Grid, Row};

/// The terms of a sequence that are printed for the OEIS.
const TERMS: usize = 30;

/// A pattern that held on every case that was searched.
pub struct Guess {
    /// In words and in code.
    pub text: String,
    /// The largest number that the fitting saw.
    pub fitted_to: u64,
}

pub struct Findings {
    pub guesses: Vec<Guess>,
    /// Which cases were searched.
    pub extent: String,
    /// What no guess explains, by name.
    pub sequences: Vec<(String, Vec<u64>)>,
}

pub fn of_row(row: &Row) -> Findings {
    let losing = period::of_losing(row).or_else(|| recurrence::of_losing(row));
    let (losing, values) = (losing.or_else(|| period::of_ending(row)), period::of_values(row));
    let mut sequences = Vec::new();
    if losing.is_none() {
        sequences.push(("The losing positions".into(), row.losing().take(TERMS).collect()));
    }
    if values.is_none() {
        let name = format!("The Grundy values from {} on", row.first);
        sequences.push((name, row.values.iter().copied().take(TERMS).collect()));
    }
    let extent = format!("{} from {} to {}", row.name, row.first, row.last());
    Findings { guesses: losing.into_iter().chain(values).collect(), extent, sequences }
}

pub fn of_grid(grid: &Grid) -> Findings {
    let fitters = [grid::periods, grid::varying_period, rays::between, rays::along];
    let guesses = Vec::from_iter(fitters.iter().find_map(|fit| fit(grid)));
    let mut sequences = Vec::new();
    if guesses.is_empty() {
        let cells = grid.cells().sorted_by_key(|&(x, y, _)| (u128::from(x) + u128::from(y), x));
        let values = cells.map(|(_, _, value)| value).take(45).collect();
        sequences.push(("The Grundy values by antidiagonals".into(), values));
    }
    let span = |axis: usize| {
        format!(
            "{} from {} to {}",
            grid.names[axis],
            grid.sides[axis].start(),
            grid.sides[axis].end()
        )
    };
    Findings { guesses, extent: format!("{} and {}", span(0), span(1)), sequences }
}
