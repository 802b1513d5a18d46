//! Turns a judge's answers into numbers, which are all that a formula can give.

use anyhow::{Result, bail};
use itertools::Itertools;
use layout::text::excerpt;
use patterns::{Example, Goal, Point};
use referee::{Prospect, Solution};

/// Answers that are no numbers are counted through, if there are no more than this.
const MOST_WORDS: usize = 4;

/// How to number the answers of a problem that is no game with a winner.
pub fn goal(solved: &[(Point, Solution)]) -> Result<Goal> {
    let answers = solved.iter().map(|(_, found)| found.lines.join("\n")).unique().collect_vec();
    let is_number = |text: &String| text.parse::<i128>().is_ok_and(|it| it.to_string() == *text);
    let is_whole = |text: &String| is_number(text) && text.parse::<u64>().is_ok();
    if answers.len() <= MOST_WORDS && !answers.iter().all(is_whole) {
        return Ok(Goal::Words(answers));
    }
    if let Some(other) = answers.iter().find(|text| !is_number(text)) {
        bail!(
            "`guess` needs each answer to be one whole number, or one of at most {MOST_WORDS} texts. \
             This problem has many answers such as `{}`",
            excerpt(&other.replace('\n', " / "))
        );
    }
    Ok(Goal::Number)
}

/// `None` if a formula with that goal cannot give the answer, as with a negative number.
pub fn example(goal: &Goal, point: Point, solution: &Solution) -> Option<Example> {
    let text = solution.lines.join("\n");
    let value = match goal {
        Goal::Loses | Goal::Grundy => {
            let worth = solution.rounds.first()?;
            worth.grundy.unwrap_or((worth.prospect == Prospect::Win).into())
        }
        Goal::Number => text.parse().ok()?,
        Goal::Words(words) => words.iter().position(|word| *word == text)? as u64,
    };
    Some(Example { point, value })
}
