//! Losing positions, or ends of ranges, of which each follows from the few before it.

use itertools::{Itertools, iproduct};

use super::Guess;
use crate::Row;

/// A recurrence must foretell so many terms that it was not fitted on.
const FEWEST_FORETOLD: usize = 3;

pub fn of_losing(row: &Row) -> Option<Guess> {
    let (name, losing) = (&row.name, row.losing().collect_vec());
    if let Some((terms, fitted_to)) = described(&losing, row.last()) {
        return Some(Guess { text: format!("{name} loses at {terms}"), fitted_to });
    }
    let results = (row.first..).zip(row.values.iter().map(|&value| value == 0));
    let ends = results.tuple_windows().filter(|(a, b)| a.1 != b.1).map(|(a, _)| a.0).collect_vec();
    let (terms, fitted_to) = described(&ends, row.last() - 1)?;
    let results = if row.values[0] == 0 { "loses and wins" } else { "wins and loses" };
    Some(Guess {
        text: format!("{name} {results} in turn, in ranges that end at {terms}"),
        fitted_to,
    })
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

/// The first terms and their recurrence, and the last term that it was fitted on. `numbers` are all
/// the terms up to `end`.
fn described(numbers: &[u64], end: u64) -> Option<(String, u64)> {
    let terms = numbers.iter().map(|&number| i128::from(number)).collect_vec();
    // Equal steps at the end are a period, which has been tried.
    if terms[terms.len() / 2..].iter().tuple_windows().map(|(a, b)| b - a).all_equal() {
        return None;
    }
    for fitted in (2..=8).take_while(|fitted| fitted + FEWEST_FORETOLD <= terms.len()) {
        let holds = |recurrence: &Recurrence| {
            // A constant is a second unknown, which needs a second equation.
            let first = fitted - 1 - usize::from(recurrence.constant != 0);
            recurrence.factors.iter().all(|&(_, back)| back <= first)
                && (first..terms.len()).all(|k| recurrence.next(&terms[..k]) == terms[k])
                && recurrence.next(&terms) > end.into()
        };
        if let Some(recurrence) = candidates(&terms[..fitted]).find(holds) {
            let first = terms[..=fitted].iter().join(", ");
            let text = format!("a = {first}, ...\n  where a[k] = {}", recurrence.code());
            return Some((text, numbers[fitted - 1]));
        }
    }
    None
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
