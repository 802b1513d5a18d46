//! Chooses the cases to try: first for any failure, and then for a smaller one.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use referee::Case;
use runner::program;
use runner::terminal;

use super::shrink;
use super::supply::Supply;
use super::trial::{Attempt, Trial};

/// When `--seconds` have passed, a slow program may not have met the cases that matter most. Then
/// the hunt goes on until it has, but not for longer than this in all.
const LONGEST_HUNT: Duration = Duration::from_secs(18);
/// The cases that matter most are the stored ones, the edge cases, and this many small and random ones.
const FEWEST: usize = 250;
/// The same, for random cases at the reach of the search or beyond it.
const FEWEST_SLOW: usize = 20;
/// Random cases stop at this many for each second of the budget, and leave the rest to small ones.
const RANDOM_PER_SECOND: usize = 2500;
/// If the limits allow no more cases than this, all are tried.
const WHOLE_DOMAIN: usize = 200_000;
const SEED: u64 = 2001;

/// How far the hunt got with one kind of case.
#[derive(Clone, Copy)]
pub struct Count {
    pub passed: usize,
    pub finished: bool,
}

pub struct Tally {
    pub stored: Count,
    pub edge_cases: Count,
    pub small: Count,
    pub random: Count,
    /// The cases that were run without an answer.
    pub too_large: usize,
    /// Every case that was run, until the shrinking began.
    pub tried: usize,
}

fn count(supply: &mut Supply) -> Count {
    Count { passed: supply.passed, finished: supply.is_finished() }
}

/// Gives what was tried, and the smallest failure that was found. `stored` is by file.
pub fn hunt(
    trial: &Trial,
    stored: &[Vec<Case>],
    budget: Duration,
) -> Result<(Tally, Option<Attempt>)> {
    let referee = trial.referee;
    let bar = terminal::progress_bar(100);
    bar.set_message("starting");
    let random_cases = FEWEST + RANDOM_PER_SECOND * budget.as_secs() as usize;

    let random = || referee.random_cases(SEED, trial.reach.map_or(u64::MAX, |reach| reach.number));
    // The largest first: they break the most, and a slow program may not get through all.
    let (edge_cases, large_edge_cases): (Vec<_>, Vec<_>) =
        referee.edge_cases().into_iter().rev().partition(|case| trial.reaches(case));
    let fewest_large = large_edge_cases.len() + FEWEST_SLOW;
    let large_random = referee.random_cases(SEED, u64::MAX).take(trial.reach.map_or(0, |_| FEWEST));
    let large =
        large_edge_cases.into_iter().chain(large_random.filter(|case| !trial.reaches(case)));

    let fewest_small = if referee.has_at_most(WHOLE_DOMAIN) { WHOLE_DOMAIN } else { FEWEST };
    let mut supplies = [
        Supply::new(referee.small_cases(), fewest_small),
        Supply::whole(edge_cases.clone()),
        Supply::new(random().take(random_cases), trial.reach.map_or(FEWEST, |_| FEWEST_SLOW)),
        Supply::unchecked(large, fewest_large),
        Supply::stored(stored),
    ];
    // Only now, so that however long the supplies took to set up, some cases are run.
    let start = Instant::now();
    let (budget_ends, passed_alone) = (start + budget, HashSet::new());
    let mut hunter = Hunter { trial, start, budget_ends, bar, tried: 0, passed_alone };
    let failure = hunter.first_failure(&mut supplies)?;
    let mut tally = Tally {
        small: count(&mut supplies[0]),
        edge_cases: count(&mut supplies[1]),
        random: count(&mut supplies[2]),
        stored: count(&mut supplies[4]),
        too_large: supplies.iter().map(|supply| supply.too_large).sum(),
        tried: hunter.tried,
    };
    let Some(failure) = failure else { return Ok((tally, None)) };

    let ascending = |cases: Vec<Case>| {
        cases.into_iter().unique().sorted_by_key(|case| referee.shape().size(case))
    };
    let sampled = random().take(FEWEST).chain(stored.concat()).collect();
    let mut best = shrink::fewer_cases(trial, failure)?;
    hunter.start = Instant::now();
    // The edge cases first: they are few and span every size, so even a slow program comes far down.
    best = hunter.smaller(best, edge_cases.into_iter().rev(), usize::MAX)?;
    best = hunter.smaller(best, referee.small_cases().skip(tally.small.passed), FEWEST)?;
    best = hunter.smaller(best, ascending(sampled), usize::MAX)?;
    hunter.bar.set_message("shrinking the failing input");
    tally.tried = hunter.tried;
    Ok((tally, Some(shrink::smaller_cases(trial, best)?)))
}

