//! Finds out by search whether a case is a sum: its value is the XOR of its parts' values.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use layout::Case;
use patterns::{Example, Point};
use referee::Budget;

use crate::form::Form;
use crate::parts::Parts;
use crate::survey::survey;

/// Nothing is claimed unless the XOR holds on so many cases of so many parts, if cases have as many.
const FEWEST_TESTS: usize = 10;
const TELLING_PARTS: usize = 3;
/// The parts of so many cases are searched together.
const BATCH: usize = 200;

pub enum Sum {
    /// With whole cases. The XOR held on each whose parts the search reached.
    Holds(Parts, Vec<Example>),
    /// With a small case for which it does not.
    Fails(Case),
    /// A case has no parts, or they cannot be searched alone.
    Unknown,
}

/// Tries each way to cut a case into parts. If none holds, it tells of the plainest.
pub fn test_for_sum(form: &Form, budget: Budget) -> Result<Sum> {
    let ways = form.ways_to_part();
    if ways.is_empty() {
        return Ok(Sum::Unknown);
    }
    let mut wholes = survey(form, budget, &|_| {})?.data.examples;
    wholes.sort_by_key(|whole| whole.point.length());
    let mut plainest = None;
    for way in ways {
        match test_way(form, way, &wholes, budget) {
            Ok(()) => return Ok(Sum::Holds(way, wholes)),
            Err(other) => _ = plainest.get_or_insert(other),
        }
    }
    Ok(plainest.unwrap_or(Sum::Unknown))
}

fn test_way(form: &Form, way: Parts, wholes: &[Example], mut budget: Budget) -> Result<(), Sum> {
    let (mut values, mut tested) = (HashMap::new(), 0);
    let most_parts = wholes.iter().map(|whole| way.split(&whole.point).len()).fold(2, usize::max);
    let case = |part: Point| form.case_of_part(way, &part.numbers).ok_or(Sum::Unknown);
    for batch in wholes.chunks(BATCH) {
        let cases_of = |whole: &Example| way.split(&whole.point).into_iter().map(case).collect();
        let parts: Vec<Vec<Case>> = batch.iter().map(cases_of).try_collect()?;
        let new = parts.iter().flatten().filter(|case| !values.contains_key(*case));
        let new = new.unique().cloned().collect_vec();
        // Rules that were written for several parts may well panic on one.
        let searched = form.oracle.solutions(&new, &mut budget).or(Err(Sum::Unknown))?;
        values.extend(new.into_iter().zip(searched.into_iter().map(|found| found.rounds)));

        let (value, mut failures) = (|part| values.get(part)?.first()?.grundy, Vec::new());
        for (whole, parts) in batch.iter().zip(&parts) {
            match parts.iter().try_fold(0, |xor, part| Some(xor ^ value(part)?)) {
                Some(xor) if xor != whole.value => failures.extend(form.case(&whole.point)),
                Some(_) if parts.len() >= most_parts.min(TELLING_PARTS) => tested += 1,
                _ => {}
            }
        }
        if let Some(case) = failures.into_iter().min_by_key(|case| form.referee.format.size(case)) {
            return Err(Sum::Fails(case));
        }
    }
    if tested < FEWEST_TESTS { Err(Sum::Unknown) } else { Ok(()) }
}
