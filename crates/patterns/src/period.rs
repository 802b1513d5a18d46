//! Periods along one number: of who wins, and of the Grundy values, with a step or without.

use itertools::Itertools;

use super::Guess;
use crate::Row;

/// The most numbers that a formula lists.
const MOST_LISTED: usize = 50;

/// Items that repeat, from some index on.
#[derive(Clone, Copy)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

impl Period {
    /// The one that starts and repeats soonest, of those that fill the later half twice at least.
    pub fn fit<T: PartialEq>(items: &[T]) -> Option<Self> {
        // The prefix function of the reversed items gives the least period of each of their tails.
        let back = |index: usize| &items[items.len() - 1 - index];
        let mut borders = vec![0; items.len()];
        for index in 1..items.len() {
            let mut border = borders[index - 1];
            while border > 0 && back(index) != back(border) {
                border = borders[border - 1];
            }
            borders[index] = border + usize::from(back(index) == back(border));
        }
        let tails = (1..)
            .zip(borders)
            .filter(|&(tail, border)| 2 * tail >= items.len() && 2 * border >= tail);
        let periods =
            tails.map(|(tail, border)| Self { start: items.len() - tail, length: tail - border });
        periods.min_by_key(|period| period.start + period.length)
    }

    /// The period of the first half, if the second half keeps to it.
    fn tested<T: PartialEq>(items: &[T]) -> Option<Self> {
        let period = Self::fit(&items[..items.len() / 2])?;
        let tail = &items[period.start..];
        (tail[period.length..] == tail[..tail.len() - period.length]).then_some(period)
    }

    /// For each remainder, a number past the start that leaves it. Index 0 is the number `first`.
    pub fn representatives(self, first: u64) -> impl Iterator<Item = u64> {
        let (from, length) = (first + self.start as u64, self.length as u64);
        (0..length).map(move |rest| from + (rest + length - from % length) % length)
    }
}

/// The first and last place of each run of `true`.
pub fn runs(flags: impl Iterator<Item = bool>) -> Vec<(u64, u64)> {
    let places = flags.positions(|flag| flag).map(|place| (place as u64, place as u64));
    places.coalesce(|a, b| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) }).collect()
}

/// Code that asks whether `remainder` lies in one of the `runs`.
pub fn in_runs<T: PartialEq + ToString>(remainder: &str, runs: &[(T, T)]) -> String {
    let test = |(first, last): &(T, T)| match (first.to_string(), last.to_string()) {
        (first, last) if first == last => format!("{remainder} == {first}"),
        (first, last) if first == "0" => format!("{remainder} <= {last}"),
        (first, last) => format!("{first} <= {remainder} && {remainder} <= {last}"),
    };
    runs.iter().map(test).join(" || ")
}

/// Losing and winning positions that keep coming, in a period.
pub fn of_losing(row: &Row) -> Option<Guess> {
    let loses = row.values.iter().map(|&value| value == 0).collect_vec();
    let period = Period::tested(&loses).filter(|period| period.length > 1)?;
    let at = |number: u64| loses[(number - row.first) as usize];
    let pattern = period.representatives(row.first).map(at).collect_vec();
    let (name, length, runs) = (&row.name, period.length, runs(pattern.iter().copied()));
    if runs.len() > MOST_LISTED / 5 {
        return Some(by_table(row, period, &format!("loses({name}) = loses({name} - {length})")));
    }
    let formula = format!("loses = {}", in_runs(&format!("{name} % {length}"), &runs));
    let differs = |&number: &u64| at(number) != pattern[number as usize % length];
    let result = |number| format!("{number} {}", if at(number) { "loses" } else { "wins" });
    with_exceptions(row, period, formula, differs, result)
}

