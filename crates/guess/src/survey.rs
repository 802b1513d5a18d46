//! Searches many cases of a problem, from small to large, for a formula to be fitted to.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use fastrand::Rng;
use itertools::Itertools;
use layout::Case;
use layout::text::excerpt;
use patterns::{Data, Goal, Inputs, Point};
use referee::{Budget, Solution};

use crate::form::{Form, Kind};
use crate::lanes::{Lane, lanes, lowest, spans};
use crate::results;

/// Cases without lists are first searched one and all, in a box that grows from their least.
/// It holds up to so many, or more if that lets it hold every case.
const LARGEST_BOX: u128 = 32_000;
const LARGEST_WHOLE_BOX: u128 = 110_000;
/// A step of a lane has one case for so many steps of the lane's budget at first. When steps get dear
/// it has fewer, to reach further. Many cases matter most while the items of a list are small.
const STEPS_A_CASE: u64 = 10_000;
const FEWEST_A_STEP: usize = 10;
const MOST_A_WIDE_STEP: usize = 160;
const NARROW_SPAN: u64 = 12;
const DEAR_STEP: f64 = 0.06;

pub struct Survey {
    pub data: Data,
    pub goal: Goal,
    /// How many cases were left out, since their answer is a negative number.
    pub left_out: usize,
    /// Whether time ended a search, so that another run may differ.
    pub was_slow: bool,
}

struct Surveyor<'a> {
    form: &'a Form<'a>,
    seen: HashSet<Case>,
    solved: Vec<(Point, Solution)>,
    was_slow: bool,
}

/// `on_progress` is told how much of the work is done, from 0 to 1.
pub fn survey(form: &Form, budget: Budget, on_progress: &dyn Fn(f64)) -> Result<Survey> {
    let mut surveyor = Surveyor { form, seen: HashSet::new(), solved: Vec::new(), was_slow: false };
    let (lanes, has_box) = (lanes(&form.inputs), form.inputs.lists.is_empty());
    let is_whole_box = has_box && surveyor.fill_box(budget.share(3))?;
    let budget = budget.share(if has_box { 4 } else { 1 }).share(lanes.len() as u64);
    for (index, lane) in lanes.iter().enumerate() {
        on_progress((index + 1) as f64 / (lanes.len() + 1) as f64);
        // If a lane gets nowhere, longer lists are beyond the search.
        if is_whole_box || !surveyor.follow(lane, budget)? && lane.length > 0 {
            break;
        }
    }
    let Surveyor { seen, solved, was_slow, .. } = surveyor;
    form.oracle.test_sharing(&seen.into_iter().sorted_unstable().collect_vec())?;

    let (inputs, count, has_values) = (form.inputs.clone(), solved.len(), form.has_values());
    let goal = match form.kind {
        Kind::Part(..) => Goal::Grundy,
        _ if has_values.is_some() => Goal::Loses,
        _ => results::goal(&solved)?,
    };
    let example = |(point, found)| results::example(&goal, point, &found);
    let examples = in_order(&inputs, solved).filter_map(example).collect_vec();
    let left_out = count - examples.len();
    let is_every_case = is_whole_box && left_out == 0;
    let data =
        Data { inputs, examples, is_every_case, has_grundy_values: has_values == Some(true) };
    Ok(Survey { data, goal, left_out, was_slow })
}

/// How far the point's numbers are above their least: the most for one, and for all together.
fn size(inputs: &Inputs, point: &Point) -> (u64, u64) {
    let numbers = inputs.numbers.iter().zip(&point.numbers);
    let lists = inputs.lists.iter().zip(&point.lists);
    let items = lists.flat_map(|(variable, list)| list.iter().map(move |item| (variable, item)));
    let above = numbers.chain(items).map(|(variable, number)| number - variable.limits.start());
    above.fold((0, 0), |(most, sum), above| (most.max(above), sum + above))
}

