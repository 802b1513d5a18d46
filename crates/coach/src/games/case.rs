//! One case's numbers, as `explain` and `play` are given them.

use std::rc::Rc;

use anyhow::{Result, anyhow, ensure};
use referee::{Case, Framing, Game, Problem, Shape};

use super::typed::shown;
use super::{Position, setup};
use crate::terminal::{counted, wrong_call};

/// The position that `arguments` stand for, or a wrong call that says what is expected.
pub fn read(problem: &Problem, arguments: &[String]) -> Result<Rc<dyn Position>> {
    let case = numbers(problem, &words(problem, arguments));
    let position = case.and_then(|case| setup::position(problem, &case));
    position.map_err(|error| wrong_call(format!("{error}; {}", usage(problem))))
}

/// What the judge prints in place of a winner, if it does so for these numbers, and why.
pub fn refusal(problem: &Problem, arguments: &[String]) -> Option<(&'static str, String)> {
    let (refusal, Shape::Fixed(fields)) = (problem.refusal?, &problem.shape) else { return None };
    let words = words(problem, arguments);
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (&number, (name, limits)) = numbers
        .iter()
        .zip(*fields)
        .find(|&(&number, field)| !u64::try_from(number).is_ok_and(|n| field.1.contains(&n)))?;
    let (least, most) = (limits.start(), limits.end());
    let why = format!("the statement allows {least} to {most} for the {name}, not {number}");
    (numbers.len() == fields.len()).then_some((refusal, why))
}

/// A case may come quoted as one argument, and a date the way that we print it.
fn words<'a>(problem: &Problem, arguments: &'a [String]) -> Vec<&'a str> {
    let words = arguments.iter().flat_map(|argument| argument.split_whitespace());
    match words.collect::<Vec<_>>()[..] {
        [date] if problem.game == Game::Calendar => date.split('-').collect(),
        ref words => words.to_vec(),
    }
}

fn numbers(problem: &Problem, words: &[&str]) -> Result<Case> {
    let largest = if problem.refusal.is_some() { i64::MAX as u64 } else { u64::MAX };
    let number = |word: &&str| {
        let number = word.parse().ok().filter(|&number| number <= largest);
        number.ok_or_else(|| anyhow!("`{}` is not a whole number from 0 to {largest}", shown(word)))
    };
    let case: Case = words.iter().map(number).collect::<Result<_>>()?;
    let count = setup::names(problem).len();
    let fits = if count == 0 { !case.is_empty() } else { case.len() == count };
    ensure!(fits, "found {}", counted(case.len(), "number"));
    let closes = problem.framing == Framing::UntilZeros && case == vec![0; count];
    ensure!(!closes, "zeros end the judge's input, and are not a case");
    Ok(case)
}

fn usage(problem: &Problem) -> String {
    let numbers = match setup::names(problem)[..] {
        [] => "one or more heaps, with no count before them".to_owned(),
        ref names => format!("{} ({})", counted(names.len(), "number"), names.join(", ")),
    };
    format!("{} takes {numbers}", problem.name)
}
