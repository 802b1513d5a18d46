//! What a budget promises. Rules that never return end the process, so `coach`'s tests try those.

use std::thread;
use std::time::Duration;

use cpu_time::ThreadTime;
use gametheory::search::Game;
use itertools::Itertools;

use crate::shapes::Numbers;
use crate::{Answer, Budget, Framing, Reach, Referee, Statement};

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
    let input = Numbers([("heap", 1..=u64::MAX)]);
    let statement = Statement::new(input, Framing::ToEnd, Answer::Winner("A", "B"));
    Referee::new("heap", statement.rules(move |[heap]| (Heap(besides), heap)).same_rules(|_| 0))
}

/// How many heaps a small budget reaches, and whether time ended the search.
fn reached(besides: fn()) -> (usize, bool) {
    let (cases, mut budget) =
        ((1..5000).map(|heap| vec![heap]).collect_vec(), Budget::USUAL.share(128));
    (referee(besides).search(&cases, &mut budget).unwrap().len(), budget.was_slow())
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
    let reach = Some(Reach { number: 10, size: 11, was_slow: false });
    let found =
        referee.searchable_beyond(reach, &[vec![1 << 60], vec![5], vec![100], vec![60_000]]);
    assert_eq!(Vec::from_iter(found.unwrap()), [[100]]);
}
