//! Makes ever larger points in one direction. Each such lane has a budget of its own, so that a
//! direction in which the search is cheap gets far.

use std::iter;
use std::ops::RangeInclusive;

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use patterns::{Inputs, Point, Variable};

use crate::form::Form;

/// Each number has two lanes of its own, in which the others stay so close to their least.
const NEAR: [u64; 2] = [2, 12];
/// So many lengths of a list get a lane.
const LENGTHS: usize = 13;

pub struct Lane {
    pub length: usize,
    /// The number that grows, and how far the others go. With `None`, everything grows.
    focus: Option<(usize, u64)>,
}

pub fn lanes(inputs: &Inputs) -> Vec<Lane> {
    if inputs.lists.is_empty() {
        let count = inputs.numbers.len();
        let focuses = iproduct!(0..count, NEAR).filter(|_| count > 1).map(Some).chain([None]);
        return focuses.map(|focus| Lane { length: 0, focus }).collect();
    }
    let lane = |length| Lane { length: length as usize, focus: None };
    inputs.lengths.clone().take(LENGTHS).map(lane).collect()
}

/// The lowest `span + 1` numbers of the range.
pub fn lowest(limits: &RangeInclusive<u64>, span: u64) -> RangeInclusive<u64> {
    *limits.start()..=limits.start().saturating_add(span).min(*limits.end())
}

/// How far above their least a lane's numbers go, step by step. Gentle steps let the budget end the
/// lane before one call of the rules lists too many moves.
pub fn spans(form: &Form) -> impl Iterator<Item = u64> + use<> {
    let variables = form.inputs.numbers.iter().chain(&form.inputs.lists);
    let widest = variables.map(|it| it.limits.end() - it.limits.start()).fold(0, u64::max);
    let last = widest.min(form.farthest());
    iter::successors(Some(1), move |&span| (span < last).then(|| last.min(span + 1 + span / 4)))
}

impl Lane {
    /// About `count` points. Losing cases are often rare, but a line of cases that differ in one
    /// number tends to hold one. So half of the points lie on such lines.
    pub fn points(&self, form: &Form, span: u64, count: usize, rng: &mut Rng) -> Vec<Point> {
        let mut points = Vec::new();
        while points.len() < count / 2 {
            points.extend(self.line(form, span, count / 2, rng));
        }
        points.extend((0..count / 2).map(|_| self.random(form, span, rng)));
        points
    }

    /// Up to `count` points that are alike, but for one number or item.
    fn line(&self, form: &Form, span: u64, count: usize, rng: &mut Rng) -> Vec<Point> {
        let (Inputs { numbers, lists, .. }, mut point) =
            (&form.inputs, self.random(form, span, rng));
        let list = rng.choice(0..lists.len()).filter(|_| self.length > 0);
        let number = self.focus.map(|(index, _)| index).or_else(|| rng.choice(0..numbers.len()));
        let (limits, place) = match (list, number) {
            (Some(list), _) => (&lists[list].limits, rng.usize(..self.length)),
            (None, Some(number)) => (&numbers[number].limits, number),
            (None, None) => return vec![point],
        };
        let values = lowest(limits, span);
        let room = (values.end() - values.start()).saturating_sub(count as u64 - 1);
        let changed = |value| {
            list.map_or(&mut point.numbers, |list| &mut point.lists[list])[place] = value;
            point.clone()
        };
        values.skip(rng.u64(0..=room) as usize).take(count).map(changed).collect()
    }

    fn random(&self, form: &Form, span: u64, rng: &mut Rng) -> Point {
        let mut point = Point::of([]);
        for (index, Variable { limits, .. }) in form.inputs.numbers.iter().enumerate() {
            let span = match self.focus {
                Some((focus, near)) if focus != index => span.min(near),
                // Now and then one number is far smaller than the others.
                _ => span >> rng.u32(0..8).saturating_sub(4),
            };
            point.numbers.push(rng.u64(lowest(limits, span)));
        }
        for list in &form.inputs.lists {
            point.lists.push(self.random_list(&list.limits, span, rng));
        }
        for list in point.lists.first().map_or(Vec::new(), |first| arrangements(first, rng)) {
            point.lists[0] = list;
            if form.case(&point).is_some() {
                break;
            }
        }
        point
    }

    /// Equal items, and items at their least, decide many games. Chance alone would make few of those.
    fn random_list(&self, limits: &RangeInclusive<u64>, span: u64, rng: &mut Rng) -> Vec<u64> {
        let (mut items, style) = (Vec::new(), rng.u8(0..6));
        for place in 0..self.length {
            items.push(match style {
                0 if place > 0 && rng.bool() => items[rng.usize(..place)],
                1 if place % 2 == 1 => items[place - 1],
                2 if rng.bool() => rng.u64(lowest(limits, (*limits.start() == 0).into())),
                _ => rng.u64(lowest(limits, span)),
            });
        }
        rng.shuffle(&mut items);
        items
    }
}

/// The list sorted or made distinct, as a statement may demand. First and last comes the list itself.
fn arrangements(list: &[u64], rng: &mut Rng) -> Vec<Vec<u64>> {
    let sorted = list.iter().copied().sorted().collect_vec();
    let rising = (0..).zip(&sorted).map(|(place, item)| item.saturating_add(place)).collect_vec();
    let mut distinct = rising.clone();
    rng.shuffle(&mut distinct);
    let [descending, falling] = [&sorted, &rising].map(|it| it.iter().rev().copied().collect());
    vec![list.to_vec(), sorted, descending, distinct, rising, falling, list.to_vec()]
}
