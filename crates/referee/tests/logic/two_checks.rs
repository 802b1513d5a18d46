//! Each claim is a textbook's. The checks must pass it, and refuse it once it is spoilt for large heaps.

use std::cell::Cell;
use std::collections::HashSet;

use gametheory::bash;
use gametheory::search::{Game, Misere, Play, Split};
use layout::{Case, Framing, Heaps, Numbers};

use super::{Points, statement};
use referee::two_checks::{Ladder, STEPS_A_MOVE, TwoChecks, Verdict, directions};
use referee::{Answer, Problem, Prospect, Statement, Worth};

const BILLION: u64 = 1_000_000_000;
/// No search in these tests comes near this.
const LARGE: u64 = 50_000;

fn heap() -> Numbers<1> {
    Numbers([("n", 1..=BILLION)])
}

/// `None` if the checks do not apply.
fn verdict(problem: Problem, claim: impl Fn(&[u64]) -> Worth) -> Option<Verdict> {
    let referee = problem.named("mine");
    let (format, search) = (&referee.format, referee.search.as_ref().unwrap());
    let worth = |case: &Case| Some(claim(&format.layout.numbers(case).unwrap()));
    let ladder = Ladder::new(format, search, &directions(format));
    let claim = &mut |cases: &[Case], _: &mut _| cases.iter().map(worth).collect();
    Some(TwoChecks::new(format, search, true)?.test(&ladder, 16 * STEPS_A_MOVE, claim))
}

/// `right` must hold on numbers above `reached`. The spoilt claim takes every large number for [`LARGE`].
#[track_caller]
fn assert_tells_apart(problem: fn() -> Problem, reached: u64, right: fn(&[u64]) -> Worth) {
    let held = verdict(problem(), right).unwrap();
    assert!(held.contradiction.is_none());
    assert!(held.reached.number > reached, "{:?}", held.reached);

    let spoilt = |numbers: &[u64]| right(&Vec::from_iter(numbers.iter().map(|&it| it.min(LARGE))));
    let case = verdict(problem(), spoilt).unwrap().contradiction.unwrap().case;
    assert!(problem().named("mine").format.layout.extent(&case).number >= LARGE);
}

fn winner(first_wins: bool) -> Worth {
    Worth::of(Prospect::of_win(first_wins))
}

#[test]
fn a_winner_is_tested_up_to_the_limits() {
    let problem = || statement(heap()).rules(|[n]| (bash::Rules { max_take: 3 }, n));
    assert_tells_apart(problem, BILLION / 2, |case| winner(case[0] % 4 != 0));
}

#[test]
fn rules_that_come_with_the_case_stay_while_the_heap_changes() {
    let problem = || {
        let input = Numbers([("k", 1..=100), ("n", 1..=BILLION)]);
        statement(input).rules(|[k, n]| (bash::Rules { max_take: k }, n))
    };
    assert_tells_apart(problem, BILLION / 2, |case| winner(case[1] % (case[0] + 1) != 0));
}

#[test]
fn rules_may_list_their_moves_in_another_order_each_time() {
    struct Shuffled(u64);
    impl Game for Shuffled {
        type Position = u64;

        fn moves(&self, heap: &u64) -> Vec<u64> {
            let moves = bash::Rules { max_take: self.0 }.moves(heap);
            Vec::from_iter(HashSet::<u64>::from_iter(moves))
        }
    }
    let problem = statement(heap()).rules(|[n]| (Shuffled(200), n));
    let wrong_when_large =
        |case: &[u64]| winner(case[0] > 5_000_000 || !case[0].is_multiple_of(201));
    assert!(verdict(problem, wrong_when_large).unwrap().contradiction.is_some());
}

#[test]
fn the_grundy_values_of_a_sum_are_tested() {
    let problem = || {
        let input = Heaps { count: 1..=9, size: 0..=BILLION };
        statement(input).sum(|heaps| (bash::Rules { max_take: 3 }, heaps))
    };
    let xor = |heaps: &[u64]| Worth::of_grundy(heaps.iter().fold(0, |xor, it| xor ^ (it % 4)));
    assert_tells_apart(problem, BILLION / 2, xor);
}

