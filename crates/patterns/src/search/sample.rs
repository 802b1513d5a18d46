//! The few cases that the search looks at. A case that a candidate gets wrong joins them.

use fastrand::Rng;
use itertools::Itertools;

use super::columns::{self, Column, SLOTS, Slots};
use crate::formula::Expr;
use crate::{Data, Example, Formula, Goal, Point};

/// Where a case has no list, the very first cases may be exceptions to a formula.
const MOST_EXCEPTIONS: usize = 4;
/// So many of the first cases are always in the sample.
const SMALLEST: usize = 32;
/// It starts with up to so many losing cases besides, and as many winning ones.
const OF_EACH_RESULT: usize = 80;

pub struct Sample<'a> {
    pub data: &'a Data,
    pub goal: &'a Goal,
    /// For each slot that is filled, the index of its example.
    chosen: Vec<usize>,
    /// For each example, whether it has ever been in the sample.
    pub used: Vec<bool>,
    replaced: usize,
}

impl<'a> Sample<'a> {
    /// Draws on the first quarter of the examples, and the more on them the smaller they are.
    pub fn new(data: &'a Data, goal: &'a Goal) -> Self {
        let count = data.examples.len();
        let pool = if data.is_every_case { count } else { count.div_ceil(4) };
        let mut chosen = (0..pool.min(SMALLEST)).collect_vec();
        let (losing, winning) = (chosen.len()..pool).partition(|&at| data.examples[at].value == 0);
        let mut rng = Rng::with_seed(1);
        for mut indexes in [losing, winning] as [Vec<usize>; 2] {
            for _ in 0..OF_EACH_RESULT.min(indexes.len()) {
                let most = (indexes.len() - 1) >> rng.u32(0..6);
                chosen.push(indexes.remove(rng.usize(0..=most)));
            }
        }
        let mut used = vec![false; count];
        chosen.iter().for_each(|&index| used[index] = true);
        Self { data, goal, chosen, used, replaced: 0 }
    }

    /// When the sample is full, the example takes the slot of one that has been there long.
    pub fn add(&mut self, index: usize) {
        self.used[index] = true;
        if self.chosen.len() < SLOTS {
            self.chosen.push(index);
        } else {
            // This step is prime to the count of slots, so losing and winning cases go alike.
            self.chosen[SMALLEST + self.replaced * 81 % (SLOTS - SMALLEST)] = index;
            self.replaced += 1;
        }
    }

    /// The slots that are not filled repeat the others.
    fn example(&self, slot: usize) -> &'a Example {
        &self.data.examples[self.chosen[slot % self.chosen.len()]]
    }

    pub fn point(&self, slot: usize) -> &'a Point {
        &self.example(slot).point
    }

    pub fn filled(&self) -> Slots {
        Slots::that(|slot| slot < self.chosen.len())
    }

    /// The examples that a formula may get wrong, and list as exceptions.
    fn exempt(&self) -> &'a [Example] {
        let count = if self.data.inputs.lists.is_empty() { MOST_EXCEPTIONS } else { 0 };
        &self.data.examples[..count.min(self.data.examples.len() / 16)]
    }

    /// The slots that a formula must get right.
    pub fn needed(&self) -> Slots {
        Slots::that(|slot| (self.exempt().len()..self.chosen.len()).contains(&slot))
    }

    pub fn wanted(&self) -> Column {
        columns::column(|slot| Some(self.goal.of(self.example(slot))))
    }

    /// The formula with these branches, and with the exceptions that it needs.
    pub fn formula(&self, branches: &[(&Expr, &Expr)], otherwise: &Expr) -> Formula {
        let mut formula = Formula::new(&self.data.inputs, self.goal.clone(), otherwise.clone());
        for &(condition, result) in branches {
            formula.branches.push((condition.clone(), result.clone()));
        }
        for example in self.exempt() {
            if !formula.fits(example) {
                formula.exceptions.push((example.point.numbers.clone(), self.goal.of(example)));
            }
        }
        formula
    }
}
