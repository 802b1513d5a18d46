//! The search must recover formulas that it was not written for, and invent none.

use fastrand::Rng;
use gametheory::search::{Game, Solver};
use gametheory::wythoff;
use itertools::{Itertools, iproduct};

use super::{data, example, formula, inputs};
use patterns::{Data, Example, Goal, Point};

type Term = fn(u64, u64) -> u64;

/// The pairs up to 70, from the corner out.
fn grid(mut loses: impl FnMut(u64, u64) -> bool) -> Data {
    let pairs = iproduct!(1..=70, 1..=70).sorted_by_key(|&(a, b)| u64::max(a, b));
    data("a b", pairs.map(|(a, b)| example(&[a, b], u64::from(!loses(a, b)))))
}

fn text(data: &Data) -> Option<String> {
    Some(formula(data, Goal::Loses)?.to_string().lines().next()?.to_owned())
}

#[test]
fn formulas_are_written_as_an_editorial_has_them() {
    let mut solver = Solver::new(wythoff::Rules);
    let golden = text(&grid(|a, b| !solver.wins(&(a, b)).unwrap()));
    assert_eq!(golden.unwrap(), "loses = golden(abs(a - b)) == min(a, b)");
    assert_eq!(text(&grid(|a, b| a.abs_diff(b) < 2)).unwrap(), "loses = abs(a - b) <= 1");
    assert_eq!(text(&grid(|a, b| b % (a + 1) == 1)).unwrap(), "loses = b % (a + 1) == 1");
    assert_eq!(text(&grid(|a, _| a == 1)).unwrap(), "loses = a == 1");
}

#[test]
fn losing_pairs_may_lie_between_two_rays() {
    let loses = |a: u64, b: u64| a <= 2 * b && b * b < 2 * a * a;
    let found = formula(&grid(loses), Goal::Loses).unwrap();
    // 470832 / 332929 is within 10^-11 of the square root of 2.
    for (a, b) in iproduct!([332_929, 941_663, 941_664, 941_665], 470_830..470_835) {
        assert!(found.fits(&example(&[a, b], u64::from(!loses(a, b)))), "{found}");
    }
}

#[test]
fn random_formulas_are_recovered_and_hold_far_beyond_their_data() {
    let terms: [Term; 10] = [
        |a, _| a,
        |_, b| b,
        |a, b| a + b,
        |a, b| a / b,
        |a, b| a % (b + 1),
        |a, b| a ^ b,
        u64::min,
        u64::abs_diff,
        |a, _| a.count_ones().into(),
        |_, b| b.isqrt(),
    ];
    let mut rng = Rng::with_seed(18);
    for round in 0..32 {
        let mut test = || {
            let (term, divisor) = (terms[rng.usize(..terms.len())], rng.u64(2..=4));
            let rest = rng.u64(0..2);
            move |a, b| term(a, b) % divisor == rest
        };
        let (first, second, third) = (test(), test(), test());
        let loses = |a, b| match round % 4 {
            0 => first(a, b),
            1 => first(a, b) && second(a, b),
            2 => first(a, b) || !second(a, b),
            _ if first(a, b) => second(a, b),
            _ => third(a, b),
        };
        let mut solved = |bits: u32| {
            let [a, b] = [(); 2].map(|()| 1 + (rng.u64(..1 << bits) >> rng.u32(..bits)));
            example(&[a, b], u64::from(!loses(a, b)))
        };
        // As in a survey, some scattered larger cases follow the grid.
        let mut data = grid(loses);
        data.examples.extend((0..1000).map(|_| solved(16)));
        let found = formula(&data, Goal::Loses).unwrap_or_else(|| panic!("none in round {round}"));
        for far in (0..2000).map(|_| solved(30)) {
            assert!(found.fits(&far), "{found} at {:?}", far.point.numbers);
        }
    }
}

#[test]
fn one_pair_that_breaks_a_formula_is_enough_to_drop_it() {
    let patterns: [fn(u64, u64) -> bool; 2] = [|a, b| a * b % 2 == 1, |a, b| a == b];
    for (pattern, broken) in patterns.into_iter().zip([(59, 40), (30, 32)]) {
        assert!(text(&grid(pattern)).is_some());
        assert_eq!(text(&grid(|a, b| pattern(a, b) != ((a, b) == broken))), None);
    }
}

#[test]
fn random_tables_get_no_formula_however_small_they_are() {
    let mut rng = Rng::with_seed(5);
    for (count, one_in) in [(12, 2), (20, 2), (30, 4), (60, 2), (200, 20), (4900, 2), (4900, 300)] {
        let mut table = grid(|_, _| rng.u32(..one_in) == 0);
        table.examples.truncate(count);
        assert_eq!(text(&table), None, "{count} cases");
    }
}

/// Chomp on three rows. Whoever would have to eat the corner has no move.
struct Chomp;

impl Game for Chomp {
    type Position = [u64; 3];

    fn moves(&self, rows: &[u64; 3]) -> Vec<[u64; 3]> {
        let bites = (0..3).flat_map(|row| (0..rows[row]).map(move |column| (row, column))).skip(1);
        let after = |(row, column)| {
            [0, 1, 2].map(|at| if at < row { rows[at] } else { rows[at].min(column) })
        };
        bites.map(after).collect()
    }
}

#[test]
fn chomp_gets_its_losing_cases_and_no_formula() {
    let mut solver = Solver::new(Chomp);
    let boards = iproduct!(1..=30, 0..=30, 0..=30).filter(|&(a, b, c)| a >= b && b >= c);
    let solved = boards.map(|(a, b, c)| example(&[a, b, c], solver.grundy(&[a, b, c]).unwrap()));
    let data = data("a b c", solved);
    assert!(patterns::guess(&data, &Goal::Loses, &|_| {}).is_none());
    let hints = patterns::hints(&data, &Goal::Loses, &|board| board.numbers.iter().join(" "));
    // Gale's first losing boards.
    assert!(hints.concat().contains("1 0 0, 2 1 0, 2 2 1, 3 1 1, 3 2 0"), "{hints:?}");
}

#[test]
fn a_formula_for_lists_must_hold_on_longer_ones() {
    let lists = |loses: fn(&[u64]) -> bool| {
        let mut rng = Rng::with_seed(3);
        let solved = |index: u64| {
            let list = (0..rng.u64(1..=3 + index / 500))
                .map(|_| rng.u64(1..=4 + index / 300))
                .collect_vec();
            let value = u64::from(!loses(&list));
            Example { point: Point { numbers: Vec::new(), lists: vec![list] }, value }
        };
        Data {
            has_grundy_values: true,
            inputs: inputs("", "heaps"),
            examples: (0..4000).map(solved).collect(),
            is_every_case: false,
        }
    };
    let all_even = lists(|heaps| heaps.iter().all(|heap| heap % 2 == 0));
    assert_eq!(text(&all_even).unwrap(), "loses = sum(x % 2 for x in heaps) == 0");
    let mut first_seven = lists(|heaps| heaps.iter().take(7).sum::<u64>() % 2 == 0);
    assert_eq!(text(&first_seven), None);
    // So it is the few long lists that refute the parity of the sum.
    first_seven.examples.retain(|example| example.point.length() <= 7);
    assert_eq!(text(&first_seven).unwrap(), "loses = sum(heaps) % 2 == 0");
}
