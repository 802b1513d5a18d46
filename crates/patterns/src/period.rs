//! Periods along one number: of who wins, and of the Grundy values, with a step or without.

use itertools::Itertools;

use crate::data::Row;
use crate::formula::words::Operator::*;
use crate::formula::{Expr, Lookup};
use crate::{Formula, Goal, Inputs, Point};

/// With more exceptions than this, or more runs of losing remainders, a formula has a table.
const MOST_EXCEPTIONS: usize = 16;
const MOST_RUNS: usize = 6;
/// The same for remainders whose Grundy values differ from the usual one.
const MOST_BRANCHES: usize = 2;
/// The longest table that is put into a program.
const LONGEST_TABLE: usize = 5000;

/// Items that repeat, from some index on.
#[derive(Clone, Copy)]
struct Period {
    start: usize,
    length: usize,
}

impl Period {
    /// The shortest that lasts to the end. The first half of the items must show it, so that the
    /// second half tests it: it starts in the first quarter, and comes twice before the middle.
    fn of<T: PartialEq>(items: &[T]) -> Option<Self> {
        let half = items.len() / 2;
        (1..=LONGEST_TABLE.min(half / 2)).find_map(|length| {
            let last_break = items.iter().zip(&items[length..]).rposition(|(a, b)| a != b);
            let start = last_break.map_or(0, |index| index + 1);
            let is_shown = 2 * start <= half && start + 2 * length <= half;
            (is_shown && start + length <= LONGEST_TABLE).then_some(Self { start, length })
        })
    }

    /// For each remainder, a number past the start that leaves it. Index 0 is the number `first`.
    fn representatives(self, first: u64) -> impl Iterator<Item = u64> {
        let (from, length) = (first + self.start as u64, self.length as u64);
        (0..length).map(move |rest| from + (rest + length - from % length) % length)
    }
}

/// Losing and winning positions that keep coming, in a period.
pub fn of_losing(row: &Row, inputs: &Inputs) -> Option<Formula> {
    let period = Period::of(&row.values).filter(|period| period.length > 1)?;
    let length = period.length as u64;
    let pattern = period.representatives(row.first).map(|number| row.at(number)).collect_vec();
    let (losing, winning): (Vec<_>, Vec<_>) = (0..length).partition(|&r| pattern[r as usize] == 1);
    let rest = Expr::Number(0).with(Remainder, length);
    let condition = match winning[..] {
        [only] if length > 2 => rest.with(Unequal, only),
        _ => among(&rest, &losing, 0).unwrap_or(rest.look_up(Lookup::Holds, &losing)),
    };
    with_exceptions(row, period, Formula::new(inputs, Goal::Loses, condition))
}

/// A few losing positions and no more, or a few winning ones.
pub fn of_ending(row: &Row, inputs: &Inputs) -> Option<Formula> {
    let (usual, others) = ending(row)?;
    let mut formula = Formula::new(inputs, Goal::Loses, Expr::Truth(usual == 1));
    match among(&Expr::Number(0), &others, row.first) {
        _ if others.is_empty() => {}
        listed if usual == 0 => formula.otherwise = listed?,
        listed => formula.branches.push((listed?, Expr::Truth(false))),
    }
    Some(formula)
}

/// If the row ends in one value: that value, and the numbers that have the other.
pub fn ending(row: &Row) -> Option<(u64, Vec<u64>)> {
    let usual = row.at(row.last());
    let others = row.numbers_with(1 - usual);
    have_stopped(row, &others).then_some((usual, others))
}

