//! The table of a problem that has only its rules: a strip, a grid or a list.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use anyhow::Result;
use itertools::Itertools;
use referee::budget::Stop;
use referee::shapes::Field;
use referee::{Case, Referee};

use super::chosen_size;
use crate::games::family::Family;
use crate::games::picture::{Cell, Panel, Picture, Row};
use crate::search;

pub fn table(
    referee: &'static Referee,
    family: Option<Family>,
    size: Option<u64>,
) -> Result<Picture> {
    let suffix = family.as_ref().map(Family::suffix).unwrap_or_default();
    let title = format!("Who wins the small cases of {}{suffix}.", referee.name);
    let Some(family) = family else {
        let count = chosen_size(referee, size, 30, 1..=1000)?;
        let cases = referee.small_cases().take(count as usize).collect_vec();
        let row = |(case, values): (&Case, Vec<u64>)| {
            Row::new(case.iter().join(" "), values.into_iter().map(Cell::valued))
        };
        let rows = cases.iter().zip(rounds(referee, &cases)?).map(row).collect();
        return Ok(Picture::new(title, vec![Panel(rows)]).with_values());
    };
    if let [up, across] = &family.axes[..] {
        let (rows, columns) =
            (side(referee, up, size, 15, 100)?, side(referee, across, size, 15, 100)?);
        let cases = rows.clone().cartesian_product(columns.clone());
        let values = values(referee, cases.map(|(row, column)| family.case(&[row, column])))?;
        // A `_` has no range of its own, so the grid ends where the statement's cases do.
        let has_case = |row, column| values.contains_key(&family.case(&[row, column]));
        let filled = rows.cartesian_product(columns).filter(|&(row, column)| has_case(row, column));
        let (rows, columns): (Vec<_>, Vec<_>) = filled.unzip();
        let [rows, columns] = [rows, columns].map(|used| {
            used.into_iter().minmax().into_option().map_or(0..=0, |(least, most)| least..=most)
        });
        let cell = |row, column| {
            let value = values.get(&family.case(&[row, column]));
            value.map_or(Cell::Blank, |&value| Cell::valued(value))
        };
        return Ok(Picture::board(&title, [(up.0, rows), (across.0, columns)], cell).with_values());
    }
    let heaps = side(referee, &family.axes[0], size, 22, 1000)?;
    let values = values(referee, heaps.clone().map(|heap| family.case(&[heap])))?;
    let heaps = heaps.filter(|&heap| values.contains_key(&family.case(&[heap])));
    Ok(Picture::strip(title, family.axes[0].0, heaps, |heap| values[&family.case(&[heap])]))
}

/// The numbers along an axis: up to `size`, which may be `most` steps from the least.
fn side(
    referee: &Referee,
    (_, limits): &Field,
    size: Option<u64>,
    usual: u64,
    most: u64,
) -> Result<RangeInclusive<u64>> {
    let least = *limits.start();
    let sizes = least..=least.saturating_add(most);
    Ok(least..=chosen_size(referee, size, least.saturating_add(usual), sizes)?.min(*limits.end()))
}

/// The Grundy value of the first round, for each case that the statement allows.
fn values(
    referee: &'static Referee,
    cases: impl Iterator<Item = Case>,
) -> Result<HashMap<Case, u64>> {
    let cases = cases.filter(|case| referee.allows(case)).collect_vec();
    let rounds = rounds(referee, &cases)?;
    Ok(cases
        .into_iter()
        .zip(rounds)
        .filter_map(|(case, all)| Some((case, *all.first()?)))
        .collect())
}

/// For each case, the Grundy value of each round.
fn rounds(referee: &'static Referee, cases: &[Case]) -> Result<Vec<Vec<u64>>> {
    let searched = referee.search(cases, search::TIME)?;
    if searched.len() < cases.len() {
        return Err(search::refusal("table", Stop::TooLarge));
    }
    Ok(searched.into_iter().map(|case| case.values).collect())
}
