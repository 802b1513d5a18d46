//! Expected formulas come from published tables and from plain closures, never from the search.

mod formula;
mod rows;
mod search;

use patterns::{Data, Example, Formula, Goal, Inputs, Point, Variable};

const LIMIT: u64 = 1_000_000_000;

fn inputs(numbers: &str, lists: &str) -> Inputs {
    let named = |names: &str| {
        names
            .split_whitespace()
            .map(|name| Variable { name: name.into(), limits: 0..=LIMIT })
            .collect()
    };
    Inputs { numbers: named(numbers), lists: named(lists), lengths: 0..=1000, has_words: false }
}

fn example(numbers: &[u64], value: u64) -> Example {
    Example { point: Point::of(numbers), value }
}

/// Cases of the numbers that are named, in the order that is given.
fn data(names: &str, examples: impl IntoIterator<Item = Example>) -> Data {
    Data {
        has_grundy_values: true,
        inputs: inputs(names, ""),
        examples: examples.into_iter().collect(),
        is_every_case: false,
    }
}

fn formula(data: &Data, goal: Goal) -> Option<Formula> {
    patterns::guess(data, &goal, &|_| {}).map(|guess| guess.formula)
}
