//! The cases that are made reach the limits, however the statement words them.

use layout::{Extent, Framing, layout};

use referee::{Format, Statement, cases};

/// The input of AtCoder ABC 270 D: a heap, and takes of which the first is 1.
fn takes() -> Format {
    let input = layout! { n: 1..=10_000, k: 1..=n.min(100); a: [1..=n; k] increasing; };
    let problem = Statement::unanswered(input, Framing::OneCase).only(|case| case.a[0] == 1);
    problem.named("mine").format
}

#[test]
fn a_count_that_another_number_limits_is_made_at_its_largest() {
    assert!(cases::edges(&takes()).iter().any(|case| case.length() == 102));
}

#[test]
fn a_refused_case_gives_way_to_a_neighbour_of_its_size() {
    let format = takes();
    let has_large_second_take = |case: &_| format.layout.numbers(case).unwrap().get(3) > Some(&999);
    let made: Vec<_> = cases::random(&format, 1, Extent::ANY).take(500).collect();
    assert!(made.iter().all(|case| format.allows(case)));
    assert!(made.iter().filter(|case| has_large_second_take(case)).count() > 25);
}

#[test]
fn a_condition_may_ask_for_an_even_count() {
    let input = layout! { n: 1..=999; heaps: [1..=9; n]; };
    let problem = Statement::unanswered(input, Framing::OneCase).only(|case| case.n % 2 == 0);
    assert!(cases::edges(&problem.named("mine").format).iter().any(|case| case.length() == 999));
}
