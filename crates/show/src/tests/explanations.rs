//! Who wins one case, and why.

use games::assert_says;
use layout::Framing::ToEnd;
use layout::layout;
use referee::Answer::Winner;
use referee::stand_in::prelude::Game;
use referee::{Problem, Statement};

use super::{case, subject};
use crate::{Explanation, explain, openings, read_case};

/// Asserts the judge's answer, and gives the reason.
#[track_caller]
fn reason(problem: Problem, text: &str, expected: &str) -> String {
    let subject = subject(problem);
    let Explanation { answer, reason } = explain(&subject, &case(&subject, text)).unwrap();
    assert_eq!(answer, expected);
    reason
}

#[test]
fn one_heap_is_explained_by_its_mex() {
    let reason = reason(games::one_heap(1..=1000, 3, ToEnd), "6", "first");
    assert_says(&reason, &["mex {0, 1, 3} = 2", "take 2 -> 4"]);
}

#[test]
fn an_answer_has_its_label_and_a_move_shows_what_it_leaves() {
    assert_says(&reason(games::pins(), "x.xxx", "Case 1: first"), &["-> \"x.x..\""]);
    assert_says(&reason(games::toward_zero(), "-4", "Game #1:\nfirst"), &["-> -3"]);
}

#[test]
fn a_move_that_the_rules_list_twice_is_shown_once() {
    let reason = reason(games::listed_twice(), "4", "first");
    assert_says(&reason, &["The winning move:"]);
    assert_eq!(reason.matches("take 1 -> 3").count(), 1, "{reason}");
}

#[test]
fn a_draw_has_the_move_that_keeps_it() {
    assert_says(&reason(games::passing(), "5", "draw"), &["The drawing move:"]);
}

#[test]
fn a_game_for_points_has_both_scores() {
    let reason = reason(games::points(), "5", "4");
    assert_says(&reason, &["gets 4 points from 5, and the opponent gets 3."]);
}

#[test]
fn moves_of_each_players_own_are_explained_without_grundy_values() {
    let reason = reason(games::uneven(), "5 2 1", "Alice");
    assert!(!reason.contains("Grundy") && !reason.contains("mex"), "{reason}");
}

#[test]
fn under_misere_play_two_single_stones_win() {
    assert_says(&reason(games::misere_heaps(), "1 1", "first"), &["The first player wins"]);
}

#[test]
fn each_query_of_a_graph_is_a_round() {
    let rounds = reason(games::tokens(), "2 1 1 0  1 0  2 0 0  0", "first\nsecond");
    assert_says(&rounds, &["Round 2. The first player loses from tokens on nodes 0 0"]);
    reason(games::tokens(), "1 0 0", "(the answer has no lines)");
}

#[test]
fn a_function_has_an_answer_but_no_game() {
    assert_says(&reason(games::counting(), "12 3", "3"), &["no moves to show"]);
    let subject = subject(games::counting());
    let refusal = openings(&subject, &case(&subject, "12 3")).err().unwrap();
    assert_says(&refusal.to_string(), &["there is no game to play"]);
}

#[test]
fn what_is_no_case_is_refused_with_what_is_expected() {
    for (problem, text, complaint) in [
        (games::pins(), "xox", "row must have only the letters `.x`, not `xox`"),
        (games::tokens(), "1 1 0 0", "a graph with no cycle"),
    ] {
        let refusal = read_case(&subject(problem), &[text.to_owned()]).unwrap_err();
        assert_says(&refusal.to_string(), &[complaint]);
    }
}

/// Slide a token along an edge.
struct Edges(Vec<(u64, u64)>);

impl Game for Edges {
    type Position = u64;

    fn moves(&self, node: &u64) -> Vec<u64> {
        self.0.iter().filter(|edge| edge.0 == *node).map(|edge| edge.1).collect()
    }
}

#[test]
fn the_nodes_of_a_graph_are_not_called_heaps() {
    let input = layout! { n: 2..=9, m: 1..=1; edges: dag(n, m); k: 1..=3; tokens: [1..=n; k]; };
    let statement = Statement::new(input, ToEnd, Winner("first", "second"));
    let problem = statement.sum(|case| (Edges(case.edges), case.tokens));
    let reason = reason(problem.into(), "2 1  2 1  2 2 1", "first");
    assert_says(&reason, &["turn 2 into 1"]);
    assert!(!reason.contains("heap"), "{reason}");
}
