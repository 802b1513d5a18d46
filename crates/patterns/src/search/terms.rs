//! Lists expressions from the cheapest up, and keeps one for each different column of values.

use std::collections::HashSet;
use std::ops::Range;
use std::ptr;
use std::rc::Rc;

use itertools::{Itertools, iproduct};

use super::columns::{self, Column, SLOTS, UNDEFINED};
use crate::formula::Expr;
use crate::formula::words::Operator::*;
use crate::formula::words::*;

const HIGHEST_COST: u32 = 24;
/// What is added for a combination that a person would hardly write.
const ODDNESS: u32 = 3;
/// Some steps are so common in games that they cost little: the operator, its constant, and the cost.
const COMMON_STEPS: [(Operator, u32, u32); 5] =
    [(Remainder, 2, 2), (Multiply, 2, 2), (Remainder, 3, 3), (Remainder, 4, 3), (Divide, 2, 3)];

pub struct Term {
    pub expr: Rc<Expr>,
    pub cost: u32,
    pub values: Column,
    /// On how many slots it is undefined.
    pub gaps: usize,
    /// Whether it is a remainder or the like, which only tells a few kinds of case apart.
    pub is_tiny: bool,
    /// The sum of the [`Topic`]s that occur in it.
    pub topics: u8,
}

impl Term {
    pub fn new(expr: Expr, cost: u32, values: Column) -> Self {
        let gaps = values.iter().filter(|&&value| value == UNDEFINED).count();
        let is_tiny = matches!(expr, Expr::Binary(..))
            && values.iter().fold(0, |bits, value| bits | value) <= 3;
        Self { expr: expr.into(), cost, values, gaps, is_tiny, topics: 0 }
    }

    /// Whether `other` is no constant, and is a part of this term.
    fn has(&self, other: &Self) -> bool {
        !other.is_constant()
            && self.expr.parts().into_iter().any(|part| ptr::eq(part, &*other.expr))
    }

    pub fn is_constant(&self) -> bool {
        matches!(*self.expr, Expr::Constant(_))
    }
}

pub struct Terms {
    /// By cost.
    pub all: Vec<Term>,
    /// For each cost, where its terms start.
    starts: Vec<usize>,
    seen: HashSet<u64>,
    tries_left: usize,
}

impl Terms {
    /// Builds on the `seeds` and the constants, until it has tried so many combinations.
    pub fn grow(seeds: Vec<Term>, tries: usize) -> Self {
        let constant = |number| {
            Term::new(Expr::Constant(number), cost_of_constant(number), [number as u32; SLOTS])
        };
        let seeds = (0..=LARGEST_CONSTANT).map(constant).chain(seeds);
        let mut seeds = seeds.into_group_map_by(|seed| seed.cost);
        let mut terms = Self {
            all: Vec::with_capacity(tries),
            starts: vec![0],
            seen: HashSet::new(),
            tries_left: tries,
        };
        for cost in 1..=HIGHEST_COST {
            terms.starts.push(terms.all.len());
            for step in COMMON_STEPS {
                terms.add_step(step, cost);
            }
            for seed in seeds.remove(&cost).unwrap_or_default() {
                terms.keep_if_new(seed);
            }
            for oddness in [0, ODDNESS] {
                for function in &FUNCTIONS {
                    terms.add_calls(function, cost, oddness);
                }
                for operator in ARITHMETIC {
                    terms.add_operations(operator, cost, oddness);
                }
            }
        }
        terms.starts.push(terms.all.len());
        terms
    }

    /// The indexes of the terms that cost so much. While it grows, ask only for finished costs.
    pub fn costing(&self, cost: u32) -> Range<usize> {
        match self.starts.get(cost as usize..cost as usize + 2) {
            Some(&[start, end]) => start..end,
            _ => 0..0,
        }
    }

    /// The pairs of terms that cost so much together.
    pub fn pairs(&self, cost: u32) -> impl Iterator<Item = (usize, usize)> + use<> {
        // The dearer one comes first, as in `n % k + 1`.
        let levels = (1..cost).map(|right| (self.costing(cost - right), self.costing(right)));
        levels.collect_vec().into_iter().flat_map(|(left, right)| iproduct!(left, right))
    }