/// Lists of different lengths are mixed, each from its smallest up. But the longer half of the
/// lengths starts late, so that the first quarter of the points holds none of those.
fn in_order<T>(inputs: &Inputs, mut solved: Vec<(Point, T)>) -> impl Iterator<Item = (Point, T)> {
    solved.sort_by_cached_key(|(point, _)| (point.length(), size(inputs, point)));
    let groups = solved.chunk_by(|a, b| a.0.length() == b.0.length()).map(<[_]>::len).collect_vec();
    let short: usize = groups[..groups.len().div_ceil(2)].iter().sum();
    let late = (0.26 * solved.len() as f64 / short.max(1) as f64).clamp(0.5, 1.0);
    let mut places = Vec::new();
    for (group, &count) in groups.iter().enumerate() {
        let start = if 2 * group < groups.len() { 0.0 } else { late };
        places.extend((0..count).map(|rank| start + (1.0 - start) * rank as f64 / count as f64));
    }
    places.into_iter().zip(solved).sorted_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, solved)| solved)
}

impl Surveyor<'_> {
    /// Gives whether the box came to hold every case.
    fn fill_box(&mut self, mut budget: Budget) -> Result<bool> {
        let inputs = &self.form.inputs;
        let sides = |span| inputs.numbers.iter().map(move |number| lowest(&number.limits, span));
        let width = |side: RangeInclusive<u64>| u128::from(side.end() - side.start()) + 1;
        let volume = |span| sides(span).map(width).fold(1, u128::saturating_mul);
        let whole = volume(u64::MAX);
        let most = if whole <= LARGEST_WHOLE_BOX { whole } else { LARGEST_BOX };
        let (mut done, mut span) = (None, 0);
        while volume(span) <= most && span <= self.form.farthest() {
            let points = sides(span).multi_cartesian_product().map(Point::of);
            let new = points.filter(|point| Some(size(inputs, point).0) > done);
            if !self.search(new.collect(), &mut budget)? {
                break;
            }
            if volume(span) == whole {
                return Ok(true);
            }
            (done, span) = (Some(span), span + 1 + span / 8);
        }
        Ok(false)
    }

    /// Gives whether the lane got anywhere.
    fn follow(&mut self, lane: &Lane, mut budget: Budget) -> Result<bool> {
        let mut rng = Rng::with_seed(self.seen.len() as u64);
        let mut count = (budget.steps_left() / STEPS_A_CASE) as usize + FEWEST_A_STEP;
        let before = self.seen.len();
        for span in spans(self.form) {
            if span > NARROW_SPAN || lane.length == 0 {
                count = count.min(MOST_A_WIDE_STEP);
            }
            let used = budget.used();
            if !self.search(lane.points(self.form, span, count, &mut rng), &mut budget)? {
                return Ok(self.seen.len() - before >= FEWEST_A_STEP);
            }
            if budget.used() - used > DEAR_STEP {
                count = FEWEST_A_STEP.max(count / 3);
            }
        }
        Ok(true)
    }

    /// Searches those of the points that are allowed and new. Gives whether the budget held out.
    fn search(&mut self, points: Vec<Point>, budget: &mut Budget) -> Result<bool> {
        let allowed = points.into_iter().filter_map(|point| Some((self.form.case(&point)?, point)));
        let (cases, points): (Vec<Case>, Vec<Point>) =
            allowed.filter(|(case, _)| self.seen.insert(case.clone())).unzip();
        let searched = self.form.oracle.solutions(&cases, budget)?;
        let (format, unsolved) = (&self.form.referee.format, &cases[searched.len()..]);
        for (case, found) in cases.iter().zip(&searched) {
            ensure!(
                found.rounds.len() == 1 || !format.has_rounds,
                "the case {} has {} games, and `guess` needs cases of one game each",
                excerpt(&format.layout.typed(case)),
                found.rounds.len()
            );
        }
        self.solved.extend(points.into_iter().zip(searched));
        unsolved.iter().for_each(|case| _ = self.seen.remove(case));
        self.was_slow |= budget.was_slow();
        Ok(unsolved.is_empty())
    }
}