#[test]
fn a_move_may_split_a_heap() {
    struct Halves;

    impl Split for Halves {
        type Part = u64;

        /// Take one stone, or split an even heap in half, which comes to nothing.
        fn splits(&self, &heap: &u64, mut leave: impl FnMut(&[u64])) {
            if heap > 1 {
                leave(&[heap - 1]);
            }
            if heap % 2 == 0 {
                leave(&[heap / 2, heap / 2]);
            }
        }
    }

    let problem = || statement(heap()).sum(|[n]| (Halves, vec![n]));
    assert_tells_apart(problem, BILLION / 2, |case| Worth::of_grundy(1 - case[0] % 2));
}

#[test]
fn a_wrong_value_is_found_where_the_winner_is_right() {
    let problem = statement(heap()).rules(|[n]| (bash::Rules { max_take: 3 }, n));
    let found =
        verdict(problem, |case| Worth::of_grundy([0, 1, 2, 4][case[0] as usize % 4])).unwrap();
    assert!(found.contradiction.unwrap().worth.grundy.is_some());
}

#[test]
fn misere_play_is_tested() {
    let problem =
        || statement(heap()).rules(|[n]| (Misere(bash::Rules { max_take: 3 }), Play::At(n)));
    assert_tells_apart(problem, BILLION / 2, |case| winner(case[0] % 4 != 1));
}

#[test]
fn draws_are_tested() {
    /// Take two stones. From an odd heap that allows that, you may pass instead.
    struct Passing;

    impl Game for Passing {
        type Position = u64;

        fn moves(&self, &heap: &u64) -> Vec<u64> {
            let pass = (heap > 1 && heap % 2 == 1).then_some(heap);
            heap.checked_sub(2).into_iter().chain(pass).collect()
        }
    }

    let problem = || {
        let answer = Answer::WinnerOrDraw("A", "B", "draw");
        Statement::new(heap(), Framing::ToEnd, answer).with_draws(|[n]| (Passing, n))
    };
    assert_tells_apart(problem, BILLION / 2, |case| match case[0] {
        n @ 5.. if n % 2 == 1 => Worth::of(Prospect::Draw),
        n => winner(n / 2 % 2 == 1),
    });
}

#[test]
fn a_race_to_a_target_is_tested_as_what_is_still_to_go() {
    /// Add 1 to 3 to a count, and never pass the target.
    struct Race(u64);

    impl Game for Race {
        type Position = u64;

        fn moves(&self, &count: &u64) -> Vec<u64> {
            (count + 1..=self.0.min(count + 3)).collect()
        }
    }

    let problem = || statement(heap()).rules(|[target]| (Race(target), 0));
    assert_tells_apart(problem, BILLION / 2, |case| winner(case[0] % 4 != 0));
}

#[test]
fn many_moves_end_the_checks_and_not_the_command() {
    let problem = || statement(heap()).rules(|[n]| (bash::Rules { max_take: BILLION }, n));
    let held = verdict(problem(), |_| winner(true)).unwrap();
    assert!(held.contradiction.is_none() && held.reached.number < BILLION / 100);
}

/// A circle can only be opened. A row of that length is cut anywhere, into so many equal rows.
struct Cuts(usize);

impl Split for Cuts {
    type Part = (bool, u64);

    fn splits(&self, &(is_circle, length): &(bool, u64), mut leave: impl FnMut(&[(bool, u64)])) {
        let cuts = if is_circle { length..length + 1 } else { 1..length };
        cuts.for_each(|left| leave(&vec![(false, left); self.0]));
    }
}

#[test]
fn a_second_move_and_a_move_that_leaves_many_parts_are_limited_too() {
    let problem = statement(heap()).sum(|[n]| (Cuts(1), vec![(true, n)])).named("mine");
    let (format, search) = (&problem.format, problem.search.as_ref().unwrap());
    let (ladder, largest) = (Ladder::new(format, search, &directions(format)), Cell::new(0));
    ladder.levels_off(|rung| {
        largest.set(format.layout.extent(&rung.case).number);
        rung.moves_after_one(search)
    });
    assert!((1000..BILLION / 100).contains(&largest.get()));

    let problem = statement(heap()).sum(|[n]| (Cuts(n as usize), vec![(true, 1)])).named("mine");
    let (format, search) = (&problem.format, problem.search.as_ref().unwrap());
    let rungs = Ladder::new(format, search, &directions(format)).rungs;
    assert!((10..1000).contains(&format.layout.extent(&rungs.last().unwrap().case).number));
}

#[test]
fn they_do_not_apply_to_scores() {
    let statement = Statement::new(heap(), Framing::ToEnd, Answer::Scores(|it, _| it.to_string()));
    assert!(verdict(statement.scored(|[n]| (Points, n)), |_| winner(true)).is_none());
}
