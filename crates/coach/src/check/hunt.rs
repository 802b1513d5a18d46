//! Chooses the cases to try: first for any failure, and then for a smaller one.

use std::collections::HashSet;
use std::iter::Peekable;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use referee::Case;

use super::shrink;
use super::trial::{Attempt, Trial};
use crate::{runner, terminal};

/// A slow program gets past its budget until it has tried the cases that matter most, or this long.
const LONGEST_HUNT: Duration = Duration::from_secs(18);
/// The cases that matter most are the stored ones, the edges, and this many small and random ones.
const FEWEST: usize = 250;
/// The most cases in a run, where the statement gives no limit.
const LONGEST_RUN: usize = 1000;
/// Random cases stop at this many for each second of the budget, and leave the rest to small ones.
const RANDOM_PER_SECOND: usize = 2500;
const SEED: u64 = 2001;

/// How far the hunt got with one kind of case.
#[derive(Clone, Copy)]
pub struct Count {
    pub passed: usize,
    pub finished: bool,
}

pub struct Tally {
    pub stored: Count,
    pub edges: Count,
    pub small: Count,
    pub random: Count,
    /// Every case that was run, until the shrinking began.
    pub tried: usize,
}

/// Cases of one kind, handed out a run at a time.
struct Source<'a> {
    cases: Peekable<Box<dyn Iterator<Item = Case> + 'a>>,
    /// How many to try even when the budget is spent.
    fewest: usize,
    run_length: usize,
    passed: usize,
}

impl<'a> Source<'a> {
    fn new(cases: impl IntoIterator<Item = Case> + 'a, fewest: usize) -> Self {
        let cases: Box<dyn Iterator<Item = Case>> = Box::new(cases.into_iter());
        Self { cases: cases.peekable(), fewest, run_length: 8, passed: 0 }
    }

    fn whole(cases: impl IntoIterator<Item = Case> + 'a) -> Self {
        Self::new(cases, usize::MAX)
    }

    fn next_run(&mut self, in_budget: bool, most_cases: Option<usize>) -> Option<Vec<Case>> {
        let length = self.run_length.clamp(1, most_cases.unwrap_or(LONGEST_RUN));
        let wanted = (in_budget || self.passed < self.fewest) && self.cases.peek().is_some();
        wanted.then(|| self.cases.by_ref().take(length).collect())
    }
}

fn count(sources: &mut [Source]) -> Count {
    let finished = sources.iter_mut().all(|source| source.cases.peek().is_none());
    Count { passed: sources.iter().map(|source| source.passed).sum(), finished }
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
    let start = Instant::now();
    let (budget_ends, passed_alone) = (start + budget, HashSet::new());
    let mut hunter = Hunter { trial, start, budget_ends, bar, tried: 0, passed_alone };
    let random_cases = FEWEST + RANDOM_PER_SECOND * budget.as_secs() as usize;

    let mut sources = vec![
        Source::new(referee.small_cases(), FEWEST),
        // The largest first: they break the most, and a slow program may not get through all.
        Source::whole(referee.edge_cases().into_iter().rev()),
        Source::new(referee.random_cases(SEED).take(random_cases), FEWEST),
    ];
    // A file stays one run where it can, since it may show a fault that needs its order.
    let file =
        |cases: &Vec<Case>| Source { run_length: cases.len(), ..Source::whole(cases.clone()) };
    sources.extend(stored.iter().map(file));
    let mut failure = hunter.first_failure(&mut sources)?;
    let [small, edges, random, stored_count] =
        [0..1, 1..2, 2..3, 3..sources.len()].map(|kind| count(&mut sources[kind]));

    if let Some(first) = failure {
        let ascending =
            |cases: Vec<Case>| cases.into_iter().unique().sorted_by_key(|case| referee.size(case));
        let sampled = referee.random_cases(SEED).take(FEWEST).chain(stored.concat()).collect();
        let mut best = shrink::fewer_cases(trial, first)?;
        hunter.start = Instant::now();
        // The edges first: they are few and span every size, so even a slow program comes far down.
        best = hunter.smaller(best, ascending(referee.edge_cases()), usize::MAX)?;
        best = hunter.smaller(best, referee.small_cases().skip(small.passed), FEWEST)?;
        best = hunter.smaller(best, ascending(sampled), usize::MAX)?;
        hunter.bar.set_message("shrinking the failing input");
        failure = Some(shrink::smaller_numbers(trial, best)?);
    }
    Ok((Tally { stored: stored_count, edges, small, random, tried: hunter.tried }, failure))
}

struct Hunter<'a> {
    trial: &'a Trial,
    /// When the hunt for a failure began, or then for a smaller one. [`LONGEST_HUNT`] runs from here.
    start: Instant,
    budget_ends: Instant,
    bar: ProgressBar,
    tried: usize,
    /// The sources overlap, and where a run is one case, starting it is nearly all the cost.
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
        let cases = ascending.take_while(|case| (1, trial.referee.size(case)) < bound);
        let Some(found) = self.first_failure(&mut [Source::new(cases, fewest)])? else {
            return Ok(best);
        };
        let found = shrink::fewer_cases(trial, found)?;
        Ok(if trial.size(&found.cases) < bound { found } else { best })
    }

    /// Takes runs from the sources in turn, until one fails or the time or the cases run out.
    fn first_failure(&mut self, sources: &mut [Source]) -> Result<Option<Attempt>> {
        let Trial { referee, limits, .. } = self.trial;
        let most_cases = if referee.one_case_a_run { Some(1) } else { referee.most_cases };
        let start = self.start;
        let mut turns = (0..sources.len()).cycle();
        while start.elapsed() < LONGEST_HUNT || Instant::now() < self.budget_ends {
            let in_budget = Instant::now() < self.budget_ends;
            let mut next_run = || {
                turns
                    .by_ref()
                    .take(sources.len())
                    .find_map(|turn| Some((turn, sources[turn].next_run(in_budget, most_cases)?)))
            };
            let runs = (0..2 * runner::cores()).map_while(|_| next_run()).collect_vec();
            if runs.is_empty() {
                break;
            }
            let attempts = runner::in_parallel(&runs, |(_, cases)| {
                let known = matches!(&cases[..], [case] if self.passed_alone.contains(case));
                (!known).then(|| self.trial.attempt(cases.clone())).transpose()
            })?;
            for ((turn, cases), attempt) in runs.into_iter().zip(attempts) {
                self.tried += cases.len();
                if attempt.as_ref().is_some_and(|attempt| !attempt.outcome.passed()) {
                    return Ok(attempt);
                }
                // Runs grow only while they are quick, so that length alone never costs a time-out.
                let slow = attempt.is_some_and(|a| a.outcome.usage.time_ms > limits.time_ms / 10);
                sources[turn].run_length = if slow { cases.len() / 2 } else { cases.len() * 2 };
                sources[turn].passed += cases.len();
                self.passed_alone.extend(cases.into_iter().exactly_one());
            }
            let span = if in_budget { self.budget_ends - start } else { LONGEST_HUNT };
            self.bar.set_position((100.0 * start.elapsed().div_duration_f32(span)) as u64);
            self.bar.set_message(terminal::counted(self.tried, "case"));
        }
        Ok(None)
    }
}
