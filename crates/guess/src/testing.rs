//! Tests a formula on cases that the survey did not meet: tiny ones, and by looking one move ahead,
//! those past the reach of the search.

use anyhow::Result;
use itertools::{Itertools, iproduct};
use layout::{Case, Extent};
use patterns::{Data, Example, Formula, Goal, Point, Variable};
use referee::two_checks::{Direction, Ladder, STEPS_A_MOVE, TwoChecks, Verdict, directions};
use referee::{Budget, Reach, Worth, cases};

use crate::form::Form;
use crate::results::example;

/// Short lists of small numbers are tried in each of these extents, so many cases for each.
const TINY_LENGTHS: [u64; 4] = [3, 4, 5, 6];
const TINY_NUMBERS: [u64; 3] = [3, 4, 6];
const TINY_CASES: usize = 300;

/// The tiny cases that it gets wrong. Where the search is dear, a survey meets only a few of those.
pub fn tiny_mistakes(form: &Form, formula: &Formula) -> Result<Vec<Example>> {
    let (format, mut wrong) = (&form.referee.format, Vec::new());
    let extents = iproduct!(TINY_LENGTHS, TINY_NUMBERS).filter(|_| !form.inputs.lists.is_empty());
    for (length, number) in extents {
        let tiny = cases::random(format, length + 10 * number, Extent { length, number });
        // The limits may allow no case so small.
        let tiny = tiny.take(TINY_CASES).filter(|case| format.layout.extent(case).number <= number);
        let examples =
            search(form, &formula.goal, &tiny.unique().collect_vec(), Budget::USUAL.share(24))?;
        wrong.extend(examples.into_iter().filter(|example| !formula.fits(example)));
    }
    Ok(wrong)
}

/// As many of the cases as the budget allows, as examples.
fn search(form: &Form, goal: &Goal, cases: &[Case], mut budget: Budget) -> Result<Vec<Example>> {
    let solved = cases.iter().zip(form.oracle.solutions(cases, &mut budget)?);
    Ok(solved.filter_map(|(case, found)| example(goal, form.point(case)?, &found)).collect())
}

/// How a formula did past the search.
#[derive(Default)]
pub struct Tested {
    pub verdict: Verdict,
    /// If the count of moves stops growing at a size that neither the search nor the checks reach.
    pub changes_at: Option<u64>,
}

impl Tested {
    pub fn has_failed(&self) -> bool {
        self.verdict.contradiction.is_some() || self.changes_at.is_some()
    }

    /// The cases of its contradiction that the search reaches, in a game with a winner.
    pub fn lessons(&self, form: &Form) -> Result<Vec<Example>> {
        let Some(contradiction) = &self.verdict.contradiction else { return Ok(Vec::new()) };
        let cases =
            contradiction.answerable(&Reach::unmeasured(&form.referee.format, form.oracle))?;
        search(form, &Goal::Loses, &cases, Budget::USUAL.share(2))
    }
}

/// The largest number or length that the search has met.
pub fn searched(data: &Data) -> u64 {
    data.examples
        .iter()
        .map(|it| it.point.largest().max(it.point.length() as u64))
        .fold(0, u64::max)
}

/// `claim` says what a point is worth, by a formula that was fitted to `data`.
pub fn look_ahead(form: &Form, data: &Data, claim: &dyn Fn(&Point) -> Option<Worth>) -> Tested {
    let (format, Some(search)) = (&form.referee.format, &form.referee.search) else {
        return Tested::default();
    };
    let directions = if form.columns().is_some() { directions(format) } else { along_axes(form) };
    let (ladder, searched) = (Ladder::new(format, search, &directions), searched(data));
    let claim =
        &mut |cases: &[Case], _: &mut _| cases.iter().map(|it| claim(&form.point(it)?)).collect();
    let checks = TwoChecks::new(format, search, true);
    let mut verdict =
        checks.map(|checks| checks.test(&ladder, STEPS_A_MOVE, claim)).unwrap_or_default();
    let mut levels_off = ladder.levels_off(|rung| rung.moves);
    if verdict.reached.number.max(verdict.reached.length) < searched / 2 {
        // The checks have added nothing, and a constant may bind only from the second move on.
        verdict.positions = 0;
        levels_off = levels_off.max(ladder.levels_off(|rung| rung.moves_after_one(search)));
    }
    let changes_at = levels_off.filter(|&size| size / 2 > searched.max(verdict.reached.number));
    Tested { verdict, changes_at }
}

/// For a case with blanks: all of them growing, and each alone.
fn along_axes<'a>(form: &'a Form) -> Vec<Direction<'a>> {
    let axes = &form.inputs.numbers;
    let direction = |focus: Option<usize>| -> Direction {
        Box::new(move |size, rng| {
            let number = |(index, Variable { limits, .. }): (usize, &Variable)| {
                let size = if focus.is_none_or(|focus| focus == index) { size } else { 9 };
                limits.start().saturating_add(rng.u64(size / 2..=size)).min(*limits.end())
            };
            form.case(&Point::of(axes.iter().enumerate().map(number).collect_vec()))
        })
    };
    (0..axes.len()).filter(|_| axes.len() > 1).map(Some).chain([None]).map(direction).collect()
}
