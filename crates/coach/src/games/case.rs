//! From a case as `explain` and `play` are given it, to its opening position.

use std::iter;
use std::rc::Rc;

use anyhow::{Result, anyhow, ensure};
use itertools::{Itertools, iproduct};
use referee::{Case, Referee};
use runner::terminal::{counted, note, wrong_call};

use super::family::Family;
use super::typed::shown;
use super::{Position, Presentation, numbered};

/// With no presentation, a case to practise on is one of this many smallest.
const SMALLEST_TO_PRACTISE: usize = 100;

/// The case that `arguments` stand for, or a wrong call that says what is expected.
pub fn read(referee: &Referee, arguments: &[String]) -> Result<Case> {
    let case = numbers(referee, arguments).map_err(|error| with_usage(referee, error))?;
    if Presentation::of(referee).is_none() && !referee.allows(&case) {
        note("note: the statement does not allow this case");
    }
    Ok(case)
}

/// The opening position of each round of the case. Most problems have one round.
pub fn openings(referee: &'static Referee, case: &[u64]) -> Result<Vec<Rc<dyn Position>>> {
    let Some(presentation) = Presentation::of(referee) else {
        return numbered::openings(referee, case);
    };
    Ok(vec![(presentation.open)(case).map_err(|error| with_usage(referee, error))?])
}

/// A small case, which the learner can win, but not in one move.
pub fn to_practise(
    referee: &'static Referee,
    moves_first: bool,
    random: &mut fastrand::Rng,
) -> Result<Case> {
    let mut cases = match Presentation::of(referee) {
        Some(Presentation { practice, .. }) => {
            let case = || practice.iter().map(|range| random.u64(range.clone())).collect();
            iter::repeat_with(case).take(1000).collect_vec()
        }
        None => small_cases(referee)?,
    };
    random.shuffle(&mut cases);
    for case in cases {
        let mut start = openings(referee, &case)?.into_iter().next();
        if !moves_first {
            start = start.and_then(|opening| opening.best_move()).map(|first| first.next);
        }
        if let Some(start) = start
            && start.wins()
            && start.winning_moves().all(|each| !each.next.is_over())
        {
            return Ok(case);
        }
    }
    Err(with_usage(referee, anyhow!("no small case is worth playing, so give one")))
}

/// Those that fit a command line. A graph's smallest cases are long, and its usual table has others.
fn small_cases(referee: &Referee) -> Result<Vec<Case>> {
    let mut cases = referee.small_cases().take(SMALLEST_TO_PRACTISE).collect_vec();
    if let Some(family) = Family::read(referee, &[])?.filter(|_| referee.usual_table().is_some()) {
        cases.extend(iproduct!(0..5, 0..5).map(|(a, b)| family.case(&[a, b])));
        cases.retain(|case| case.len() <= 20 && referee.allows(case));
    }
    Ok(cases)
}

/// What the judge prints in place of a winner, if it does so for these numbers, and why.
pub fn refusal(referee: &Referee, arguments: &[String]) -> Option<(&'static str, String)> {
    let (refusal, fields) = (Presentation::of(referee)?.refusal?, referee.shape().axes());
    let words = words(referee, arguments);
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (&number, (name, limits)) = numbers
        .iter()
        .zip(&fields)
        .find(|&(&number, field)| !u64::try_from(number).is_ok_and(|n| field.1.contains(&n)))?;
    let (least, most) = (limits.start(), limits.end());
    let why = format!("the statement allows {least} to {most} for the {name}, not {number}");
    (numbers.len() == fields.len()).then_some((refusal, why))
}

/// A case may come quoted as one argument.
pub(super) fn words<'a>(referee: &Referee, arguments: &'a [String]) -> Vec<&'a str> {
    let words = arguments.iter().flat_map(|argument| argument.split_whitespace()).collect_vec();
    match (&words[..], Presentation::of(referee).and_then(|each| each.separator)) {
        ([word], Some(separator)) => word.split(separator).collect(),
        _ => words,
    }
}

fn numbers(referee: &Referee, arguments: &[String]) -> Result<Case> {
    // A judge that refuses negative numbers reads signed ones.
    let is_signed = Presentation::of(referee).is_some_and(|each| each.refusal.is_some());
    let largest = if is_signed { i64::MAX as u64 } else { u64::MAX };
    let words = words(referee, arguments).into_iter();
    let case: Case = words.map(|word| number(word, largest)).try_collect()?;
    ensure!(referee.shape().is_case(&case), "found {}", counted(case.len(), "number"));
    ensure!(!referee.closes_input(&case), "zeros end the judge's input, and are not a case");
    Ok(case)
}

pub(super) fn number(word: &str, largest: u64) -> Result<u64> {
    let number = word.parse().ok().filter(|&number| number <= largest);
    number.ok_or_else(|| anyhow!("`{}` is not a whole number from 0 to {largest}", shown(word)))
}

/// A wrong call, which ends by saying what a case is.
pub fn with_usage(referee: &Referee, error: anyhow::Error) -> anyhow::Error {
    wrong_call(format!("{error}; {} takes {}", referee.name, referee.shape().usage()))
}

/// Refuses a 0 for a number that a game cannot do without.
pub(super) fn positive(number: u64, name: &str) -> Result<u64> {
    ensure!(number > 0, "expected at least 1 for the {name}, found 0");
    Ok(number)
}
