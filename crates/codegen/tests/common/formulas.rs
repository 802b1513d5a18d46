//! Formulas that use every word, and their programs against what the search would see.

use codegen::plain_names;
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use layout::{Column, Columns, Framing, Layout, layout};
use patterns::formula::words::{ARITHMETIC, FOLDS, FUNCTIONS, MAX, Operator, RUNS, SUM, VIEWS};
use patterns::formula::{Expr, List, Lookup};
use patterns::{Formula, Goal, Inputs, Point, Variable};

use super::{assert_prints, format};

pub fn inputs(layout: &Layout) -> Inputs {
    let Columns { numbers, lists, lengths } = Columns::of(layout).unwrap();
    let all = numbers.iter().chain(&lists).collect_vec();
    let names = plain_names(&all.iter().map(|column| column.name()).collect_vec());
    let variable = |(name, column): (_, &Column)| Variable { name, limits: column.limits.clone() };
    let mut variables = names.into_iter().zip(all).map(variable).collect_vec();
    let lists = variables.split_off(numbers.len());
    Inputs { numbers: variables, lists, lengths, has_words: false }
}

/// An expression for each function, fold, view and lookup, in `n`, `left` and `right`.
pub fn words() -> Vec<Expr> {
    let n = || Expr::Number(1);
    let fold = |fold, views, each: Expr| Expr::Fold(fold, List { index: 0, views }, each.into());
    let mut all = FUNCTIONS.iter().map(|function| Expr::Call(function, n().into())).collect_vec();
    all.extend(FOLDS.iter().map(|each| fold(each, Vec::new(), Expr::Item)));
    let weighted = Expr::Item.with(Operator::Multiply, Expr::Place);
    all.extend(VIEWS.iter().chain(&RUNS).map(|view| fold(&SUM, vec![view], weighted.clone())));
    let (both, most) =
        (Expr::Beside(1).with(Operator::Add, Expr::Item), fold(&MAX, Vec::new(), Expr::Item));
    all.push(fold(&SUM, Vec::new(), both.with(Operator::Less, most)));
    let table = |lookup, number: Expr| Expr::Table(lookup, [2, 5, 1 << 40].into(), number.into());
    all.push(table(Lookup::At, n().with(Operator::Remainder, Expr::Constant(3))));
    all.push(table(Lookup::CountBelow, n()));
    all.push(fold(&SUM, Vec::new(), table(Lookup::Holds, Expr::Item)));
    all
}

/// Each operator inside each other, on its left and on its right.
pub fn pairs_of_operators() -> Vec<Expr> {
    let mut all = Vec::new();
    for ((outer, ..), (inner, ..)) in iproduct!(ARITHMETIC, ARITHMETIC) {
        let inner = Expr::Number(1).with(inner, Expr::Constant(6));
        all.push(inner.clone().with(outer, Expr::Constant(3)));
        all.push(Expr::Constant(999).with(outer, inner));
    }
    all
}

/// One program has all the expressions, and `pick` chooses among them. `most` is the limit of `n`.
pub fn assert_values(all: &[Expr], most: u64) {
    let input = layout! {
        pick: 0..=999, n: 0..=most, count: 0..=9; rows: [{ left: 0..=9, right: 0..=9 }; count];
    };
    let mut formula = Formula::new(&inputs(&input.layout), Goal::Number, Expr::Constant(0));
    for (pick, expr) in (0..).zip(all) {
        let is_picked = Expr::Number(0).with(Operator::Equal, Expr::Constant(pick));
        formula.branches.push((is_picked, expr.clone()));
    }
    let (mut rng, mut text, mut expected) = (Rng::with_seed(4), String::new(), String::new());
    for (pick, n) in iproduct!(0..all.len() as u64, [0, 1, 2, 5, 12, 45, 1000, 999_999_937]) {
        let left = (0..n % 7).map(|_| rng.u64(0..5)).collect_vec();
        let right = left.iter().rev().copied().collect_vec();
        let rows = left.iter().interleave(&right).join(" ");
        if let Some(value) =
            formula.says(&Point { numbers: vec![pick, n], lists: vec![left, right] })
        {
            text += &format!("{pick} {n} {} {rows}\n", n % 7);
            expected += &format!("{value}\n");
        }
    }
    assert!(expected.lines().count() > 5 * all.len());
    let format = format(&input.layout, Framing::ToEnd);
    let program = |language| format.with_formula(language, &formula, "").unwrap();
    assert_prints(program, &text, &expected);
}
