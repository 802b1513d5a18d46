//! What may help a person where no formula fits.

use itertools::Itertools;

use crate::data::Row;
use crate::{Data, Example, Goal, Point, period};

const MOST_TERMS: usize = 30;
const MOST_CASES: usize = 16;

/// Each hint is a sentence, and then indented lines. `shown` gives the words for a case.
pub fn hints(data: &Data, goal: &Goal, shown: &dyn Fn(&Point) -> String) -> Vec<String> {
    if let Goal::Number | Goal::Words(_) = goal {
        return vec![results(data, shown)];
    }
    let mut hints = Vec::new();
    let losing = smallest(data.examples.iter().filter(|example| example.value == 0));
    if let Some(row) = Row::of(data, &Goal::Loses).filter(|row| row.values.len() >= MOST_TERMS) {
        let terms = row.numbers_with(1).iter().take(MOST_TERMS).join(",");
        hints.push(format!("The losing numbers, to look up at oeis.org:\n  {terms}"));
        if let Some((usual, others)) = period::ending(&row)
            && let Some(last) = others.last()
        {
            let name = &data.inputs.numbers[0].name;
            let result = if usual == 1 { "loses" } else { "wins" };
            hints.push(format!("Every {name} from {} to {} {result}.", last + 1, row.last()));
        }
    } else if !losing.is_empty() {
        let cases = losing.iter().map(|example| shown(&example.point));
        hints.push(format!("The smallest losing cases:\n  {}", cases.format(", ")));
    }
    if data.has_grundy_values && data.inputs.lists.is_empty() {
        hints.extend(grundy_values(data));
    }
    hints
}

fn smallest<'a>(examples: impl Iterator<Item = &'a Example>) -> Vec<&'a Example> {
    let size = |&Example { point, .. }: &&'a Example| {
        (point.largest().saturating_add(point.length() as u64), &point.numbers, &point.lists)
    };
    examples.k_smallest_by_key(MOST_CASES, size).collect()
}

fn results(data: &Data, shown: &dyn Fn(&Point) -> String) -> String {
    if let Some(row) = Row::of(data, &Goal::Number).filter(|row| row.values.len() > 1) {
        let terms = row.values.iter().take(MOST_TERMS).format(",");
        return format!("The results from {} on, to look up at oeis.org:\n  {terms}", row.first);
    }
    let smallest = smallest(data.examples.iter());
    let cases = smallest.iter().map(|it| format!("{} gives {}", shown(&it.point), it.value));
    format!("The results of the smallest cases:\n  {}", cases.format(", "))
}

fn grundy_values(data: &Data) -> Option<String> {
    let (order, count) = match data.examples.first()?.point.numbers[..] {
        [first] => (format!("from {first} on"), MOST_TERMS),
        [_, _] => ("by antidiagonals".to_owned(), 45),
        _ => return None,
    };
    let place = |Example { point, .. }: &&Example| {
        (point.numbers.iter().map(|&n| u128::from(n)).sum::<u128>(), point.numbers[0])
    };
    let values = data.examples.iter().k_smallest_by_key(count, place).map(|example| example.value);
    Some(format!("The Grundy values {order}, to look up at oeis.org:\n  {}", values.format(",")))
}
