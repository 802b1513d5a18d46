//! Games of one number whose patterns are published, and games that only seem to have one.

use gametheory::search::Solver;
use gametheory::{mex, multiplication, subtraction};
use itertools::Itertools;

use super::{LIMIT, data, example, formula};
use patterns::{Data, Goal};

fn row(first: u64, values: impl IntoIterator<Item: Into<u64>>) -> Data {
    data("n", (first..).zip(values).map(|(number, value)| example(&[number], value.into())))
}

fn text(row: &Data, goal: Goal) -> String {
    formula(row, goal).expect("a formula is found").to_string()
}

/// The values of heaps below `count`, when a move leaves any of some pairs of heaps.
fn splitting(count: usize, pairs: impl Fn(usize) -> Vec<(usize, usize)>) -> Vec<u64> {
    let mut values = Vec::<u64>::new();
    for heap in 0..count {
        values.push(mex(&pairs(heap).iter().map(|&(a, b)| values[a] ^ values[b]).collect_vec()));
    }
    values
}

fn halves(heap: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..=heap / 2).map(move |left| (left, heap - left))
}

#[test]
fn a_period_comes_with_its_exceptions() {
    // Flammenkamp's figures for Kayles: period 12 from heap 71.
    let kayles =
        row(0, splitting(600, |row| (1..=row.min(2)).flat_map(|hit| halves(row - hit)).collect()));
    assert_eq!(text(&kayles, Goal::Loses), "loses = n == 0");
    let values = text(&kayles, Goal::Grundy);
    assert!(
        values.starts_with("grundy(n) = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7][n % 12]\n"),
        "{values}"
    );
    assert!(values.contains("except that grundy(0) = 0, ") && values.ends_with(", grundy(70) = 6"));

    let late = row(0, subtraction::grundy_values(&[2, 4, 7], 200));
    assert_eq!(text(&late, Goal::Loses), "loses = n % 3 == 0\n  except that 1 loses, 3 wins");
}

#[test]
fn a_late_period_has_a_table_before_it() {
    let value = |n: u64| if n < 100 { n * n % 7 } else { n % 5 };
    for goal in [Goal::Loses, Goal::Grundy] {
        let found = formula(&row(3, (3..2000).map(value)), goal).unwrap();
        assert!(found.to_string().starts_with("if n < "), "{found}");
        assert!((3..5000).all(|n| found.fits(&example(&[n], value(n)))), "{found}");
    }
}

#[test]
fn a_period_may_have_a_step() {
    let takes = |heap| (0..heap).map(|left| (0, left));
    let lasker = splitting(200, |heap| takes(heap).chain(halves(heap).skip(1)).collect());
    let lines = [
        "if n % 4 == 0:      grundy(n) = n - 1",
        "else if n % 4 == 3: grundy(n) = n + 1",
        "else:               grundy(n) = n",
        "  except that grundy(0) = 0",
    ];
    assert_eq!(text(&row(0, lasker), Goal::Grundy), lines.join("\n"));
    let two_or_more = splitting(200, |heap| takes(heap.saturating_sub(1)).collect());
    assert_eq!(text(&row(0, two_or_more), Goal::Grundy), "grundy(n) = n / 2");
}

#[test]
fn a_period_that_breaks_is_not_offered() {
    let fibonacci = gametheory::fibonacci::numbers().collect_vec();
    for count in [40, 68, 1000] {
        let values = row(0, subtraction::grundy_values(&fibonacci, count));
        assert!(formula(&values, Goal::Grundy).is_none(), "{count}");
    }
    // OEIS A014587 seems to have period 25, until heap 5050.
    let factorials = [1, 2, 6, 24, 120, 720, 5040, 40320];
    assert!(
        formula(&row(0, subtraction::grundy_values(&factorials, 6000)), Goal::Grundy).is_none()
    );
}

#[test]
fn losing_positions_that_stop_or_grow_apart_give_hints_and_no_formula() {
    // Of the heaps of Grundy's game from 1 to 10^6, 41 lose, and the last is 1222.
    let values = splitting(5000, |heap| halves(heap).filter(|&(a, b)| 0 < a && a < b).collect());
    let hints = |row: &Data| match patterns::guess(row, &Goal::Loses, &|_| {}) {
        Some(guess) => panic!("{} for {} numbers", guess.formula, row.examples.len()),
        None => patterns::hints(row, &Goal::Loses, &|it| it.numbers[0].to_string()).join("\n"),
    };
    let all = hints(&row(1, values[1..].to_vec()));
    assert!(
        all.contains("1,2,4,7,10,20,") && all.contains("Every n from 1223 to 4999 wins"),
        "{all}"
    );
    for count in [20, 100] {
        assert!(!hints(&row(1, values[1..count].to_vec())).contains("Every"), "{count}");
    }
    assert!(
        !hints(&row(1, (1..30_000_u64).map(|n| ![3, 101, 997, 10_007].contains(&n))))
            .contains("Every")
    );
}

#[test]
fn losing_positions_or_ends_of_ranges_may_follow_a_recurrence() {
    let mut solver = Solver::new(gametheory::fibonacci::Rules);
    let values = (1..100).map(|heap| solver.grundy(&(heap, heap - 1)).unwrap());
    let found = formula(&row(1, values), Goal::Loses).unwrap();
    assert_eq!(
        found.to_string(),
        "n loses at a = 1, 2, 3, 5, ...\n  where a[k] = a[k - 1] + a[k - 2]"
    );
    assert!(found.fits(&example(&[701_408_733], 0)) && found.fits(&example(&[701_408_734], 1)));

    let half = splitting(300, |heap| (heap.div_ceil(2)..heap).map(|left| (0, left)).collect());
    assert!(text(&row(0, half), Goal::Loses).ends_with("where a[k] = 2 * a[k - 1] + 1"));

    let found = formula(&row(2, (2..6000).map(multiplication::first_wins)), Goal::Loses).unwrap();
    let ranges = "n wins and loses in turn, in ranges that end at a = 9, 18, 162, 324, ...";
    assert_eq!(found.to_string(), format!("{ranges}\n  where a[k] = 18 * a[k - 2]"));
    let mut large = (2..LIMIT).step_by(999_983);
    assert!(large.all(|n| found.fits(&example(&[n], multiplication::first_wins(n).into()))));
}

#[test]
fn a_grundy_value_may_refer_to_itself() {
    fn value(n: u64) -> u64 {
        if n % 3 == 1 { value(n / 3) } else { n }
    }
    let found = formula(&row(0, (0..3000).map(value)), Goal::Grundy).unwrap();
    assert!(found.to_string().contains("= grundy(n / 3)"), "{found}");
    assert!((0..LIMIT).step_by(99_991).all(|n| found.fits(&example(&[n], value(n)))), "{found}");
}
