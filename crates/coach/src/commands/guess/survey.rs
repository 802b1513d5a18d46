//! Searches ever larger cases of a family, for as long as there is time.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::{Itertools, iproduct};
use referee::{Case, Referee};
use runner::terminal;

use crate::games::family::Family;
use crate::search;

const LONGEST_ROW: u64 = 200_000;
const LONGEST_SIDE: u64 = 300;
/// A row starts among so many first numbers of its axis.
const LATEST_START: usize = 200;

/// The Grundy values of consecutive numbers.
pub struct Row {
    pub name: String,
    pub first: u64,
    pub values: Vec<u64>,
}

impl Row {
    pub fn last(&self) -> u64 {
        self.first + self.values.len() as u64 - 1
    }

    pub fn losing(&self) -> impl Iterator<Item = u64> {
        self.values.iter().positions(|&value| value == 0).map(|place| self.first + place as u64)
    }
}

/// The Grundy values of a rectangle of pairs, as far as the statement allows them.
pub struct Grid {
    pub names: [String; 2],
    pub sides: [RangeInclusive<u64>; 2],
    pub values: HashMap<(u64, u64), u64>,
}

impl Grid {
    pub fn loses(&self, x: u64, y: u64) -> Option<bool> {
        self.values.get(&(x, y)).map(|&value| value == 0)
    }

    /// Both numbers and the value, in no order.
    pub fn cells(&self) -> impl Iterator<Item = (u64, u64, u64)> + Clone {
        self.values.iter().map(|(&(x, y), &value)| (x, y, value))
    }

    /// Patterns are fitted on the pairs with no number above this.
    pub fn middle(&self) -> u64 {
        self.sides.iter().map(|side| side.start().midpoint(*side.end())).max().unwrap_or(0)
    }

    pub fn transposed(&self) -> Self {
        let ([x, y], [xs, ys]) = (self.names.clone(), self.sides.clone());
        let values = self.cells().map(|(x, y, value)| ((y, x), value)).collect();
        Self { names: [y, x], sides: [ys, xs], values }
    }
}

pub fn row(referee: &'static Referee, family: &Family) -> Result<Row> {
    let (name, limits) = &family.axes[0];
    let is_allowed = |number: &u64| referee.allows(&family.case(&[*number]));
    let first = limits.clone().take(LATEST_START).find(is_allowed).unwrap_or(*limits.start());
    let mut numbers =
        (first..=*limits.end()).take(LONGEST_ROW as usize).take_while(is_allowed).fuse();

    let (survey, mut values) = (Survey::start(referee), Vec::new());
    loop {
        let batch = numbers.by_ref().take(16 + values.len() / 8);
        let cases = batch.map(|number| family.case(&[number])).collect_vec();
        let found = survey.values(&cases)?;
        values.extend(&found);
        if cases.is_empty() || found.len() < cases.len() {
            return Ok(Row { name: identifier(name), first, values });
        }
    }
}

pub fn grid(referee: &'static Referee, family: &Family) -> Result<Grid> {
    let [x_name, y_name] = [0, 1].map(|axis| identifier(family.axes[axis].0));
    let names = if x_name == y_name { ["a", "b"].map(String::from) } else { [x_name, y_name] };
    let side = |axis: usize, length: u64| {
        let limits = &family.axes[axis].1;
        *limits.start()..=limits.start().saturating_add(length - 1).min(*limits.end())
    };

    let (survey, mut values, mut done) = (Survey::start(referee), HashMap::new(), 0);
    while done < LONGEST_SIDE {
        let length = (done + 1 + done / 8).min(LONGEST_SIDE);
        let pairs = iproduct!(side(0, length), side(1, length));
        let pairs = pairs.filter(|pair| !values.contains_key(pair));
        let (pairs, cases): (Vec<_>, Vec<_>) = pairs
            .map(|(x, y)| ((x, y), family.case(&[x, y])))
            .filter(|(_, case)| referee.allows(case))
            .unzip();
        let found = survey.values(&cases)?;
        if found.len() < cases.len() {
            break;
        }
        values.extend(pairs.into_iter().zip(found));
        done = length;
    }
    let (xs, ys): (Vec<u64>, Vec<u64>) = values.keys().copied().unzip();
    let span = |numbers: Vec<u64>| numbers.into_iter().minmax().into_option().unwrap_or((0, 0));
    Ok(Grid { names, sides: [span(xs), span(ys)].map(|(least, most)| least..=most), values })
}

struct Survey {
    referee: &'static Referee,
    start: Instant,
    bar: ProgressBar,
}

impl Survey {
    fn start(referee: &'static Referee) -> Self {
        let bar = terminal::progress_bar(100).with_message("searching");
        Self { referee, start: Instant::now(), bar }
    }

    /// The value of the first round, for as many of the first cases as there is time for.
    fn values(&self, cases: &[Case]) -> Result<Vec<u64>> {
        let spent = self.start.elapsed();
        self.bar.set_position((100.0 * spent.div_duration_f32(search::TIME)) as u64);
        let Some(time) = search::TIME.checked_sub(spent) else { return Ok(Vec::new()) };
        let searched = self.referee.search(cases, time)?;
        Ok(searched.iter().map_while(|case| case.values.first().copied()).collect())
    }
}

/// A number's name as a program could have it.
fn identifier(name: &str) -> String {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("_")
}