/// Values that repeat, perhaps with the same step added each time.
pub fn of_values(row: &Row, inputs: &Inputs, goal: &Goal) -> Option<Formula> {
    let at = |number: u64| i128::from(row.at(number));
    let rises = (row.first..row.last()).map(|number| at(number + 1) - at(number)).collect_vec();
    let period = Period::of(&rises)?;
    let length = period.length as u64;
    let step = u64::try_from(rises[period.start..][..period.length].iter().sum::<i128>()).ok()?;

    let [rounds, rest] = [Divide, Remainder].map(|operator| Expr::Number(0).with(operator, length));
    let trend = match step {
        0 => Expr::Constant(0),
        _ if step == length => Expr::Number(0),
        1 => rounds,
        _ => rounds.with(Multiply, step),
    };
    let offset = |n: u64| at(n) - i128::from(if step == length { n } else { n / length * step });
    let offsets = period.representatives(row.first).map(offset).collect_vec();
    let counts = offsets.iter().counts();
    let usual = *offsets.iter().rev().max_by_key(|offset| counts[offset])?;
    let unusual = (0..length).zip(&offsets).filter(|(_, offset)| **offset != usual).collect_vec();
    let mut formula = Formula::new(inputs, goal.clone(), moved(trend.clone(), usual));
    if step == 0 && length > 1 && offsets.iter().copied().eq(0..length.into()) {
        formula.otherwise = rest;
    } else if unusual.len() <= MOST_BRANCHES {
        for (number, &offset) in unusual {
            formula.branches.push((rest.clone().with(Equal, number), moved(trend.clone(), offset)));
        }
    } else {
        // A table has no negative numbers, so the least offset is taken off afterwards.
        let least = offsets.iter().copied().fold(0, i128::min);
        let table = offsets.iter().map(|offset| (offset - least) as u64).collect_vec();
        let listed = rest.look_up(Lookup::At, &table);
        formula.otherwise = moved(if step > 0 { trend.with(Add, listed) } else { listed }, least);
    }
    with_exceptions(row, period, formula)
}

/// The sum of the two, as a person writes it.
fn moved(value: Expr, offset: i128) -> Expr {
    match (&value, offset) {
        (Expr::Constant(0), _) => Expr::Constant(offset as u64),
        (_, 0) => value,
        (_, 1..) => value.with(Add, offset as u64),
        _ => value.with(Subtract, -offset as u64),
    }
}

/// The condition that `value`, which is at least `least`, is one of the rising `numbers`. `None` if
/// that would be long.
fn among(value: &Expr, numbers: &[u64], least: u64) -> Option<Expr> {
    let is = |operator, number: u64| value.clone().with(operator, number);
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).collect_vec();
    let tests = runs.iter().map(|run| match **run {
        [first, .., last] if first == least => is(AtMost, last),
        [first, .., last] => is(AtLeast, first).with(And, is(AtMost, last)),
        _ => is(Equal, run[0]),
    });
    tests.reduce(|any, test| any.with(Or, test)).filter(|_| runs.len() <= MOST_RUNS)
}

/// Numbers that only grow far apart look as if they stopped, so the gap after them must beat theirs.
fn have_stopped(row: &Row, numbers: &[u64]) -> bool {
    let places = numbers.iter().rev().take(4).map(|number| number - row.first + 1);
    let growth = places.clone().tuple_windows().map(|(later, earlier)| later / earlier).max();
    places.max().unwrap_or(0) * 4 * growth.unwrap_or(1).min(10) <= row.values.len() as u64
}

/// Adds what the formula gets wrong before the period starts: as a list, or as a table.
fn with_exceptions(row: &Row, period: Period, mut formula: Formula) -> Option<Formula> {
    let end = row.first + period.start as u64;
    let differs = |&number: &u64| formula.says(&Point::of([number])) != Some(row.at(number));
    let numbers = (row.first..end).filter(differs).collect_vec();
    if numbers.len() <= MOST_EXCEPTIONS {
        formula.exceptions = numbers.iter().map(|&number| (vec![number], row.at(number))).collect();
    } else {
        let index = moved(Expr::Number(0), -i128::from(row.first));
        let value = index.look_up(Lookup::At, &row.values[..period.start]);
        let listed = if formula.goal == Goal::Loses { value.with(Equal, 1) } else { value };
        formula.branches.insert(0, (Expr::Number(0).with(Less, end), listed));
    }
    have_stopped(row, &numbers).then_some(formula)
}
