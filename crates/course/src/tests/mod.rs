//! What holds for every game of the course, and what each game's own tests call.

mod against_rules;
mod cases;
mod explanations;
mod practice;
mod views;

use std::rc::Rc;

use itertools::Itertools;
use layout::{Case, Extent};
use referee::Budget;
use show::View;

pub use against_rules::{changed_heap, heap_and_take, hold_heaps_to_rules, hold_to_rules};

fn case(name: &str, numbers: &[u64]) -> Case {
    crate::find(name).unwrap().referee.format.layout.of_numbers(numbers).unwrap()
}

pub fn openings(name: &str, numbers: &[u64]) -> Vec<Rc<dyn View>> {
    show::openings(crate::find(name).unwrap(), &case(name, numbers)).unwrap()
}

pub fn random_numbers(name: &str, seed: u64, most: u64) -> impl Iterator<Item = Vec<u64>> {
    let format = &crate::find(name).unwrap().referee.format;
    let cases = referee::cases::random(format, seed, Extent::up_to(most));
    cases.map(|case| format.layout.numbers(&case).unwrap())
}

/// Holds a problem's formula against the search, on the first `count` small cases and on `more`.
pub fn assert_formula_matches(name: &str, count: usize, more: Vec<Vec<u64>>) {
    assert_formula_matches_on(name, count, more.iter().map(|it| case(name, it)).collect());
}

pub fn assert_formula_matches_on(name: &str, count: usize, more: Vec<Case>) {
    let referee = &crate::find(name).unwrap().referee;
    let cases = referee::cases::small(&referee.format).take(count).chain(more).collect_vec();
    assert!(cases.iter().any(|case| referee.needs_formula(case)), "no case needs the formula");
    let searched = referee.brute_force().unwrap().solutions(&cases, &mut { Budget::AMPLE });
    for (case, searched) in cases.iter().zip_eq(searched.unwrap()) {
        assert_eq!(referee.by_formula(case).unwrap().lines, searched.lines, "{name} {case:?}");
    }
}
