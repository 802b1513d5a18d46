//! Finds how large a case an oracle can answer.
//!
//! A case far beyond that could list too many moves in one call of the rules, which ends the whole
//! command. So cases grow a little at a time, and the budget runs out first.

use std::collections::{HashMap, HashSet};
use std::{iter, slice};

use itertools::Itertools;
use layout::making::{self, Pattern};
use layout::{Case, Extent, Limits};

use crate::budget::Budget;
use crate::cases;
use crate::format::Format;
use crate::oracle::Oracle;
use crate::stop::Stop;

/// An extent is reached if its largest case and so many random ones are answered on this budget.
const TRIAL_CASES: usize = 20;
const TRIAL_BUDGET: Budget = Budget::USUAL.share(8);
/// A process gets only so many runs of a trial, and so many cases beyond the reach.
const RUNS_OF_A_PROCESS: usize = 3;
const BEYOND_FOR_A_PROCESS: usize = 40;
/// The trials in one direction may spend as much as so many full ones.
const MOST_TRIALS: f64 = 3.0;
/// A short list has so many items, and a list of small numbers has none above this.
const SHORT: u64 = 3;
const SMALL: u64 = 2;
/// Smaller cases like it do not show that every case is safe: in Euclid's game `n n` has one move, and
/// `n n-1` leads to `n`. So no case beyond the reach is tried with numbers far above this.
const LARGEST_RISKED: u64 = 70_000;

pub struct Reach<'a> {
    pub format: &'a Format,
    pub oracle: &'a dyn Oracle,
    /// How far cases go when all of them grows. Then, if they have lists, how far short lists of
    /// large numbers go, and long lists of small ones. Empty if the oracle answers every case.
    pub frontiers: Vec<Frontier>,
    /// Whether the rules are so slow that time set the reach, and not the steps.
    pub was_slow: bool,
    /// If a crash ended the reach, its report.
    pub crash: Option<String>,
    /// Single cases that are answered, though they lie beyond the frontiers.
    beyond: HashSet<Case>,
}

#[derive(Clone, Copy, Default)]
pub struct Frontier {
    /// What the last cases were made with.
    pub asked: Extent,
    /// What they came to, which may be far less where few cases are allowed.
    pub met: Extent,
}

impl<'a> Reach<'a> {
    /// Knows only of the single cases that it is [extended](Self::extend) to.
    pub fn unmeasured(format: &'a Format, oracle: &'a dyn Oracle) -> Self {
        let frontiers = vec![Frontier::default()];
        Self { format, oracle, frontiers, was_slow: false, crash: None, beyond: HashSet::new() }
    }

    /// Tries ever larger cases until a budget runs out, or the limits are reached.
    pub fn measure(format: &'a Format, oracle: &'a dyn Oracle) -> Result<Self, Stop> {
        let mut reach = Self { frontiers: Vec::new(), ..Self::unmeasured(format, oracle) };
        if oracle.answers_every_case() {
            return Ok(reach);
        }
        let limit = Limits::of(&format.layout).farthest().max(1);
        let even = reach.grow(Frontier::default(), 0..limit, Extent::up_to)?;
        let top = making::orderly(&format.layout, Pattern::Greatest, Extent::ANY);
        let top = top.filter(|top| format.allows(top)).map(|top| format.layout.extent(&top));
        if even.asked.number == limit
            && even.met.covers(top.unwrap_or(Extent { length: 0, number: limit / 2 }))
        {
            return Ok(reach);
        }
        reach.frontiers.push(even);
        if format.layout.has_lists() {
            let (start, fresh) = (even.asked.number.max(SHORT), Frontier::default());
            let longest = limit.min(layout::MOST_ITEMS);
            let mut short =
                reach.grow(fresh, start..limit, |number| Extent { length: SHORT, number })?;
            if short.asked.number == limit {
                let number = limit;
                short = reach.grow(short, SHORT..longest, |length| Extent { length, number })?;
            }
            let mut long =
                reach.grow(fresh, start..longest, |length| Extent { length, number: SMALL })?;
            let least_number =
                format.layout.least().map_or(0, |it| format.layout.extent(&it).number);
            // Numbers that must all differ are pushed up, and that says nothing of others so large.
            long.met.number = long.met.number.min(least_number + SMALL);
            reach.frontiers.extend([short, long].into_iter().filter(|it| !even.met.covers(it.met)));
        }
        Ok(reach)
    }

