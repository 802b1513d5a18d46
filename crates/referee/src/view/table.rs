//! A problem's table: its view's own, or else a strip, a grid or a list of small cases.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

use super::Family;
use super::picture::{Cell, Panel, Picture, Row};
use crate::shapes::Field;
use crate::{Budget, Case, Referee, Stop};

const USUAL_MAX_TAKE: u64 = 3;

/// A table that is made for one game.
#[derive(Clone)]
pub struct Table {
    pub usual_size: u64,
    pub sizes: RangeInclusive<u64>,
    pub draw: Draw,
    /// Whether its lesson comes after Grundy values are taught.
    pub shows_values: bool,
}

impl Table {
    pub const fn new(usual_size: u64, sizes: RangeInclusive<u64>, draw: Draw) -> Self {
        Self { usual_size, sizes, draw, shows_values: false }
    }
}

/// Draws a table from values that are [`searched`](crate::searched).
#[derive(Clone)]
pub enum Draw {
    BySize(fn(u64) -> Picture),
    BySizeAndTake(fn(u64, u64) -> Picture),
}

/// The arguments and options of `table`.
pub struct TableRequest<'a> {
    pub numbers: &'a [String],
    pub size: Option<u64>,
    pub max_take: Option<u64>,
    pub with_values: bool,
}

impl Referee {
    pub fn table(&self, request: &TableRequest) -> Result<Picture> {
        let own = self.problem.view.table.as_ref();
        if request.max_take.is_some() {
            let is_bash = own.is_some_and(|table| matches!(table.draw, Draw::BySizeAndTake(_)));
            ensure!(is_bash, "--max-take is for the Bash games, and {} is not one", self.name);
            ensure!(
                request.numbers.is_empty(),
                "give either --max-take or a case with `_`, not both"
            );
        }
        let picture = match own.filter(|_| request.numbers.is_empty()) {
            Some(table) => own_table(self, table, request),
            None => of_cases(self, Family::read(self, request.numbers)?, request.size),
        };
        picture.map_err(|error| match error.downcast_ref() {
            Some(Stop::TooLarge) => anyhow!("this table is too large to search: try a smaller one"),
            _ => error,
        })
    }
}

fn own_table(referee: &Referee, table: &Table, request: &TableRequest) -> Result<Picture> {
    let size = chosen_size(referee, request.size, table.usual_size, table.sizes.clone())?;
    let picture = { Budget::USUAL }.spend(|| match table.draw {
        Draw::BySize(draw) => draw(size),
        Draw::BySizeAndTake(draw) => draw(size, request.max_take.unwrap_or(USUAL_MAX_TAKE)),
    })?;
    Ok(if request.with_values || table.shows_values { picture } else { picture.without_values() })
}

fn of_cases(referee: &Referee, family: Option<Family>, size: Option<u64>) -> Result<Picture> {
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
fn values(referee: &Referee, cases: impl Iterator<Item = Case>) -> Result<HashMap<Case, u64>> {
    let cases = cases.filter(|case| referee.allows(case)).collect_vec();
    let rounds = rounds(referee, &cases)?;
    Ok(cases
        .into_iter()
        .zip(rounds)
        .filter_map(|(case, all)| Some((case, *all.first()?)))
        .collect())
}

/// For each case, the Grundy value of each round.
fn rounds(referee: &Referee, cases: &[Case]) -> Result<Vec<Vec<u64>>> {
    let searched = referee.search(cases, &mut { Budget::USUAL })?;
    if searched.len() < cases.len() {
        return Err(Stop::TooLarge.into());
    }
    Ok(searched.into_iter().map(|case| case.values).collect())
}

/// The size that was `given`, if it is one of `sizes`, or the `usual` one if none was.
fn chosen_size(
    referee: &Referee,
    given: Option<u64>,
    usual: u64,
    sizes: RangeInclusive<u64>,
) -> Result<u64> {
    let (size, least, most) = (given.unwrap_or(usual), sizes.start(), sizes.end());
    ensure!(
        sizes.contains(&size),
        "--size for {} is from {least} to {most}, not {size}",
        referee.name
    );
    Ok(size)
}
