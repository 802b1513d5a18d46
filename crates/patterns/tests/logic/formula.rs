//! The functions against their definitions, and what a formula knows of itself.

use itertools::Itertools;

use super::inputs;
use patterns::formula::functions::*;
use patterns::formula::words::{Operator, SUM};
use patterns::formula::{Expr, List};
use patterns::{Formula, Goal, Point};

#[test]
fn the_functions_of_a_number_match_their_definitions() {
    for n in (0..3000).chain([(1 << 32) - 1, 1 << 32, 165_580_140, 10_u64.pow(18) - 1]) {
        let wide = u128::from(n);
        assert_eq!(u128::from(golden(n)), (wide + (5 * wide * wide).isqrt()) / 2, "{n}");
        assert_eq!(
            (isqrt(n), triangular_root(n)),
            (n.isqrt(), ((8 * n + 1).isqrt() - 1) / 2),
            "{n}"
        );
    }
    // OEIS A001222, A001221 and A020639.
    let first = |function: fn(u64) -> u64| (1..=12).map(function).collect_vec();
    assert_eq!(first(prime_factors), [0, 1, 1, 2, 1, 2, 1, 3, 2, 2, 1, 3]);
    assert_eq!(first(distinct_primes), [0, 1, 1, 1, 1, 2, 1, 1, 1, 2, 1, 2]);
    assert_eq!(first(least_factor), [1, 2, 3, 2, 5, 2, 7, 2, 3, 2, 11, 2]);
}

#[test]
fn a_formula_knows_how_many_bits_it_needs() {
    let bits = |expr: Expr| Formula::new(&inputs("n", "heaps"), Goal::Grundy, expr).bits();
    let times_n = |expr: Expr| expr.with(Operator::Multiply, Expr::Number(0));
    let sum = Expr::Fold(&SUM, List::given(0), Expr::Item.into());
    assert_eq!(bits(times_n(Expr::Number(0))), 60);
    assert_eq!(
        bits(times_n(times_n(Expr::Number(0))).with(Operator::Remainder, Expr::Constant(2))),
        90
    );
    assert_eq!(bits(times_n(sum)), 70);
}

#[test]
fn a_formula_says_nothing_where_it_overflows_and_bounds_its_result() {
    let n = || Expr::Number(0);
    let square = n().with(Operator::Multiply, n());
    let formula = |expr| Formula::new(&inputs("n", ""), Goal::Number, expr);
    assert_eq!(formula(square.clone()).says(&Point::of([3])), Some(9));
    assert_eq!(formula(square.clone()).says(&Point::of([1 << 32])), None);
    assert_eq!(formula(square.clone()).largest_result(), 10_u128.pow(18));

    let mut rest = formula(square.with(Operator::Remainder, Expr::Constant(7)));
    assert!((6..=7).contains(&rest.largest_result()));
    rest.exceptions.push((vec![0], 100));
    assert_eq!((rest.says(&Point::of([0])), rest.largest_result()), (Some(100), 100));
}

#[test]
fn the_bounds_hold_for_a_formula_that_refers_to_itself() {
    let half = Expr::Grundy(vec![Expr::Number(0).with(Operator::Divide, Expr::Constant(2))]);
    let tripled = Expr::Constant(3).with(Operator::Multiply, half);
    let mut formula = Formula::new(&inputs("n", ""), Goal::Grundy, tripled);
    formula.exceptions.push((vec![0], 1));
    // 10^9 is halved 30 times on its way to 0.
    assert_eq!(formula.says(&Point::of([1_000_000_000])), Some(3_u64.pow(30)));
    assert!(formula.largest_result() >= 3_u128.pow(30));
    assert!(Formula::of_sum(&inputs("", "heaps"), formula, None).bits() > 3_u64.pow(30).ilog2());
}

#[test]
fn an_item_does_not_take_the_name_of_a_number() {
    let each = Expr::Item.with(Operator::Remainder, Expr::Number(0));
    let sum = Expr::Fold(&SUM, List::given(0), each.into());
    let text = |number| Formula::new(&inputs(number, "a"), Goal::Number, sum.clone()).to_string();
    assert_eq!(text("k"), "result = sum(x % k for x in a)");
    assert_eq!(text("x"), "result = sum(y % x for y in a)");
}