struct Hunter<'a> {
    trial: &'a Trial<'a>,
    /// When the hunt for a failure began, or then for a smaller one. [`LONGEST_HUNT`] runs from here.
    start: Instant,
    budget_ends: Instant,
    bar: ProgressBar,
    tried: usize,
    /// The supplies overlap, and where a run is one case, starting it is nearly all the cost.
    passed_alone: HashSet<Case>,
}

impl Hunter<'_> {
    /// The first failure among `ascending` cases if it is smaller than `best`, or else `best`.
    fn smaller(
        &mut self,
        best: Attempt,
        ascending: impl Iterator<Item = Case>,
        fewest: usize,
    ) -> Result<Attempt> {
        let trial = self.trial;
        let bound = trial.size(&best.cases);
        let cases = ascending.take_while(|case| (1, trial.referee.shape().size(case)) < bound);
        let Some(found) = self.first_failure(&mut [Supply::new(cases, fewest)])? else {
            return Ok(best);
        };
        let found = shrink::fewer_cases(trial, found)?;
        Ok(if trial.size(&found.cases) < bound { found } else { best })
    }

    /// Takes runs from the supplies in turn, until one fails or the time or the cases run out.
    fn first_failure(&mut self, supplies: &mut [Supply]) -> Result<Option<Attempt>> {
        let trial = self.trial;
        let start = self.start;
        let mut turns = (0..supplies.len()).cycle();
        while start.elapsed() < LONGEST_HUNT || Instant::now() < self.budget_ends {
            let in_budget = Instant::now() < self.budget_ends;
            let mut next_run = || {
                turns
                    .by_ref()
                    .take(supplies.len())
                    .find_map(|turn| Some((turn, supplies[turn].next_run(trial, in_budget)?)))
            };
            let runs = (0..2 * program::cores()).map_while(|_| next_run()).collect_vec();
            if runs.is_empty() {
                break;
            }
            let is_checked = supplies.iter().map(|supply| supply.is_checked).collect_vec();
            let attempts = program::in_parallel(&runs, |(turn, cases)| match &cases[..] {
                [case] if self.passed_alone.contains(case) => Ok(None),
                _ if is_checked[*turn] => trial.checked(cases).map(Some),
                _ => trial.unchecked(cases).map(Some),
            })?;
            for ((turn, cases), attempt) in runs.into_iter().zip(attempts) {
                self.tried += attempt.as_ref().map_or(1, |attempt| attempt.cases.len());
                match attempt {
                    Some(attempt) if !attempt.outcome.passed() => return Ok(Some(attempt)),
                    Some(attempt) => self.record(&mut supplies[turn], cases, &attempt),
                    None => supplies[turn].passed += 1,
                }
            }
            let span = if in_budget { self.budget_ends - start } else { LONGEST_HUNT };
            self.bar.set_position((100.0 * start.elapsed().div_duration_f32(span)) as u64);
            self.bar.set_message(terminal::counted(self.tried, "case"));
        }
        Ok(None)
    }

    /// Counts a run that has passed. It may have had only the first of the `cases` that it was given.
    fn record(&mut self, supply: &mut Supply, mut cases: Vec<Case>, attempt: &Attempt) {
        let length = attempt.cases.len();
        supply.put_back(cases.split_off(length));
        // Runs grow only while they are quick, so that length alone never costs a time-out.
        supply.run_length = if attempt.is_slow { length / 2 } else { length * 2 };
        if attempt.answer.is_some() {
            supply.passed += length;
            self.passed_alone.extend(cases.into_iter().exactly_one());
        } else {
            supply.too_large += length;
        }
    }
}
