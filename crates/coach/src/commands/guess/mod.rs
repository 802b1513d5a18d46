//! `guess`: say what pattern the small positions seem to follow.
//!
//! Each kind of pattern is fitted on the smaller cases, and offered only if it holds on all the rest.

mod grid;
mod period;
mod rays;
mod recurrence;
mod survey;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use referee::Referee;
use runner::terminal::folded;
use runner::terminal::{self, counted};

use crate::games::case::with_usage;
use crate::games::family::Family;
use survey::{Grid, Row};

/// With fewer cases along an axis than this, anything would fit.
const FEWEST: usize = 8;
/// The terms of a sequence that are printed for the OEIS.
const TERMS: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu1846
    pub name: String,
    /// A case with `_` for one or two numbers to vary: `_ 3 5`
    numbers: Vec<String>,
}

/// A pattern that held on every case that was searched.
struct Guess {
    /// In words and in code.
    text: String,
    /// The largest number that the fitting saw.
    fitted_to: u64,
}

pub fn run(referee: &'static Referee, args: &Args) -> Result<ExitCode> {
    let family =
        Family::read(referee, &args.numbers)?.or_else(|| Family::along_first_number(referee));
    let advice = || anyhow!("give a case, with `_` for the one or two numbers to vary");
    let family = family.ok_or_else(|| with_usage(referee, advice()))?;
    let findings = match family.axes.len() {
        1 => of_row(&survey::row(referee, &family)?)?,
        _ => of_grid(&survey::grid(referee, &family)?)?,
    };

    let Findings { guesses, extent, sequences } = findings;
    let subject = format!("{}{}", referee.name, family.suffix());
    let mut lines = Vec::new();
    if let Some(fitted_to) = guesses.iter().map(|guess| guess.fitted_to).max() {
        lines.push(format!("A guess for {subject}, not a proof:"));
        lines.extend(guesses.iter().flat_map(|guess| guess.text.lines()).map(|l| format!("  {l}")));
        let held = format!("It was fitted on numbers up to {fitted_to}, and held for {extent}.");
        lines.push(folded(&held));
    } else {
        lines.push(format!("No pattern fits {subject} for {extent}."));
    }
    for (name, terms) in sequences {
        lines.push(format!(
            "{name} fit nothing. To look them up at oeis.org:\n  {}",
            terms.iter().join(",")
        ));
    }
    if args.numbers.is_empty() && !family.suffix().is_empty() {
        lines.push("To vary other numbers, give a case with `_` for one or two of them.".into());
    }
    terminal::conclude(lines.join("\n") + "\n", true)
}

struct Findings {
    guesses: Vec<Guess>,
    /// Which cases were searched.
    extent: String,
    /// What no guess explains, by name.
    sequences: Vec<(String, Vec<u64>)>,
}

fn of_row(row: &Row) -> Result<Findings> {
    ensure_enough(row.values.len())?;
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
    Ok(Findings { guesses: losing.into_iter().chain(values).collect(), extent, sequences })
}

fn of_grid(grid: &Grid) -> Result<Findings> {
    ensure_enough(grid.sides.iter().map(|side| side.clone().count()).max().unwrap_or(0))?;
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
    Ok(Findings { guesses, extent: format!("{} and {}", span(0), span(1)), sequences })
}

fn ensure_enough(cases: usize) -> Result<()> {
    let found = counted(cases, "case");
    ensure!(
        cases >= FEWEST,
        "the limits and the search give {found} in a row: too few to guess from"
    );
    Ok(())
}
