//! `guess`: say what pattern the small positions seem to follow.

mod survey;

use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use patterns::Findings;
use referee::view::Family;
use referee::{Budget, Referee};
use runner::terminal::folded;
use runner::terminal::{self, counted};

use crate::arguments::blame_the_call;
use survey::Survey;

/// With fewer cases along an axis than this, anything would fit.
const FEWEST: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu1846
    pub name: String,
    /// A case with `_` for one or two numbers to vary: `_ 3 5`
    numbers: Vec<String>,
}

pub fn run(referee: &Referee, args: &Args) -> Result<ExitCode> {
    referee.test_for_cases()?;
    let family = Family::read(referee, &args.numbers).map_err(blame_the_call)?;
    let family = family.or_else(|| Family::along_first_number(referee));
    let advice = || anyhow!("give a case, with `_` for the one or two numbers to vary");
    let family = family.ok_or_else(|| blame_the_call(referee.with_usage(advice())))?;
    let mut survey = Survey::start(referee);
    let findings = match family.axes.len() {
        1 => {
            let row = survey::row(&mut survey, &family)?;
            ensure_enough(row.values.len())?;
            patterns::of_row(&row)
        }
        _ => {
            let grid = survey::grid(&mut survey, &family)?;
            ensure_enough(grid.sides.iter().map(|side| side.clone().count()).max().unwrap_or(0))?;
            patterns::of_grid(&grid)
        }
    };

    let was_slow = survey.finish()?;
    let Findings { guesses, extent, sequences } = findings;
    let subject = format!("{}{}", referee.name(), family.suffix());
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
    if was_slow {
        lines.push(Budget::SLOW_RULES.into());
    }
    if args.numbers.is_empty() && !family.suffix().is_empty() {
        lines.push("To vary other numbers, give a case with `_` for one or two of them.".into());
    }
    terminal::conclude(lines.join("\n") + "\n", true)
}

fn ensure_enough(cases: usize) -> Result<()> {
    let found = counted(cases, "case");
    ensure!(
        cases >= FEWEST,
        "the limits and the search give {found} in a row: too few to guess from"
    );
    Ok(())
}
