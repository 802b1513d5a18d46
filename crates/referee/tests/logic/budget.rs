//! What a budget promises.

use std::thread;
use std::time::Duration;

use cpu_time::ThreadTime;
use gametheory::search::Game;
use itertools::Itertools;
use layout::{Case, Extent, Heaps, Numbers};

use super::statement;
use referee::{Budget, Frontier, Reach, Referee, Stop};

/// One heap of Nim. Each call first does something that is no move.
struct Heap(fn());

impl Game for Heap {
    type Position = u64;

    fn moves(&self, &heap: &u64) -> Vec<u64> {
        self.0();
        (0..heap).collect()
    }
}

fn referee(besides: fn()) -> Referee {
    let statement = statement(Numbers([("heap", 1..=u64::MAX)]));
    statement.rules(move |[heap]| (Heap(besides), heap)).same_rules(|_| 0).named("heap")
}

fn case(referee: &Referee, heap: u64) -> Case {
    referee.format.layout.of_numbers(&[heap]).unwrap()
}

/// How many heaps a small budget reaches, and whether time ended the search.
fn reached(besides: fn()) -> (usize, bool) {
    let (referee, mut budget) = (referee(besides), Budget::USUAL.share(128));
    let cases = (1..5000).map(|heap| case(&referee, heap)).collect_vec();
    let solutions = referee.oracle().unwrap().solutions(&cases, &mut budget).unwrap();
    (solutions.len(), budget.was_slow())
}

#[test]
fn a_search_that_is_kept_waiting_reaches_just_as_far() {
    let idle = reached(|| {});
    assert!((100..4000).contains(&idle.0) && !idle.1, "{idle:?}");
    let waits_at_times = || {
        if fastrand::u8(..100) == 0 {
            thread::sleep(Duration::from_millis(20));
        }
    };
    assert_eq!(reached(waits_at_times), idle);
}

#[test]
fn rules_that_work_long_on_each_position_are_stopped_and_called_slow() {
    let (heaps, was_slow) = reached(|| {
        let start = ThreadTime::now();
        while start.elapsed() < Duration::from_millis(2) {}
    });
    assert!(was_slow && heaps < reached(|| {}).0);
}

#[test]
fn beyond_the_reach_only_what_can_be_approached_is_searched() {
    let referee = referee(|| {});
    let mut reach = Reach::unmeasured(&referee.format, referee.oracle().unwrap());
    reach.frontiers = vec![Frontier { asked: Extent::up_to(10), met: Extent::up_to(10) }];
    let cases = [1 << 60, 5, 100, 60_000].map(|heap| case(&referee, heap));
    reach.extend(&cases).unwrap();
    assert_eq!(cases.map(|case| reach.covers(&case)), [false, true, true, false]);
}

#[test]
fn a_case_with_too_many_moves_is_too_large() {
    let referee = referee(|| {});
    let openings = referee.search.as_ref().unwrap().openings(&case(&referee, 1_000_000));
    assert_eq!(openings.err(), Some(Stop::TooLarge));
}

#[test]
fn a_sum_with_more_than_a_million_moves_is_opened() {
    let statement = statement(Heaps { count: 1..=1500, size: 0..=1000 });
    let referee = statement.sum(|heaps| (Heap(|| {}), heaps)).named("nim");
    let case = referee.format.layout.of_numbers(&[1000; 1500]).unwrap();
    let openings = referee.search.unwrap().openings(&case).unwrap();
    assert_eq!(openings[0].steps().len(), 1_500_000);
}
