//! From a case as `explain` and `play` are given it, to its opening position.

use std::iter;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::{Itertools, iproduct};
use layout::Case;
use referee::{Budget, Prospect, Reach, Stop, cases};

use crate::board::Framer;
use crate::searched::{Game, Searched};
use crate::style::Subject;
use crate::view::View;

/// Unless the style says otherwise, a case to practise on is one of this many smallest.
const SMALLEST_TO_PRACTISE: usize = 100;

/// A case may come as several arguments, or quoted as one.
pub(crate) fn joined(subject: &Subject, arguments: &[String]) -> String {
    let text = arguments.join(" ");
    match subject.style.separator.filter(|_| text.split_whitespace().count() == 1) {
        Some(separator) => text.replace(separator, " "),
        None => text,
    }
}

/// The case that `arguments` stand for, or an error that says what is expected.
pub fn read_case(subject: &Subject, arguments: &[String]) -> Result<Case> {
    let (referee, format) = (&subject.referee, &subject.referee.format);
    let fault = match format.layout.typed_case(&joined(subject, arguments)) {
        Ok(case) if arguments.is_empty() && !format.allows(&case) => "no case was given".into(),
        Ok(case) if format.framing.ends_at(&format.layout, &case) => {
            "zeros end the judge's input, and are not a case".into()
        }
        Ok(case) => return Ok(case),
        Err(fault) => fault,
    };
    Err(anyhow!(referee.with_usage(fault)))
}

/// What the judge prints in place of a winner, if it does so for these numbers, and why.
pub fn refusal(subject: &Subject, arguments: &[String]) -> Result<Option<(&'static str, String)>> {
    let (format, text) = (&subject.referee.format, joined(subject, arguments));
    let Some(refusal) = format.quirks.refusal.filter(|_| !text.is_empty()) else { return Ok(None) };
    let (limits, parts) = (layout::Limits::of(&format.layout), format.layout.parts());
    let words = text.split_whitespace().collect_vec();
    for (word, part) in words.iter().zip(parts).filter(|_| words.len() == parts.len()) {
        // Such a judge reads signed numbers.
        let wanted = || format!("{} must be a whole number up to {}", part.name, i64::MAX);
        let number: i64 = word.parse().ok().with_context(wanted)?;
        let (least, most) = limits.numbers(part.name).into_inner();
        if !(least..=most).contains(&number.into()) {
            let why = format!(
                "the statement allows {least} to {most} for the {}, not {number}",
                part.name
            );
            return Ok(Some((refusal, why)));
        }
    }
    Ok(None)
}

/// The opening position of each round of the case. Most problems have one round.
pub fn openings(
    Subject { referee, style, .. }: &Subject,
    case: &Case,
) -> Result<Vec<Rc<dyn View>>> {
    let layout = &referee.format.layout;
    let search = referee.search.as_ref().with_context(|| {
        format!("there is no game to play: the rules.rs of {} lists no moves", referee.name)
    })?;
    if let Some((open, numbers)) = style.open.zip(layout.numbers(case)) {
        return Ok(vec![open(&numbers).map_err(|error| anyhow!(referee.with_usage(error)))?]);
    }
    // With a formula there is something to say of any case, so it must not end the command.
    if referee.needs_formula(case) {
        let reach = Reach::unmeasured(&referee.format, search);
        ensure!(reach.approach(case, &mut { Budget::USUAL })?, Stop::TooLarge);
    }
    let view = |solved: Rc<dyn referee::Position>| {
        let framer = Framer::of(layout, case, &solved.printed(), search.has_parts);
        let game = Game { aim: search.aim, framer, summary: style.summary };
        Rc::new(Searched::new(Rc::new(game), solved)) as _
    };
    Ok(search.openings(case)?.into_iter().map(view).collect())
}

/// A small case whose last round is worth playing.
pub fn practice_case(
    subject: &Subject,
    moves_first: bool,
    rng: &mut fastrand::Rng,
) -> Result<Case> {
    let Subject { referee, style, .. } = subject;
    let mut cases = match style.practice {
        [] => short_cases(subject)?,
        ranges => {
            let numbers = || ranges.iter().map(|range| rng.u64(range.clone())).collect_vec();
            let numbers = iter::repeat_with(numbers).take(1000);
            numbers.filter_map(|numbers| referee.format.layout.of_numbers(&numbers)).collect()
        }
    };
    rng.shuffle(&mut cases);
    for case in cases {
        let mut start = openings(subject, &case)?.pop();
        if !moves_first {
            start = start.and_then(|opening| opening.best_move()).map(|first| first.next);
        }
        if start.is_some_and(|start| is_worth_playing(&*start)) {
            return Ok(case);
        }
    }
    Err(anyhow!(referee.with_usage("no small case is worth playing, so give one")))
}

/// Small cases that fit a command line. A graph's are long, so its usual blanks add others.
fn short_cases(Subject { referee, style, .. }: &Subject) -> Result<Vec<Case>> {
    let format = &referee.format;
    let mut cases = cases::small(format).take(SMALLEST_TO_PRACTISE).collect_vec();
    if let Some((text, _)) = style.usual_blanks {
        let blanks = cases::blanks(format, text).map_err(anyhow::Error::msg)?;
        cases.extend(
            iproduct!(0..5, 0..5).filter_map(|(a, b)| cases::filled(format, &blanks, &[a, b])),
        );
        cases.retain(|case| case.length() <= 20);
    }
    Ok(cases)
}

/// Whether the player can win, but not in one move. In a game for points, some move must be wrong.
fn is_worth_playing(start: &dyn View) -> bool {
    match start.prospect() {
        Prospect::Scores(..) => start.has_a_wrong_move(),
        _ => start.wins() && start.right_moves().all(|each| !each.next.is_over()),
    }
}