    fn keep_if_new(&mut self, term: Term) {
        let is_mostly_defined = term.gaps <= SLOTS / 4;
        let varies = term.is_constant() || !term.values.iter().all_equal();
        if is_mostly_defined && varies && self.seen.insert(columns::fingerprint(&term.values)) {
            self.all.push(term);
        }
    }

    fn add_step(&mut self, (operator, constant, extra): (Operator, u32, u32), cost: u32) {
        for index in self.costing(cost.saturating_sub(extra)) {
            let term = &self.all[index];
            // When the tries are used up, a list's sums and counts still get their parity.
            let is_parity = operator == Remainder && constant == 2;
            let is_owed = is_parity && matches!(*term.expr, Expr::Fold(..));
            // The parity of a distance is better written as that of a sum.
            let is_wanted = match *term.expr {
                Expr::Binary(Apart, ..) => !is_parity,
                _ => !term.is_constant() && !term.is_tiny,
            };
            if (self.tries_left > 0 || is_owed) && is_wanted {
                self.tries_left = self.tries_left.saturating_sub(1);
                let (own, other) = (term.expr.clone(), Expr::Constant(constant.into()).into());
                let expr = match operator {
                    Multiply => Expr::Binary(operator, other, own),
                    _ => Expr::Binary(operator, own, other),
                };
                let values = columns::combined(operator, &term.values, &[constant; SLOTS]);
                self.keep_if_new(Term { topics: term.topics, ..Term::new(expr, cost, values) });
            }
        }
    }

    fn add_calls(&mut self, function: &'static Function, cost: u32, oddness: u32) {
        for index in self.costing(cost.saturating_sub(function.cost + oddness)) {
            let argument = &self.all[index];
            let is_wanted = !argument.is_constant() && !argument.is_tiny;
            if self.tries_left > 0 && is_wanted && (argument.topics != 0) == (oddness > 0) {
                self.tries_left -= 1;
                let call = Expr::Call(function, argument.expr.clone());
                let term = Term::new(call, cost, columns::called(function, &argument.values));
                self.keep_if_new(Term { topics: argument.topics | function.topic as u8, ..term });
            }
        }
    }

    fn add_operations(
        &mut self,
        (operator, own_cost, topic): (Operator, u32, Topic),
        cost: u32,
        oddness: u32,
    ) {
        let has_order = matches!(operator, Subtract | Divide | Remainder);
        for (left, right) in self.pairs(cost.saturating_sub(own_cost + oddness)) {
            if self.tries_left == 0 {
                return;
            }
            let (mut first, mut second) = (&self.all[left], &self.all[right]);
            let is_repeat = !has_order && left < right;
            if is_repeat || first.is_constant() && second.is_constant() {
                continue;
            }
            // A person writes `a + b`, `n + 1` and `2 * n`.
            let is_backward = match (first.is_constant(), second.is_constant()) {
                (false, false) => first.cost == second.cost,
                (is_first_constant, _) => is_first_constant != (operator == Multiply),
            };
            if !has_order && is_backward {
                (first, second) = (second, first);
            }
            if is_odd(operator, topic, first, second) == (oddness > 0) {
                self.tries_left -= 1;
                let expr = Expr::Binary(operator, first.expr.clone(), second.expr.clone());
                let values = columns::combined(operator, &first.values, &second.values);
                let topics = first.topics | second.topics | topic as u8;
                self.keep_if_new(Term { topics, ..Term::new(expr, cost, values) });
            }
        }
    }
}

/// Whether a person would hardly write this: it mixes topics, calculates with a remainder that only
/// tells cases apart, or has a constant in a strange place.
fn is_odd(operator: Operator, topic: Topic, left: &Term, right: &Term) -> bool {
    let mixes_topics = (left.topics | right.topics | topic as u8).count_ones() > 1;
    let is_unlike = left.topics != right.topics && !left.is_constant() && !right.is_constant();
    let is_strange = match operator {
        Add | Multiply => is_unlike,
        Subtract => left.is_constant() || is_unlike,
        Divide => left.is_constant() || right.topics != 0,
        Remainder => left.is_constant() || right.topics != 0 || left.has(right),
        _ => left.is_constant() || right.is_constant(),
    };
    mixes_topics || left.is_tiny || right.is_tiny || is_strange
}
