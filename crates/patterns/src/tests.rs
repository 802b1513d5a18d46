//! Games whose patterns are published, and games that only seem to have one.

use gametheory::search::{Game, Misere, Play, Solver};
use gametheory::{bash, board, mex, multiplication, subtraction, wythoff};
use itertools::{Itertools, iproduct};

use super::{Findings, of_grid, of_row};
use crate::{Grid, Row};

fn texts(findings: Findings) -> Vec<String> {
    findings.guesses.into_iter().map(|guess| guess.text).collect()
}

fn guesses(first: u64, values: impl IntoIterator<Item: Into<u64>>) -> Vec<String> {
    let values = values.into_iter().map(Into::into).collect();
    texts(of_row(&Row { name: "n".into(), first, values }))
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
    let kayles = splitting(600, |row| (1..=row.min(2)).flat_map(|hit| halves(row - hit)).collect());
    let [losing, values] = &guesses(0, kayles)[..] else { panic!("two guesses") };
    assert_eq!(losing, "n loses only at 0");
    assert!(
        values.starts_with("grundy = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7][n % 12]\n"),
        "{values}"
    );
    assert!(values.contains("except that grundy(0) = 0, ") && values.ends_with(", grundy(70) = 6"));

    let late = guesses(0, subtraction::grundy_values(&[2, 4, 7], 200));
    assert_eq!(late[0], "loses = n % 3 == 0\n  except that 1 loses, 3 wins");
}

#[test]
fn a_period_may_have_a_step() {
    let takes = |heap| (0..heap).map(|left| (0, left));
    let lasker = splitting(200, |heap| takes(heap).chain(halves(heap).skip(1)).collect());
    assert_eq!(
        guesses(0, lasker)[1],
        "grundy = n + [-1, 0, 0, 1][n % 4]\n  except that grundy(0) = 0"
    );
    let two_or_more = splitting(200, |heap| takes(heap.saturating_sub(1)).collect());
    assert_eq!(guesses(0, two_or_more)[1], "grundy = n / 2");
}

#[test]
fn a_period_that_breaks_is_not_offered() {
    let fibonacci = gametheory::fibonacci::numbers().collect_vec();
    for count in [40, 68, 1000] {
        assert!(guesses(0, subtraction::grundy_values(&fibonacci, count)).is_empty(), "{count}");
    }
    // OEIS A014587 seems to have period 25, until heap 5050.
    let factorials = [1, 2, 6, 24, 120, 720, 5040, 40320];
    for count in [6000, 10_000] {
        let found = guesses(0, subtraction::grundy_values(&factorials, count));
        assert!(!found.iter().any(|guess| guess.starts_with("grundy")), "{found:?}");
    }
}

#[test]
fn losing_positions_may_stop() {
    // Of the heaps of Grundy's game from 1 to 10^6, 41 lose, and the last is 1222.
    let values = splitting(5000, |heap| halves(heap).filter(|&(a, b)| 0 < a && a < b).collect());
    let [only] = &guesses(1, values[1..].to_vec())[..] else { panic!("one guess") };
    assert!(only.starts_with("n loses only at 1, 2, 4, 7, 10, 20, ") && only.ends_with(", 1222"));
    assert_eq!(only.split(", ").count(), 41);
    for count in [20, 100, 1300] {
        assert!(guesses(1, values[1..count].to_vec()).is_empty(), "{count}");
    }
    // These only grow far apart.
    assert!(guesses(1, (1..90_000_u64).map(|n| ![3, 101, 997, 10_007].contains(&n))).is_empty());
}

#[test]
fn losing_positions_or_ends_of_ranges_may_follow_a_recurrence() {
    let mut solver = Solver::new(gametheory::fibonacci::Rules);
    let values = (1..100).map(|heap| solver.grundy(&(heap, heap - 1)).unwrap());
    assert_eq!(
        guesses(1, values),
        ["n loses at a = 1, 2, 3, 5, ...\n  where a[k] = a[k - 1] + a[k - 2]"]
    );

    let half = splitting(300, |heap| (heap.div_ceil(2)..heap).map(|left| (0, left)).collect());
    assert!(guesses(0, half)[0].ends_with("where a[k] = 2 * a[k - 1] + 1"));

    let wins = (2..6000).map(multiplication::first_wins);
    let ranges = "n wins and loses in turn, in ranges that end at a = 9, 18, 162, 324, ...";
    assert_eq!(guesses(2, wins), [format!("{ranges}\n  where a[k] = 18 * a[k - 2]")]);
}

fn grid_guess(mut loses: impl FnMut(u64, u64) -> bool) -> Option<String> {
    let values =
        iproduct!(1..=60, 1..=60).map(|(a, b)| ((a, b), u64::from(!loses(a, b)))).collect();
    let grid = Grid { names: ["a".into(), "b".into()], sides: [1..=60, 1..=60], values };
    texts(of_grid(&grid)).pop()
}

fn searched<G: Game<Position = (u64, u64)>>(rules: G) -> impl FnMut(u64, u64) -> bool {
    let mut solver = Solver::new(rules);
    move |a, b| !solver.wins(&(a, b)).unwrap()
}

#[test]
fn two_numbers_may_have_periods() {
    assert_eq!(grid_guess(searched(board::Rules)).unwrap(), "loses = a % 2 == 1 && b % 2 == 1");
    let loses = |max_take, heap| !Solver::new(bash::Rules { max_take }).wins(&heap).unwrap();
    assert_eq!(grid_guess(loses).unwrap(), "loses = b % (a + 1) == 0");
    let misere = |heap, max_take| {
        !Solver::new(Misere(bash::Rules { max_take })).wins(&Play::At(heap)).unwrap()
    };
    assert_eq!(grid_guess(misere).unwrap(), "loses = a % (b + 1) == 1");
}

#[test]
fn losing_pairs_may_lie_along_rays_or_between_them() {
    let along = grid_guess(searched(wythoff::Rules)).unwrap();
    assert!(
        along.contains("slope 1.618034") && along.ends_with("y * y >= x * y + x * x"),
        "{along}"
    );
    let between = grid_guess(|a, b| a <= 2 * b && b * b < 2 * a * a).unwrap();
    assert!(between.contains("slope 0.5 and 1.414214\n"), "{between}");
    assert!(between.ends_with("loses = 2 * b >= a && b * b < 2 * a * a"), "{between}");
}

#[test]
fn one_pair_that_breaks_a_pattern_is_enough_to_drop_it() {
    let patterns: [fn(u64, u64) -> bool; 3] =
        [|a, b| a * b % 2 == 1, |a, b| a % (b + 1) == 0, |a, b| a == b];
    for pattern in patterns {
        assert!(grid_guess(pattern).is_some());
        assert_eq!(grid_guess(|a, b| pattern(a, b) != ((a, b) == (59, 40))), None);
    }
}
