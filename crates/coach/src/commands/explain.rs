//! `explain`: say who wins one case, why, and how.

use std::process::ExitCode;

use anyhow::Result;
use console::style;
use referee::Referee;
use referee::view::Explanation;
use runner::terminal::{self, folded};

use crate::arguments::{self, blame_the_call};

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu1846
    pub name: String,
    /// One case's numbers; for the Nims, just the heaps
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
}

pub fn run(referee: &Referee, args: &Args) -> Result<ExitCode> {
    let Explanation { answer, reason } = match referee.refusal(&args.numbers) {
        Some((refusal, why)) => {
            Explanation { answer: refusal.to_owned(), reason: format!("No game is played: {why}.") }
        }
        None => {
            referee.explain(&arguments::case(referee, &args.numbers)?).map_err(blame_the_call)?
        }
    };
    terminal::conclude(format!("{}\n\n{}\n", style(answer).bold(), folded(&reason)), true)
}
