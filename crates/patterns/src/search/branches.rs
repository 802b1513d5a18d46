//! Joins comparisons and results into a formula that is right on the whole sample.
//!
//! A formula is a list of branches, "if this holds, the answer is that". Each branch must be right on
//! all the slots that it takes. The most promising unfinished lists get one more branch in each round.

use itertools::Itertools;

use super::columns::Slots;
use super::comparisons::Comparison;
use super::sample::Sample;
use super::terms::Terms;
use crate::formula::Expr;
use crate::{Formula, Goal};

const MOST_BRANCHES: usize = 5;
const COST_OF_A_BRANCH: u32 = 1;
const COST_OF_AN_EXCEPTION: u32 = 7;
/// A branch pays for one unit of its cost by settling this many slots.
const SLOTS_A_UNIT: u32 = 2;
/// Each list is tried with so many results, and each of those with so many conditions.
const RESULTS_TRIED: usize = 8;
const CONDITIONS_TRIED: usize = 3;
/// If a branch's result is no constant, its condition is one of this many cheapest.
const SIMPLE_CONDITIONS: usize = 30_000;

/// What a branch may answer.
struct Answer<'a> {
    /// The slots on which it is right.
    right: Slots,
    cost: u32,
    expr: &'a Expr,
}

/// Some first branches, each a condition and its result.
struct Start<'a> {
    branches: Vec<(&'a Expr, &'a Expr)>,
    /// The slots that none of them takes.
    left: Slots,
    cost: u32,
}

pub struct Joiner<'a> {
    sample: &'a Sample<'a>,
    conditions: &'a [Comparison],
    /// By cost.
    answers: Vec<Answer<'a>>,
    /// The slots on which no exception is allowed.
    needed: Slots,
}

/// How little a start promises, if it leaves these slots unsettled.
#[inline]
fn badness(left: Slots, cost: u32) -> u32 {
    left.count() + SLOTS_A_UNIT * cost
}

impl<'a> Joiner<'a> {
    pub fn new(sample: &'a Sample, terms: &'a Terms, conditions: &'a [Comparison]) -> Self {
        let (wanted, mut answers) = (sample.wanted(), Vec::new());
        if *sample.goal == Goal::Loses {
            let winning = Slots::that(|slot| wanted[slot] == 0);
            answers.push(Answer { right: winning, cost: 0, expr: &Expr::Truth(false) });
            answers.push(Answer { right: winning.others(), cost: 0, expr: &Expr::Truth(true) });
            for Comparison { holds, cost, expr } in conditions {
                answers.push(Answer { right: holds.xor(winning), cost: *cost, expr });
            }
        } else {
            for term in &terms.all {
                let right = Slots::that(|slot| term.values[slot] == wanted[slot]);
                answers.push(Answer { right, cost: term.cost, expr: &term.expr });
            }
            answers = answers.into_iter().unique_by(|answer| answer.right).collect();
        }
        Self { sample, conditions, answers, needed: sample.needed() }
    }

    /// The cheapest formula that it finds below that cost, going on with `width` lists in each round.
    /// It comes with its cost.
    pub fn cheapest(&self, mut below: u32, width: usize) -> Option<(Formula, u32)> {
        let mut starts = vec![Start { branches: Vec::new(), left: self.sample.filled(), cost: 0 }];
        let mut best = None;
        for _ in 0..MOST_BRANCHES {
            for start in &starts {
                if let Some((cost, otherwise)) = self.ending(start, below) {
                    (below, best) = (cost, Some(self.sample.formula(&start.branches, otherwise)));
                }
            }
            let longer = starts.iter().flat_map(|start| self.longer(start, below));
            let by_promise = longer.sorted_by_key(|start| badness(start.left, start.cost));
            starts = by_promise.unique_by(|start| start.left).take(width).collect();
        }
        Some((best?, below))
    }

    /// What it costs to give `answer` for the `slots`, or `None` if that is wrong.
    #[inline(always)]
    fn cost_on(&self, slots: Slots, answer: &Answer) -> Option<u32> {
        let wrong = slots.and(answer.right.others());
        let is_allowed = wrong.and(self.needed).is_empty();
        is_allowed.then(|| answer.cost + COST_OF_AN_EXCEPTION * wrong.count())
    }

    /// The cheapest answer for all the slots that are left, with the cost of the whole formula.
    fn ending(&self, start: &Start, below: u32) -> Option<(u32, &'a Expr)> {
        let affordable = self.answers.iter().take_while(|answer| start.cost + answer.cost < below);
        let priced = |it: &Answer<'a>| Some((start.cost + self.cost_on(start.left, it)?, it.expr));
        affordable
            .filter_map(priced)
            .min_by_key(|&(cost, _)| cost)
            .filter(|&(cost, _)| cost < below)
    }

    /// The best ways to add one branch.
    fn longer(&self, start: &Start<'a>, below: u32) -> Vec<Start<'a>> {
        let mut starts = Vec::new();
        for answer in self.promising_answers(start, below) {
            let count = if answer.cost <= 1 { usize::MAX } else { SIMPLE_CONDITIONS };
            let spent = start.cost + COST_OF_A_BRANCH;
            let affordable = |condition: &&Comparison| spent + answer.cost + condition.cost < below;
            let conditions = self.conditions.iter().take(count).take_while(affordable);
            // Most conditions take one of these slots, and are ruled out at little cost.
            let barred = start.left.and(answer.right.others()).and(self.needed);
            let allowed = conditions.enumerate().filter(|(_, it)| it.holds.and(barred).is_empty());
            let branches = allowed.filter_map(|(index, condition)| {
                let taken = start.left.and(condition.holds);
                let cost = spent + condition.cost + self.cost_on(taken, answer)?;
                let left = start.left.xor(taken);
                (!taken.is_empty()).then(|| ((badness(left, cost), index), left, cost))
            });
            for ((_, index), left, cost) in branches.k_smallest_by_key(CONDITIONS_TRIED, |it| it.0)
            {
                let branch = (&self.conditions[index].expr, answer.expr);
                let branches = [&start.branches[..], &[branch]].concat();
                starts.push(Start { branches, left, cost });
            }
        }
        starts
    }

    /// The two cheapest answers, which are constants, and those that are most often right.
    fn promising_answers(&self, start: &Start, below: u32) -> Vec<&Answer<'a>> {
        let affordable = self.answers.iter().take_while(|answer| start.cost + answer.cost < below);
        let ranked =
            affordable.map(|it| badness(start.left.and(it.right.others()), it.cost)).zip(0..);
        let best = ranked.skip(2).k_smallest(RESULTS_TRIED).map(|(_, index)| index);
        (0..2).chain(best).filter_map(|index| self.answers.get(index)).collect()
    }
}