    /// Goes through the extents that `sizes` give, for as long as their cases are answered.
    fn grow(
        &mut self,
        mut frontier: Frontier,
        sizes: std::ops::Range<u64>,
        extent: impl Fn(u64) -> Extent,
    ) -> Result<Frontier, Stop> {
        let (mut passed, mut crashed, mut trials, mut is_cheap) = (sizes.start, None, 0.0, false);
        while trials <= MOST_TRIALS {
            // A brute force often has a small table. Its end is found by halving the gap.
            let size =
                crashed.map_or(grown(passed, is_cheap).min(sizes.end), |at| passed.midpoint(at));
            if size <= passed {
                break;
            }
            let mut budget = TRIAL_BUDGET;
            match self.trial(extent(size), &mut budget) {
                Ok(Some(met)) => {
                    frontier = Frontier { asked: extent(size), met: frontier.met.with(met) };
                    passed = size;
                }
                Ok(None) => {
                    self.was_slow |= budget.was_slow();
                    break;
                }
                Err(Stop::Crashed(report)) => (self.crash, crashed) = (Some(report), Some(size)),
                Err(broken) => return Err(broken),
            }
            (trials, is_cheap) = (trials + budget.used(), budget.used() < 0.005);
        }
        Ok(frontier)
    }

    /// What the cases of this extent come to, if they are all answered.
    fn trial(&self, extent: Extent, budget: &mut Budget) -> Result<Option<Extent>, Stop> {
        let Self { format, oracle, .. } = *self;
        let largest = making::orderly(&format.layout, Pattern::Greatest, extent);
        let random = cases::random(format, extent.number ^ extent.length << 32, extent);
        let cases = largest
            .and_then(|it| cases::mended(format, it))
            .into_iter()
            .chain(random.take(TRIAL_CASES));
        let mut met = Extent::default();
        for run in format.runs(cases).take(if oracle.is_a_process() {
            RUNS_OF_A_PROCESS
        } else {
            usize::MAX
        }) {
            if oracle.output(format, &run, budget)?.0 < run.len() {
                return Ok(None);
            }
            met = run.iter().map(|case| format.layout.extent(case)).fold(met, Extent::with);
        }
        Ok(Some(met))
    }

    /// Whether the oracle answers up to the statement's limits.
    pub fn is_whole(&self) -> bool {
        self.frontiers.is_empty()
    }

    /// Whether it is worth asking the oracle about the case.
    pub fn covers(&self, case: &Case) -> bool {
        if self.is_whole() {
            return true;
        }
        let extent = self.format.layout.extent(case);
        self.frontiers.iter().any(|frontier| frontier.met.covers(extent))
            || self.beyond.contains(case)
    }

    /// Adds those of `cases` that can be answered all the same, such as a long path. Only a few trials
    /// are spent on them, so the shortest go first.
    pub fn extend<'b>(&mut self, cases: impl IntoIterator<Item = &'b Case>) -> Result<(), Stop> {
        let Some(even) = self.frontiers.first() else { return Ok(()) };
        let risked = even.met.number.saturating_mul(16).max(LARGEST_RISKED);
        let (mut known, mut trials) = (HashMap::new(), 0.0);
        for case in cases.into_iter().sorted_by_cached_key(|case| case.length()) {
            let is_safe =
                || self.oracle.is_a_process() || self.format.layout.extent(case).number <= risked;
            if self.covers(case) || !is_safe() {
                continue;
            }
            let mut budget = TRIAL_BUDGET;
            if self.approach_knowing(case, &mut budget, &mut known)? {
                self.beyond.insert(case.clone());
            }
            let least = if self.oracle.is_a_process() {
                MOST_TRIALS / BEYOND_FOR_A_PROCESS as f64
            } else {
                0.0
            };
            trials += if budget.was_slow() { 1.0 } else { budget.used().max(least) };
            if trials > MOST_TRIALS {
                break;
            }
        }
        Ok(())
    }

    /// Whether the budget holds out on ever larger cases like this one, and then on the case itself.
    pub fn approach(&self, case: &Case, budget: &mut Budget) -> Result<bool, Stop> {
        self.approach_knowing(case, budget, &mut HashMap::new())
    }

    /// `known` remembers which of those were answered.
    fn approach_knowing(
        &self,
        case: &Case,
        budget: &mut Budget,
        known: &mut HashMap<Case, bool>,
    ) -> Result<bool, Stop> {
        let (layout, Extent { length, number }) =
            (&self.format.layout, self.format.layout.extent(case));
        let end = if self.oracle.is_a_process() { 0 } else { length.max(number) };
        let sizes =
            iter::successors(Some(1), |&size| Some(grown(size, false))).take_while(|&it| it < end);
        let nearer = sizes.filter_map(|size| making::capped(layout, case, size));
        for case in nearer.filter(|it| self.format.allows(it)).chain([case.clone()]).dedup() {
            if !known.contains_key(&case) {
                let is_answered = match self.oracle.solutions(slice::from_ref(&case), budget) {
                    Err(Stop::Crashed(_)) => false,
                    solutions => !solutions?.is_empty(),
                };
                known.insert(case.clone(), is_answered);
            }
            if !known[&case] {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Small sizes grow slowly, because one more heap or node may double the work.
fn grown(size: u64, is_cheap: bool) -> u64 {
    size.saturating_add(match size {
        ..64 => 1 + size / 8,
        _ if is_cheap => size.saturating_mul(3),
        _ => size / 2,
    })
}
