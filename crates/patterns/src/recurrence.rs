//! Losing positions, or ends of ranges, of which each follows from the few before it.

use itertools::{Itertools, iproduct};

use crate::data::Row;
use crate::formula::words::Operator::{Equal, Remainder};
use crate::formula::{Expr, Lookup};
use crate::{Formula, Goal, Inputs, Variable};

/// A recurrence must foretell so many terms that it was not fitted on.
const FEWEST_FORETOLD: usize = 3;
/// A program has a table of all the terms up to the statement's limit.
const MOST_TERMS: usize = 500;

/// Gives the largest number that it was fitted on too.
pub fn of_losing(row: &Row, inputs: &Inputs) -> Option<(Formula, u64)> {
    let Variable { name, limits } = &inputs.numbers[0];
    let ends = (row.first..row.last()).filter(|&n| row.at(n) != row.at(n + 1)).collect_vec();
    let (loses, words, sequence) =
        if let Some(losing) = Sequence::of(&row.numbers_with(1), row.last(), *limits.end()) {
            (Expr::Number(0).look_up(Lookup::Holds, &losing.terms), "loses", losing)
        } else {
            let ends = Sequence::of(&ends, row.last() - 1, *limits.end())?;
            let ranges_before = Expr::Number(0).look_up(Lookup::CountBelow, &ends.terms);
            let words = match row.values[0] {
                1 => "loses and wins in turn, in ranges that end",
                _ => "wins and loses in turn, in ranges that end",
            };
            (ranges_before.with(Remainder, 2).with(Equal, 1 - row.values[0]), words, ends)
        };
    let wording = Some(format!("{name} {words} at {}", sequence.text));
    Some((Formula { wording, ..Formula::new(inputs, Goal::Loses, loses) }, sequence.fitted_to))
}

/// `a[k]` is the constant plus each factor times the term that lies so far back.
struct Recurrence {
    factors: Vec<(i128, usize)>,
    constant: i128,
}

impl Recurrence {
    fn next(&self, before: &[i128]) -> i128 {
        let terms = self.factors.iter().map(|&(factor, back)| factor * before[before.len() - back]);
        terms.sum::<i128>() + self.constant
    }

    fn code(&self) -> String {
        let term = |&(factor, back): &(i128, usize)| match factor {
            1 => format!("a[k - {back}]"),
            -1 => format!("-a[k - {back}]"),
            _ => format!("{factor} * a[k - {back}]"),
        };
        let constant = (self.constant != 0).then(|| self.constant.to_string());
        self.factors.iter().map(term).chain(constant).join(" + ").replace("+ -", "- ")
    }
}

struct Sequence {
    /// All of them, up to the statement's limit.
    terms: Vec<u64>,
    /// The first terms and their recurrence.
    text: String,
    /// The last term that it was fitted on.
    fitted_to: u64,
}

impl Sequence {
    /// `numbers` are all the terms up to `end`, and `limit` is the statement's.
    fn of(numbers: &[u64], end: u64, limit: u64) -> Option<Self> {
        let mut terms = numbers.iter().map(|&number| i128::from(number)).collect_vec();
        let sizes = (2..=8).take_while(|fitted| fitted + FEWEST_FORETOLD <= terms.len());
        let (fitted, recurrence) = sizes.into_iter().find_map(|fitted| {
            let holds = |recurrence: &Recurrence| {
                // A constant is a second unknown, which needs a second equation.
                let first = fitted - 1 - usize::from(recurrence.constant != 0);
                recurrence.factors.iter().all(|&(_, back)| back <= first)
                    && (first..terms.len()).all(|k| recurrence.next(&terms[..k]) == terms[k])
                    && recurrence.next(&terms) > end.into()
            };
            Some((fitted, candidates(&terms[..fitted]).find(holds)?))
        })?;
        let first = terms[..=fitted].iter().join(", ");
        let text = format!("a = {first}, ...\n  where a[k] = {}", recurrence.code());
        loop {
            let next = recurrence.next(&terms);
            if terms.len() > MOST_TERMS || next <= terms[terms.len() - 1] {
                return None;
            }
            if next > limit.into() {
                let terms = terms.into_iter().map(|term| term as u64).collect();
                return Some(Self { terms, text, fitted_to: numbers[fitted - 1] });
            }
            terms.push(next);
        }
    }
}

/// Recurrences that give the last of `terms`, the simplest first.
fn candidates(terms: &[i128]) -> impl Iterator<Item = Recurrence> {
    let last = terms.len() - 1;
    let ratios = iproduct!(1..=last, 2..=100).map(|(back, ratio)| vec![(ratio, back)]);
    let sums = iproduct!(2..=last, 1..=6, [1, -1, 2, -2, 3, -3])
        .map(|(back, near, far)| vec![(near, 1), (far, back)]);
    ratios.chain(sums).map(move |factors| {
        let plain = Recurrence { factors, constant: 0 };
        Recurrence { constant: terms[last] - plain.next(&terms[..last]), ..plain }
    })
}
