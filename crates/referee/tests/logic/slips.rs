//! A slip in the rules gets one line that says so: never an answer, a panic or a hang.

use std::cell::Cell;

use gametheory::search::{Game, Misere, Play, Player, Turn, Turns};
use gametheory::{bash, subtraction};
use itertools::Itertools;
use layout::Framing::ToEnd;
use layout::{Custom, Extent, Heaps, Numbers};

use super::{Points, TwoAndOne, output, statement};
use referee::Answer::{Scores, WinnerOrDraw};
use referee::{Problem, Statement, Stop, cases};

const TAKE_THREE: bash::Rules = bash::Rules { max_take: 3 };

fn one_heap(least: u64, most: u64) -> Problem {
    statement(Numbers([("n", least..=most)])).rules(|[n]| (TAKE_THREE, n))
}

#[track_caller]
fn assert_refused(problem: Problem, input: &str, cause: &str) {
    let result = output(problem, input);
    let is_told = |line: &str| line.contains(cause) && !line.contains('\n');
    assert!(matches!(&result, Err(Stop::Broken(line)) if is_told(line)), "{result:?}");
}

#[test]
fn rules_that_allow_no_case_are_refused() {
    assert_refused(one_heap(10, 1), "", "the empty range 10..=1");
    let any = || one_heap(1, u64::MAX);
    assert_refused(any().cases_at_most(0), "", "the rules allow 0 for a whole run");
    assert_refused(any().only(|case| case[0] == 0), "", "the rules allow none of");
    let huge = Statement::unanswered(Heaps { count: 1 << 30..=1 << 31, size: 1..=9 }, ToEnd);
    assert_refused(huge, "", "even the smallest case is too long");
}

#[test]
fn a_condition_that_panics_is_shown_with_its_case() {
    let problem = one_heap(9, 99).only(|case| case[0] < 9 || case[1] == 0);
    assert_refused(problem, "", "the rules panic on the case 9: index out of");
}

#[test]
fn a_label_needs_a_place_for_its_number() {
    assert_refused(one_heap(1, 9).numbered("Case: "), "", "needs one `{}`");
}

/// Rules that go wrong in a different way for each second number.
struct Unruly;

impl Game for Unruly {
    type Position = (u64, u64);

    fn moves(&self, &(heap, fault): &(u64, u64)) -> Vec<(u64, u64)> {
        match (fault, heap) {
            (1, 5) => panic!("no\nrule"),
            (2, 5) => vec![(7, fault)],
            (3, _) => vec![(heap + 1, fault)],
            _ => Vec::from_iter(heap.checked_sub(1).map(|left| (left, fault))),
        }
    }
}

fn unruly() -> Problem {
    let statement = statement(Numbers([("heap", 1..=99), ("fault", 0..=3)]));
    statement.rules(|[heap, fault]| (Unruly, (heap, fault)))
}

#[test]
fn a_panic_or_a_cycle_is_shown_with_its_position() {
    assert_refused(unruly(), "9 1", "the rules panic at the position (5, 1): no rule (");
    assert_refused(unruly(), "9 2", "the rules have a cycle: the position (7, 2) can come back");
    assert_refused(unruly(), "9 2", "`with_draws`");
}

#[test]
fn a_game_that_never_ends_is_too_large() {
    assert_eq!(output(unruly(), "1 3"), Err(Stop::TooLarge));
}

#[test]
fn parts_that_do_not_add_up_are_refused() {
    let heaps = || Heaps { count: 1..=3, size: 1..=10 };
    let misere = statement(heaps())
        .sum(|heaps| (Misere(TAKE_THREE), heaps.into_iter().map(Play::At).collect()));
    assert_refused(misere, "2 1 1", "Misère play goes around the whole sum");
    let partisan = statement(heaps()).sum(|heaps| {
        (Turns(TwoAndOne), heaps.into_iter().map(|heap| Turn(Player::First, heap)).collect())
    });
    assert_refused(partisan, "2 1 1", "partisan games do not add up");
}

#[test]
fn an_answer_that_cannot_go_with_the_rules_is_refused_before_any_case() {
    let input = || Numbers([("n", 1..=9)]);
    let scored_winner = statement(input()).scored(|[n]| (Points, n));
    assert_refused(scored_winner, "", "with `scored`, the statement's answer must be `Scores`");
    for answer in [Scores(|_, _| String::new()), WinnerOrDraw("A", "B", "-")] {
        let problem = Statement::new(input(), ToEnd, answer).rules(|[n]| (TAKE_THREE, n));
        assert_refused(problem, "", "must be `Winner`, `Moves` or `Results`");
    }
}

#[test]
fn no_closure_gets_a_negative_number_of_a_custom_input_as_a_large_one() {
    let problem = || {
        let input = Custom::new(|input| (input.integer(-9..=9), input.integer(-9..=9)));
        statement(input).rules(|(l, r)| (TAKE_THREE, l.abs_diff(r)))
    };
    assert_eq!(output(problem(), "-1 3").unwrap(), "B\n");
    for problem in [
        problem().only(|case| case[0] <= case[1]),
        problem().total_at_most(99, |case| case[0]),
        problem().same_rules(|case| case[0]),
    ] {
        assert_refused(problem, "", "of a `Custom` input: declare it with `layout!`");
    }
}

#[test]
fn a_key_that_leaves_out_what_the_rules_depend_on_is_refused() {
    let tested = |key| {
        let statement = statement(Numbers([("n", 1..=100), ("k", 1..=100)]));
        let problem = statement.rules(|[n, max_take]| (bash::Rules { max_take }, n));
        let referee = problem.same_rules(key).named("mine");
        referee
            .oracle()
            .unwrap()
            .test_sharing(&cases::small(&referee.format).take(300).collect_vec())
    };
    assert_eq!(tested(|case| case[1]), Ok(()));
    assert!(tested(|_| 0).unwrap_err().to_string().contains("the key of `same_rules` is wrong"));
}

#[test]
fn rules_that_keep_a_cases_data_in_a_global_are_refused() {
    thread_local!(static MAX_TAKE: Cell<u64> = const { Cell::new(0) });
    struct Takes;
    impl Game for Takes {
        type Position = u64;

        fn moves(&self, heap: &u64) -> Vec<u64> {
            bash::Rules { max_take: MAX_TAKE.get() }.moves(heap)
        }
    }
    let statement = statement(Numbers([("n", 1..=100), ("k", 1..=100)]));
    let problem = statement.rules(|[n, max_take]| {
        MAX_TAKE.set(max_take);
        (Takes, n)
    });
    let referee = problem.named("mine");
    let tested = referee
        .oracle()
        .unwrap()
        .test_sharing(&cases::small(&referee.format).take(300).collect_vec());
    assert!(tested.unwrap_err().to_string().contains("and not in a global"));
}

#[test]
fn a_key_that_packs_two_numbers_too_tightly_is_refused() {
    let statement = statement(Numbers([("n", 1..=500), ("a", 2..=200), ("b", 2..=200)]));
    let problem = statement.rules(|[n, a, b]| (subtraction::Rules { takes: vec![a, b] }, n));
    let referee = problem.same_rules(|case| case[1] * 100 + case[2]).named("mine");
    let cases = cases::random(&referee.format, 1, Extent::ANY).take(5000).collect_vec();
    assert!(referee.oracle().unwrap().test_sharing(&cases).is_err());
}
