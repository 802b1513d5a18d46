//! Compares terms with each other, from the cheapest pair up, and keeps one comparison for each
//! different set of slots where it holds.

use std::collections::HashSet;

use super::columns::Slots;
use super::terms::{Term, Terms};
use crate::formula::Expr;
use crate::formula::words::Operator::{self, AtMost, Divide, Equal, Less, Remainder};

const HIGHEST_COST: u32 = 26;
/// This bounds the memory.
const MOST_COMPARISONS: usize = 900_000;

pub struct Comparison {
    pub holds: Slots,
    pub cost: u32,
    pub expr: Expr,
}

/// Each comes with its opposite. After so many `tries`, terms are compared only with 0 and 1.
pub fn comparisons(terms: &Terms, mut tries: usize) -> Vec<Comparison> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    seen.extend([Slots::default(), Slots::default().others()].map(|slots| slots.fingerprint()));
    let mut compare = |left: &Term, right: &Term, cost: u32| {
        if left.is_constant() || left.gaps + right.gaps > 0 || found.len() > MOST_COMPARISONS {
            return;
        }
        let equal = Slots::that(|slot| left.values[slot] == right.values[slot]);
        let less = Slots::that(|slot| left.values[slot] < right.values[slot]);
        for (operator, holds) in [(Equal, equal), (AtMost, equal.xor(less)), (Less, less)] {
            if !is_riddle(operator, left, right) && seen.insert(holds.fingerprint()) {
                seen.insert(holds.others().fingerprint());
                let expr = Expr::Binary(operator, left.expr.clone(), right.expr.clone());
                let opposite = Comparison { holds: holds.others(), cost, expr: expr.opposite() };
                found.extend([Comparison { holds, cost, expr }, opposite]);
            }
        }
    };
    for cost in 2..=HIGHEST_COST {
        let pairs = terms.pairs(cost - 1).filter(|&(left, right)| left > right && right > 1);
        for (left, right) in pairs.take(tries) {
            tries -= 1;
            let (left, right) = (&terms.all[left], &terms.all[right]);
            if left.is_constant() || left.cost == right.cost && !right.is_constant() {
                compare(right, left, cost);
            } else {
                compare(left, right, cost);
            }
        }
        // The constants 0 and 1 are the first two terms, and cost nothing here.
        for term in &terms.all[terms.costing(cost - 1)] {
            compare(term, &terms.all[0], cost);
            compare(term, &terms.all[1], cost);
        }
    }
    found
}

/// `n % 2 < k`, `n % 3 > ones(n)` and `a / b == 1` pack two conditions into one. Other comparisons
/// say the same plainly.
fn is_riddle(operator: Operator, left: &Term, right: &Term) -> bool {
    if right.is_constant() {
        return matches!(*left.expr, Expr::Binary(Divide, ..));
    }
    if left.is_tiny || right.is_tiny {
        let is_rest =
            |term: &Term| term.is_tiny && matches!(*term.expr, Expr::Binary(Remainder, ..));
        return !(operator == Equal && is_rest(left) && is_rest(right));
    }
    (left.topics | right.topics).count_ones() > 1
}
