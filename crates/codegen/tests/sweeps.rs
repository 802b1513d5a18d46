//! Every opening of a case with every framing, every kind of answer, and each word of a formula
//! alone. Run them with `cargo test --workspace --test sweeps`.

mod common;

use codegen::Format;
use itertools::Itertools;
use layout::Framing::{Counted, OneCase, ToEnd, UntilZeros};
use layout::{Graph, Heaps, Numbers, Shape, Tree, layout};
use patterns::formula::words::{Operator, SUM};
use patterns::formula::{Expr, List};
use patterns::{Formula, Goal};

use common::echo::assert_reads;
use common::formulas::{assert_values, inputs, pairs_of_operators, words};
use common::{LANGUAGES, assert_answers, assert_prints, format};

#[test]
fn a_case_may_open_in_any_way_with_any_framing() {
    for (layout, names) in [
        (Numbers([("a", 0..=9), ("b c", 0..=u64::MAX)]).declared().layout, "a b_c"),
        (Heaps { count: 0..=u64::MAX, size: 0..=9 }.declared().layout, "heaps"),
        (Graph { nodes: 1..=9, tokens: 1..=3 }.declared().layout, "nodes targets queries"),
        (layout! { s: word(1..=3, "01"), n: 0..=9; }.layout, "s n"),
        (layout! { a: [signed(-9..=9); 3]; }.layout, "a"),
        (
            layout! { rows: [{ k: 1..=3; edges: tree(k); w: word(1..=2, "0a") }; 2]; }.layout,
            "k edges w",
        ),
        (layout! { edges: dag(4, 3); }.layout, "edges"),
        (layout! { n: 1..=u64::MAX; rows: [{ x: 0..=9 }; n]; }.closed_by(2).layout, "n x"),
    ] {
        for framing in [Counted, OneCase, ToEnd, UntilZeros] {
            assert_reads(&format(&layout, framing), names);
        }
    }
}

#[test]
fn each_starter_compiles_as_it_is_and_prints_a_line_for_each_answer() {
    let tree = Tree { nodes: 1..=9 }.declared().layout;
    let winners = Some(["first", "second"]);
    for (winners, has_rounds, line) in
        [(None, false, "\n"), (winners, false, "first\n"), (winners, true, "first\n")]
    {
        for (framing, label) in
            [(Counted, None), (OneCase, Some(("Case ", ": "))), (UntilZeros, Some(("", ". ")))]
        {
            let format = Format { layout: &tree, framing, winners, has_rounds, label };
            assert_answers(&format, |language| format.starter(language).unwrap(), |_| line.into());
        }
    }
}

#[test]
fn an_input_may_have_any_spacing_and_lack_its_closing_zeros() {
    let input = layout! { n: 1..=9; heaps: [1..=9; n]; };
    let sum = Expr::Fold(&SUM, List::given(0), Expr::Item.into());
    let formula = Formula::new(&inputs(&input.layout), Goal::Number, sum);
    let format = format(&input.layout, UntilZeros);
    let program = |language| format.with_formula(language, &formula, "").unwrap();
    assert_prints(program, "\r\n 2\r\n\r\n3\t4 1 5  \n\n2 6\n7", "7\n5\n13\n");
    assert_prints(program, "1 2\n0\n1 3\n", "2\n");
}

/// A function that another one needs could go missing unseen in a program that has them all.
#[test]
fn each_word_brings_just_the_functions_that_it_needs() {
    for word in words() {
        assert_values(&[word], 1_000_000_000);
    }
}

#[test]
fn all_words_work_in_128_bits() {
    assert_values(&[words(), pairs_of_operators()].concat(), u64::MAX);
}

#[test]
fn any_word_of_a_program_may_be_the_name_of_a_field() {
    let input = layout! { n: 1..=2; s: word(n..=n, "ab"); rows: [{ a: signed(-9..=9) }; n]; };
    let label = Some(("", " "));
    let usual = Format { winners: Some(["W", "L"]), label, ..format(&input.layout, Counted) };
    let each = Expr::Item.with(Operator::Multiply, Expr::Place);
    let loses =
        Expr::Fold(&SUM, List::given(0), each.into()).with(Operator::Equal, Expr::Constant(1));
    let written = |format: &Format, language| {
        let formula = Formula::new(&inputs(format.layout), Goal::Loses, loses.clone());
        format.with_formula(language, &formula, "").unwrap()
    };
    let rounds = |format: &Format, language| {
        Format { has_rounds: true, ..*format }.starter(language).unwrap()
    };
    let all =
        LANGUAGES.map(|language| written(&usual, language) + &rounds(&usual, language)).concat();
    let names = all.leak().split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let names = names.filter(|name| !["", "n"].contains(name)).unique().collect_vec();

    // They stand before the other fields, so that they are seen by all the code.
    let mut crowded = input.layout.clone();
    let number = &input.layout.parts()[0];
    let parts = names.iter().map(|name| layout::Part { name, ..number.clone() });
    crowded.outline = Some(parts.chain(input.layout.parts().iter().cloned()).collect());
    let format = Format { layout: &crowded, ..usual };
    let text = format!("1\n{}2 ba -1 1\n", "0 ".repeat(names.len()));
    assert_prints(|language| written(&format, language), &text, "1 L\n");
    assert_prints(|language| rounds(&format, language), &text, "1 W\n");
}
