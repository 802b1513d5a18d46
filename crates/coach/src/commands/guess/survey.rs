//! Searches ever larger cases of a family, until the budget is spent.

use std::collections::HashMap;

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::{Itertools, iproduct};
use patterns::{Grid, Row};
use referee::view::Family;
use referee::view::text::excerpt;
use referee::{Budget, Case, Referee};
use runner::terminal::{self, wrong_call};

const LONGEST_ROW: u64 = 200_000;
const LONGEST_SIDE: u64 = 300;
/// A row starts among so many first numbers of its axis.
const LATEST_START: usize = 200;

pub fn row(survey: &mut Survey, family: &Family) -> Result<Row> {
    let (referee, (name, limits)) = (survey.referee, &family.axes[0]);
    let is_allowed = |number: &u64| referee.allows(&family.case(&[*number]));
    let first = limits.clone().take(LATEST_START).find(is_allowed).unwrap_or(*limits.start());
    let mut numbers =
        (first..=*limits.end()).take(LONGEST_ROW as usize).take_while(is_allowed).fuse();

    let mut values = Vec::new();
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

pub fn grid(survey: &mut Survey, family: &Family) -> Result<Grid> {
    let [x_name, y_name] = [0, 1].map(|axis| identifier(family.axes[axis].0));
    let names = if x_name == y_name { ["a", "b"].map(String::from) } else { [x_name, y_name] };
    let side = |axis: usize, length: u64| {
        let limits = &family.axes[axis].1;
        *limits.start()..=limits.start().saturating_add(length - 1).min(*limits.end())
    };

    let (referee, mut values, mut done) = (survey.referee, HashMap::new(), 0);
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

pub struct Survey<'a> {
    referee: &'a Referee,
    budget: Budget,
    /// Those that have been searched.
    cases: Vec<Case>,
    bar: ProgressBar,
}

impl<'a> Survey<'a> {
    pub fn start(referee: &'a Referee) -> Self {
        let bar = terminal::progress_bar(100).with_message("searching");
        Self { referee, budget: Budget::USUAL, cases: Vec::new(), bar }
    }

    /// The values of as many of the first cases as the budget allows.
    fn values(&mut self, cases: &[Case]) -> Result<Vec<u64>> {
        self.bar.set_position((100.0 * self.budget.used()) as u64);
        let searched = self.referee.search(cases, &mut self.budget)?;
        if let Some((case, found)) =
            cases.iter().zip(&searched).find(|(_, found)| found.values.len() > 1)
        {
            return Err(wrong_call(format!(
                "the case {} has {} games, and `guess` needs cases of one game each",
                excerpt(&case.iter().join(" ")),
                found.values.len()
            )));
        }
        self.cases.extend_from_slice(&cases[..searched.len()]);
        Ok(searched.iter().map_while(|case| case.values.first().copied()).collect())
    }

    /// Gives whether it was time that ended it.
    pub fn finish(self) -> Result<bool> {
        self.referee.test_key(&self.cases)?;
        Ok(self.budget.was_slow())
    }
}

/// A number's name as a program could have it.
fn identifier(name: &str) -> String {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("_")
}
