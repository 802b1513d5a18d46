//! Periods in two numbers: one in each, or one that grows with the other number.

use std::collections::BTreeMap;
use std::fmt;

use itertools::{Itertools, iproduct};

use super::Guess;
use super::period::{Period, in_runs, runs};
use crate::Grid;

const LONGEST_PERIOD: u64 = 12;
/// How many of the first numbers may fall outside the periods.
const LATEST_START: u64 = 3;

/// Who wins depends only on the remainder of each number.
pub fn periods(grid: &Grid) -> Option<Guess> {
    let [xs, ys] = &grid.sides;
    let longest = |side: &std::ops::RangeInclusive<u64>| {
        LONGEST_PERIOD.min((side.end() - side.start()) / 4).max(1)
    };
    let candidates = iproduct!(0..=LATEST_START, 1..=longest(xs), 1..=longest(ys));
    let mut candidates = candidates.sorted_by_key(|&(skipped, p, q)| (skipped, p * q));
    candidates.find_map(|(skipped, p, q)| {
        let (x_from, y_from) = (xs.start() + skipped, ys.start() + skipped);
        let cells = grid.cells().filter(|&(x, y, _)| x >= x_from && y >= y_from);
        let mut pattern = BTreeMap::new();
        for (x, y) in iproduct!(x_from..x_from + 2 * p, y_from..y_from + 2 * q) {
            pattern.extend(grid.loses(x, y).map(|loses| ((x % p, y % q), loses)));
        }
        let fits = |(x, y, value)| pattern.get(&(x % p, y % q)) == Some(&(value == 0));
        if pattern.is_empty() || !cells.into_iter().all(fits) {
            return None;
        }

        let [x, y] = &grid.names;
        let test = |(&(x_rest, y_rest), _): (&(u64, u64), &bool)| {
            let tests = [(x, p, x_rest), (y, q, y_rest)].into_iter().filter(|test| test.1 > 1);
            tests.map(|(name, period, rest)| format!("{name} % {period} == {rest}")).join(" && ")
        };
        let mut text = match pattern.values().all_equal_value() {
            Ok(loses) => format!("loses = {loses}"),
            _ => {
                format!("loses = {}", pattern.iter().filter(|cell| *cell.1).map(test).join(" || "))
            }
        };
        if skipped > 0 {
            text +=
                &format!("\n  if {x} >= {x_from} and {y} >= {y_from}: see the table for the rest");
        }
        Some(Guess { text, fitted_to: (x_from + 2 * p).max(y_from + 2 * q) - 1 })
    })
}

/// The period in one number, and the remainders that lose, are linear in the other.
pub fn varying_period(grid: &Grid) -> Option<Guess> {
    along_first(grid).or_else(|| along_first(&grid.transposed()))
}

fn along_first(grid: &Grid) -> Option<Guess> {
    // The first rows are often special, so a few pairs of rows are tried.
    grid.sides[1].clone().take(5).find_map(|y| {
        let [(near_period, near), (far_period, far)] = [row(grid, y)?, row(grid, y + 1)?];
        let line = |near: u64, far: u64| {
            let slope = i128::from(far) - i128::from(near);
            Line { name: &grid.names[1], slope, constant: i128::from(near) - slope * i128::from(y) }
        };
        let period = line(near_period, far_period);
        let runs =
            near.iter().zip(far).map(|(a, b)| (line(a.0, b.0), line(a.1, b.1))).collect_vec();
        let fits = |(x, y, value)| {
            let rest = i128::from(x).checked_rem(period.at(y));
            let within = |rest| runs.iter().any(|run| (run.0.at(y)..=run.1.at(y)).contains(&rest));
            rest.is_some_and(|rest| within(rest) == (value == 0))
        };
        (!runs.is_empty() && grid.cells().all(fits)).then(|| {
            let remainder = match period.to_string() {
                period if period.contains(' ') => format!("{} % ({period})", grid.names[0]),
                period => format!("{} % {period}", grid.names[0]),
            };
            Guess {
                text: format!("loses = {}", in_runs(&remainder, &runs)),
                fitted_to: grid.middle(),
            }
        })
    })
}

/// The period of the first half of a row, and the runs of remainders that lose.
fn row(grid: &Grid, y: u64) -> Option<(u64, Vec<(u64, u64)>)> {
    let first = grid.sides[0].clone().find(|&x| grid.loses(x, y).is_some())?;
    let loses = (first..=grid.middle()).map_while(|x| grid.loses(x, y)).collect_vec();
    let period = Period::fit(&loses)?;
    let pattern = period.representatives(first).map(|x| loses[(x - first) as usize]);
    Some((period.length as u64, runs(pattern)))
}

#[derive(PartialEq)]
struct Line<'a> {
    name: &'a str,
    slope: i128,
    constant: i128,
}

impl Line<'_> {
    fn at(&self, number: u64) -> i128 {
        self.slope * i128::from(number) + self.constant
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.slope {
            0 => return write!(f, "{}", self.constant),
            1 => write!(f, "{}", self.name)?,
            slope => write!(f, "{slope} * {}", self.name)?,
        }
        match self.constant {
            0 => Ok(()),
            ..0 => write!(f, " - {}", -self.constant),
            _ => write!(f, " + {}", self.constant),
        }
    }
}