/// Losing positions that stop, or winning ones that do.
pub fn of_ending(row: &Row) -> Option<Guess> {
    let loses = row.values.iter().map(|&value| value == 0).collect_vec();
    let ending = *loses.last()?;
    let others = (row.first..).zip(&loses).filter(|&(_, &loses)| loses != ending);
    let others = others.map(|(number, _)| number).collect_vec();
    if !have_stopped(row, &others) {
        return None;
    }
    let (usual, rare) = if ending { ("loses", "wins") } else { ("wins", "loses") };
    let text = match &others[..] {
        [] => format!("every {} {usual}", row.name),
        [.., last] if others.len() > MOST_LISTED => {
            format!("every {} above {last} {usual}", row.name)
        }
        _ => format!("{} {rare} only at {}", row.name, others.iter().join(", ")),
    };
    Some(Guess { text, fitted_to: middle(row) })
}

/// Values that repeat, perhaps with the same step added each time.
pub fn of_values(row: &Row) -> Option<Guess> {
    let at = |number: u64| i128::from(row.values[(number - row.first) as usize]);
    let rises = (row.first..row.last()).map(|number| at(number + 1) - at(number)).collect_vec();
    let period = Period::tested(&rises)?;
    let (name, length) = (&row.name, period.length as u64);
    let step: i128 = rises[period.start..][..period.length].iter().sum();
    if period.length > MOST_LISTED {
        let step = if step == 0 { String::new() } else { format!(" + {step}") };
        return Some(by_table(
            row,
            period,
            &format!("grundy({name}) = grundy({name} - {length}){step}"),
        ));
    }

    let (trend, trend_at): (String, &dyn Fn(u64) -> i128) = match step {
        0 => (String::new(), &|_| 0),
        _ if step == length.into() => (name.clone(), &i128::from),
        1 => (format!("{name} / {length}"), &|number| i128::from(number / length)),
        _ => (format!("{name} / {length} * {step}"), &|number| i128::from(number / length) * step),
    };
    let offsets = period.representatives(row.first).map(|n| at(n) - trend_at(n)).collect_vec();
    let offset = match offsets[..] {
        _ if offsets.iter().all_equal() => offsets[0].to_string(),
        _ if offsets.iter().copied().eq(0..length.into()) => format!("{name} % {length}"),
        _ => format!("{offsets:?}[{name} % {length}]"),
    };
    let formula = match (trend.as_str(), offset.as_str()) {
        ("", only) | (only, "0") => format!("grundy = {only}"),
        _ => format!("grundy = {trend} + {offset}").replace("+ -", "- "),
    };
    let differs = |&n: &u64| at(n) != trend_at(n) + offsets[(n % length) as usize];
    let value = |number| format!("grundy({number}) = {}", at(number));
    with_exceptions(row, period, formula, differs, value)
}

fn middle(row: &Row) -> u64 {
    row.first + (row.values.len() / 2) as u64
}

/// Numbers that only grow far apart look as if they stopped, so the gap after them must beat theirs.
fn have_stopped(row: &Row, numbers: &[u64]) -> bool {
    let places = numbers.iter().rev().take(4).map(|number| number - row.first + 1);
    let growth = places.clone().tuple_windows().map(|(later, earlier)| later / earlier).max();
    places.max().unwrap_or(0) * 4 * growth.unwrap_or(1).min(10) <= row.values.len() as u64
}

/// `differs` says whether a number is an exception to the formula, and `truth` what holds for it.
fn with_exceptions(
    row: &Row,
    period: Period,
    formula: String,
    differs: impl Fn(&u64) -> bool,
    truth: impl Fn(u64) -> String,
) -> Option<Guess> {
    let numbers = (row.first..).take(period.start).filter(differs).collect_vec();
    if !have_stopped(row, &numbers) {
        return None;
    }
    let exceptions = numbers.into_iter().map(truth).collect_vec();
    let text = match exceptions.len() {
        0 => formula,
        1..=16 => format!("{formula}\n  except that {}", exceptions.join(", ")),
        _ => format!(
            "{formula}\n  from {} on: make a table below that",
            row.first + period.start as u64
        ),
    };
    Some(Guess { text, fitted_to: middle(row) })
}

/// For a period that is too long to list.
fn by_table(row: &Row, period: Period, equation: &str) -> Guess {
    let from = row.first + (period.start + period.length) as u64;
    let text = format!("{equation} from {from} on: make a table below that");
    Guess { text, fitted_to: middle(row) }
}
