//! `explain`: say who wins one case, why, and how.

use std::process::ExitCode;

use anyhow::Result;
use console::style;
use itertools::Itertools;
use referee::{Answer, Problem};

use crate::games::text::{filled, listed};
use crate::games::{Move, Position, case};
use crate::{terminal, workspace};

/// The most bids that an answer lists in full.
const MOST_BIDS: usize = 15;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu1846
    name: String,
    /// One case's numbers; for the Nims, just the heaps
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let problem = workspace::refereed(&args.name)?;
    let (answer, reason) = match case::refusal(problem, &args.numbers) {
        Some((refusal, why)) => (refusal.to_owned(), format!("No game is played: {why}.")),
        None => {
            let position = case::read(problem, &args.numbers)?;
            (answer(problem, &*position), explanation(&*position))
        }
    };
    terminal::conclude(format!("{}\n\n{}", style(answer).bold(), filled(&reason)), true)
}

/// The judge's line.
fn answer(problem: &Problem, position: &dyn Position) -> String {
    let moves = position.winning_moves();
    let count = moves.size_hint().0;
    match problem.answer {
        Answer::Winner(first, second) => if count > 0 { first } else { second }.to_owned(),
        Answer::WinningMoveCount => count.to_string(),
        Answer::WinningRaises if count == 0 => "none".to_owned(),
        Answer::WinningRaises => {
            let bid = |each: Move| each.name.replace("bid ", "");
            if count <= MOST_BIDS {
                return moves.map(bid).join(" ");
            }
            let last = position.winning_moves().skip(count - 1).map(bid).join("");
            format!(
                "{} ... {last} ({count} bids, shortened here)",
                moves.take(3).map(bid).join(" ")
            )
        }
    }
}

fn explanation(position: &dyn Position) -> String {
    if position.is_over() {
        return format!("The first player loses from {position}: there is no move to make.");
    }
    let moves = position.winning_moves().map(|each| format!("{} -> {}", each.name, each.next));
    let (outcome, moves) = match moves.size_hint().0 {
        0 => ("loses", "No move wins.".to_owned()),
        1 => ("wins", format!("The winning move:\n{}", listed(moves))),
        count => ("wins", format!("The {count} winning moves:\n{}", listed(moves))),
    };
    format!("The first player {outcome} from {position}.\n\n{}\n\n{moves}", position.reason())
}
