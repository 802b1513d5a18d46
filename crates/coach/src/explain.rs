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
const MOST_LISTED: usize = 15;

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
            if count <= MOST_LISTED {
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

#[cfg(test)]
mod tests {
    use referee::{Case, Game, PROBLEMS, Takes};

    use super::*;
    use crate::games::setup;

    /// Small cases, edges and random ones, and the same shapes with numbers from all of `u64`.
    fn cases(problem: &Problem) -> Vec<Case> {
        let mut cases = problem.small_cases().take(300).collect_vec();
        cases.extend(problem.edge_cases().into_iter().chain(problem.random_cases(3).take(50)));
        let is_bounded =
            matches!(problem.game, Game::Calendar | Game::Subtraction(Takes::Fibonacci));
        if !is_bounded && problem.refusal.is_none() && problem.answer != Answer::WinningRaises {
            let mut random = fastrand::Rng::with_seed(3);
            let count = cases[0].len();
            let mut wide = || (random.u64(..) >> random.u32(..64)).max(1);
            cases.extend((0..100).map(|_| (0..count).map(|_| wide()).collect()));
            cases.push(vec![u64::MAX; count]);
        }
        cases
    }

    #[test]
    fn the_answer_is_the_referees() {
        for problem in PROBLEMS {
            let cases = cases(problem);
            for (case, mut expected) in cases.iter().zip(problem.answers(&cases)) {
                let bids = expected.split(' ').collect_vec();
                if let (true, [a, b, c, .., last]) = (bids.len() > MOST_LISTED, &bids[..]) {
                    expected =
                        format!("{a} {b} {c} ... {last} ({} bids, shortened here)", bids.len());
                }
                let position = setup::position(problem, case).unwrap();
                assert_eq!(answer(problem, &*position), expected, "{} {case:?}", problem.name);
            }
        }
    }

    #[test]
    fn every_explanation_is_short_plain_and_fits_a_terminal() {
        for problem in PROBLEMS {
            for case in cases(problem).iter().rev().step_by(4) {
                let text = filled(&explanation(&*setup::position(problem, case).unwrap()));
                assert!(text.is_ascii() && text.lines().count() < 100, "{text}");
                assert!(text.lines().all(|line| line.len() <= 80), "{text}");
            }
        }
    }
}
