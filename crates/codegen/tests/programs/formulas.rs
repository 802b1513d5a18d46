//! Programs that answer by a formula.

use codegen::{Format, Language};
use layout::Framing::{Counted, UntilZeros};
use layout::{Heaps, Numbers, Shape, Tree, layout};
use patterns::formula::words::Operator::{Add, Divide, Equal, Multiply, Or, Remainder};
use patterns::formula::words::SUM;
use patterns::formula::{Expr, List};
use patterns::{Formula, Goal};

use crate::common::formulas::{assert_values, inputs, pairs_of_operators, words};
use crate::common::{assert_answers, format};

#[test]
fn all_three_languages_give_what_the_search_saw() {
    assert_values(&[words(), pairs_of_operators()].concat(), 1_000_000_000);
}

#[test]
fn a_result_past_64_bits_is_printed_right_or_no_program_is_written() {
    let input = Numbers([("n", 1..=u64::MAX / 2)]).declared();
    let (format, n) = (format(&input.layout, UntilZeros), || Expr::Number(0));
    let written = |language, expr: &Expr| {
        let formula = Formula::new(&inputs(&input.layout), Goal::Number, expr.clone());
        format.with_formula(language, &formula, "")
    };
    let sum = n().with(Multiply, n().with(Add, Expr::Constant(1))).with(Divide, Expr::Constant(2));
    assert_answers(
        &format,
        |language| written(language, &sum).unwrap(),
        |case| {
            let n = u128::from(input.value(case)[0]);
            format!("{}\n", n * (n + 1) / 2)
        },
    );
    assert!(written(Language::Cpp, &sum).unwrap().contains("choose a 64-bit GCC or Clang"));
    assert!(!written(Language::Cpp, &n()).unwrap().contains("__int128"));

    let cube = sum.with(Multiply, n());
    assert!(written(Language::Python, &cube).is_ok());
    for language in [Language::Cpp, Language::Rust] {
        assert!(written(language, &cube).unwrap_err().contains("write it as a .py file"));
    }
}

#[test]
fn signs_and_letters_reach_a_formula_as_numbers() {
    let input = layout! {
        n: 1..=9, x: signed(i64::MIN..=9); s: word(n..=n, "b\\a"); a: [signed(-99..=99); n];
        rows: [{ a: 0..=9 }; n];
    };
    // Each column has its own weight, so that none can stand in for another.
    let sum = |list| Expr::Fold(&SUM, List::given(list), Expr::Item.into());
    let columns = [Expr::Number(0), Expr::Number(1)].into_iter().chain((0..4).map(sum));
    let weighted = columns.zip(1..).map(|(it, weight)| it.with(Multiply, Expr::Constant(weight)));
    let index =
        weighted.reduce(|all, it| all.with(Add, it)).unwrap().with(Remainder, Expr::Constant(7));

    let texts = ["gcd", "\"", "??!", "{}", "\\", "$1", "a\nb"];
    let goal = Goal::Words(texts.map(String::from).into());
    let formula = Formula::new(&inputs(&input.layout), goal, index);
    let comment = "Ends so \\\nor so ??/\n\nwith\ra return \\";
    // The texts are printed even if the statement has words for the winner, as with `--against`.
    let format = Format { winners: Some(["first", "second"]), ..format(&input.layout, Counted) };
    let program = |language| format.with_formula(language, &formula, comment).unwrap();
    assert_answers(&format, program, |case| {
        let case = input.value(case);
        let mut sum = u128::from(case.x < 0) + 2 * u128::from(case.x.unsigned_abs());
        for ((letter, a), row) in case.s.chars().zip(case.a).zip(case.rows) {
            let letter = u64::from(letter == '\\') + 2 * u64::from(letter == 'a');
            sum += u128::from(3 * letter + 4 * u64::from(a < 0) + 5 * a.unsigned_abs() + 6 * row.a);
        }
        format!("{}\n", texts[(sum % 7) as usize])
    });
}

#[test]
fn a_sum_may_have_a_part_with_exceptions_that_refers_to_itself() {
    fn grundy(heap: u64) -> u64 {
        match heap {
            2 => 7,
            _ if heap % 3 == 1 || heap == 5 => grundy(heap / 3),
            _ => heap % 4,
        }
    }
    let (heap, constant) = (|| Expr::Number(0), Expr::Constant);
    let one_heap = Numbers([("heap", 0..=1_000_000_000)]).declared();
    let mut part =
        Formula::new(&inputs(&one_heap.layout), Goal::Grundy, heap().with(Remainder, constant(4)));
    let is_split = heap().with(Remainder, constant(3)).with(Equal, constant(1));
    let third = Expr::Grundy(vec![heap().with(Divide, constant(3))]);
    part.branches.push((is_split.with(Or, heap().with(Equal, constant(5))), third));
    part.exceptions.push((vec![2], 7));

    let input = Heaps { count: 1..=9, size: 0..=1_000_000_000 }.declared();
    let formula = Formula::of_sum(&inputs(&input.layout), part, None);
    let format = Format { winners: Some(["first", "second"]), ..format(&input.layout, UntilZeros) };
    let program = |language| format.with_formula(language, &formula, "A guess").unwrap();
    assert_answers(&format, program, |case| {
        let xor = input.value(case).into_iter().fold(0, |xor, heap| xor ^ grundy(heap));
        if xor == 0 { "second\n" } else { "first\n" }.into()
    });
    let python = program(Language::Python);
    assert!(python.starts_with("# A guess\n") && !python.contains("FILL IN"), "{python}");

    let tree = Tree { nodes: 1..=9 }.declared().layout;
    for unfit in [
        Format { has_rounds: true, ..format },
        Format { winners: None, ..format },
        Format { layout: &tree, ..format },
    ] {
        assert!(unfit.with_formula(Language::Cpp, &formula, "").is_err());
    }
}
