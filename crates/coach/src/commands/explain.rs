//! `explain`: say who wins one case, why, and how.

use std::process::ExitCode;

use anyhow::Result;
use console::style;
use itertools::Itertools;
use referee::Referee;
use referee::budget::Stop;
use runner::terminal;
use runner::terminal::folded;

use crate::games::text::listed;
use crate::games::{Position, Presentation, case};
use crate::search;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu1846
    pub name: String,
    /// One case's numbers; for the Nims, just the heaps
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
}

pub fn run(referee: &'static Referee, args: &Args) -> Result<ExitCode> {
    let (answer, reason) = match case::refusal(referee, &args.numbers) {
        Some((refusal, why)) => (refusal.to_owned(), format!("No game is played: {why}.")),
        None => answer_and_reason(referee, &case::read(referee, &args.numbers)?)?,
    };
    terminal::conclude(format!("{}\n\n{}\n", style(answer).bold(), folded(&reason)), true)
}

fn answer_and_reason(referee: &'static Referee, case: &[u64]) -> Result<(String, String)> {
    let openings = match case::openings(referee, case) {
        Err(_)
            if Presentation::of(referee).is_none()
                && referee.has_formula()
                && referee.allows(case) =>
        {
            let reason = "This case is too large to search, so the answer is that of the lesson's \
                          formula. For the winning moves, try a smaller one.";
            return Ok((judges_answer(referee, case)?, reason.to_owned()));
        }
        openings => openings?,
    };
    let reason = match &openings[..] {
        [] => "No game is played in this case.".to_owned(),
        [opening] => explanation(&**opening),
        _ => {
            let round = |(number, opening)| format!("Round {number}. {}", explanation(opening));
            (1..).zip(openings.iter().map(|opening| &**opening)).map(round).join("\n\n")
        }
    };
    let known = match (&openings[..], referee.winners()) {
        ([opening], Some([first, second])) => {
            Some(if opening.wins() { first } else { second }.to_owned())
        }
        ([opening], None) => opening.short_answer(),
        _ => None,
    };
    // The next search needs their memory.
    drop(openings);
    Ok((known.map_or_else(|| judges_answer(referee, case), Ok)?, reason))
}

fn judges_answer(referee: &'static Referee, case: &[u64]) -> Result<String> {
    // It was just searched in half this time.
    let mut answers = referee.answers(&[case.to_vec()], 2 * search::TIME)?;
    let lines = answers.pop().ok_or_else(|| search::refusal("case", Stop::TooLarge))?;
    Ok(if lines.is_empty() { "(the answer has no lines)".to_owned() } else { lines.join("\n") })
}

fn explanation(position: &dyn Position) -> String {
    if position.is_over() {
        return format!("The first player loses from {position}: there is no move to make.");
    }
    let count = position.winning_count();
    let moves = position.winning_moves().map(|each| format!("{} -> {}", each.name, each.next));
    let (outcome, moves) = match count {
        0 => ("loses", "No move wins.".to_owned()),
        1 => ("wins", format!("The winning move:\n{}", listed(moves, count))),
        _ => ("wins", format!("The {count} winning moves:\n{}", listed(moves, count))),
    };
    format!("The first player {outcome} from {position}.\n\n{}\n\n{moves}", position.reason())
}

#[cfg(test)]
mod tests {
    use referee::Case;

    use super::*;

    /// Those whose presentation takes any numbers at all.
    const UNBOUNDED: &str = "bash-game hdu1846 hdu2188 hdu1847 take-1-3-4 hdu2147 hdu1517 \
                             nim-game hdu1849 hdu1850 wythoff-game fibonacci-game";

    /// Small cases, edges and random ones, and the same shapes with numbers from all of `u64`.
    fn cases(referee: &Referee) -> Vec<Case> {
        let mut cases = referee.small_cases().take(300).collect_vec();
        cases.extend(referee.edge_cases());
        cases.extend(referee.random_cases(3, u64::MAX).take(50));
        if UNBOUNDED.split(' ').contains(referee.name) {
            let mut random = fastrand::Rng::with_seed(3);
            let count = cases[0].len();
            let mut wide = || (random.u64(..) >> random.u32(..64)).max(1);
            cases.extend((0..100).map(|_| (0..count).map(|_| wide()).collect()));
            cases.push(vec![u64::MAX; count]);
        }
        cases
    }

    fn presented() -> impl Iterator<Item = &'static Referee> {
        referee::course().iter().copied().filter(|referee| Presentation::of(referee).is_some())
    }

    #[test]
    fn the_answer_is_the_referees_and_so_is_a_count_of_moves() {
        for referee in presented() {
            let cases = cases(referee);
            for (case, line) in cases.iter().zip_eq(referee.output(&cases).unwrap().lines()) {
                let (answer, reason) = answer_and_reason(referee, case).unwrap();
                let words = line.split(' ').collect_vec();
                match words[..] {
                    [a, b, c, .., last] if words.len() > 15 => {
                        let remark = format!("({} bids, shortened here)", words.len());
                        assert_eq!(answer, format!("{a} {b} {c} ... {last} {remark}"));
                    }
                    _ => assert_eq!(answer, line, "{} {case:?}", referee.name),
                }
                let count = case::openings(referee, case).unwrap()[0].winning_count();
                match referee.name {
                    "hdu1850" => assert_eq!(count.to_string(), line),
                    "hdu2149" if line == "none" => assert_eq!(count, 0),
                    "hdu2149" => assert_eq!(count, words.len() as u64),
                    _ => assert_eq!(reason.starts_with("The first player wins"), count > 0),
                }
            }
        }
    }

    #[test]
    fn every_explanation_is_short_plain_and_fits_a_terminal() {
        for referee in presented() {
            for case in cases(referee).iter().rev().step_by(4) {
                let text = folded(&answer_and_reason(referee, case).unwrap().1);
                assert!(text.is_ascii() && text.lines().count() < 100, "{text}");
                assert!(text.lines().all(|line| line.len() <= 80), "{text}");
            }
        }
    }
}
