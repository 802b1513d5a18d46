//! What holds for all views. Each is held to its rules in its own file.

use std::fmt::Debug;
use std::rc::Rc;

use gametheory::search::{Game, Sum};
use gametheory::wythoff::Rules;
use gametheory::{graph, nim, tree};
use itertools::Itertools;
use layout::{Framing, Heaps, Numbers, Shape, Tree};
use referee::{Answer, Budget, Problem, Prospect, Statement};
use show::{Style, Subject, Typed, View};

use super::against_rules::{heap_and_take, hints_win, hold_position_to_rules, opening};

#[test]
fn with_no_view_moves_follow_the_rules_by_number_and_by_what_they_leave() {
    let input = || Numbers([("a", 1..=9), ("b", 1..=9)]);
    let opening = || plain(statement(input()).rules(|[a, b]| (Rules, (a, b))), &[7, 9]);
    hold_position_to_rules(opening(), Rules, (7, 9), |from, to| {
        format!("choose {}", Rules.moves(from).iter().position(|next| next == to).unwrap() + 1)
    });
    hold_position_to_rules(opening(), Rules, (7, 9), |_, to| format!("Leave {} {}", to.0, to.1));
}

fn plain(problem: Problem, case: &[u64]) -> Rc<dyn View> {
    let subject = Subject::new(problem.named("plain"), Style::PLAIN);
    let case = subject.referee.format.layout.of_numbers(case).unwrap();
    show::openings(&subject, &case).unwrap().remove(0)
}

fn statement<S: Shape + 'static, P: Debug + 'static>(shape: S) -> Statement<S, P> {
    Statement::new(shape, Framing::ToEnd, Answer::Winner("A", "B"))
}

#[test]
fn with_no_view_the_shape_shows_the_position_and_names_its_moves() {
    let heaps = || Heaps { count: 1..=9, size: 0..=9 };
    let apart = statement(heaps()).sum(|heaps| (nim::Rules, heaps));
    let whole = statement(heaps()).rules(|heaps| (Sum(nim::Rules), heaps));
    for problem in [apart, whole] {
        let opening = plain(problem, &[2, 3, 2]);
        assert!(opening.draw().starts_with("  heap 1: 2  oo\n  heap 2: 3  ooo\n"));
        assert_eq!(opening.best_move().unwrap().name, "take 1 from heap 1");
        hold_position_to_rules(opening, Sum(nim::Rules), vec![2, 3, 2], heap_and_take);
    }

    let edges = |parents: Vec<usize>| parents.into_iter().zip(0..).skip(2).collect();
    let problem =
        statement(Tree { nodes: 1..=9 }).rules(move |parents| (tree::Rules, edges(parents)));
    let opening = plain(problem, &[5, 1, 2, 3, 2, 2, 4, 1, 5]);
    assert_eq!(
        opening.draw().lines().take(3).collect_vec(),
        ["  1-+-2-+-3", "    |   `-4", "    `-5"]
    );
    assert_eq!(opening.read_move(&Typed::new("cut 2 1")).unwrap().next.to_string(), "the tree 1-5");

    let rules = graph::Rules { targets: vec![vec![], vec![0], vec![0, 1], vec![2], vec![1, 3]] };
    let opening = super::against_rules::opening(
        "graph-game",
        &[5, 0, 1, 0, 2, 0, 1, 1, 2, 2, 1, 3, 2, 3, 4, 0],
    );
    assert!(opening.draw().ends_with("    node 2 -> 0, 1\n  o node 3 -> 2\n  o node 4 -> 1, 3"));
    assert!(opening.reason().clue.contains("the token on node 4 has the value 2"));
    assert_eq!(opening.best_move().unwrap().name, "slide a token from 3 to 2");
    let slid = opening.read_move(&Typed::new("4 -> 1")).unwrap();
    assert_eq!(slid.next.to_string(), "tokens on nodes 3 1");
    assert!(!rules.moves(&4).contains(&2) && opening.read_move(&Typed::new("4 2")).is_err());
}

#[test]
fn a_statement_may_have_its_own_words_for_a_position() {
    let own = statement(Numbers([("a", 1..=9), ("b", 1..=9)]))
        .shown_as(|(a, b)| format!("{a} red, {b} blue"));
    let opening = plain(own.rules(|[a, b]| (Rules, (a, b))), &[1, 3]);
    let winning = opening.best_move().unwrap();
    assert_eq!([winning.name, winning.next.to_string()], ["take 1 from b", "1 red, 2 blue"]);
}

#[test]
fn the_last_lessons_can_be_played_at_their_limits() {
    let path = (2..=100_000).flat_map(|node| [node - 1, node]);
    let tree = [100_001, 1, 100_001].into_iter().chain(path).collect_vec();
    for (name, case) in [
        ("laskers-nim", &[2_147_483_647, 1_000_000_008, 3][..]),
        ("staircase-nim", &[7, 1_000_000_000, 5, 999_999_999]),
        ("misere-nim", &[4747, 4000, 1]),
        ("turning-coins", &[99_999_999, 70_000_001, 5, 12_345_678]),
        ("tree-game", &tree),
    ] {
        assert!(hints_win(opening(name, case)), "{name}");
    }
    // The published table has no losing heap from 1223 to a million.
    let split = opening("grundys-game", &[200_000]).right_moves().next().unwrap();
    assert!(!split.next.wins());
}

#[test]
fn huge_heaps_can_be_played_to_the_end() {
    for name in ["nim-game", "wythoff-game"] {
        assert!(hints_win(opening(name, &[u64::MAX, 1 << 63])), "{name}");
    }
}

#[test]
fn a_move_may_be_typed_in_many_ways() {
    let ways: [(&str, &[u64], &str, &[&str]); 14] = [
        ("hdu1846", &[9, 3], "take 2", &["2", "02", " TAKE\t2 stones\r", "take2"]),
        ("hdu2188", &[9, 3], "add 2", &["2", "+2", "raise by 2"]),
        ("hdu2149", &[9, 3], "bid 2", &["2", "+2", "Bid\u{a0}2"]),
        ("hdu2147", &[4, 4], "go diagonal", &["both", "down-left", "left and down", "DL"]),
        ("hdu1079", &[2000, 1, 29], "go to the next month", &["M", "2000-02-29", "2000/2/29"]),
        ("hdu1517", &[99], "multiply by 7", &["7", "x7", "* 7", "times 7"]),
        ("nim-game", &[5, 5], "take 1 from heap 2", &["2 1", "2,1", "1 from 2", "heap 2: take 1"]),
        ("hdu1849", &[5, 5], "move piece 2 to cell 1", &["2 1", "piece 2 to 1", "piece 2 cell 1"]),
        ("wythoff-game", &[5, 5], "take 2 from both", &["both 2", "2 both", "2 from each heap"]),
        ("wythoff-game", &[5, 5], "take 2 from heap 1", &["1 2", "take 2 from 1"]),
        (
            "grundys-game",
            &[7],
            "split heap 1 into 3 and 4",
            &["4+3", "7 3 4", "1 3 4", "split 7 into 3 and 4"],
        ),
        (
            "staircase-nim",
            &[1, 5],
            "move 3 from stair 2 to stair 1",
            &["2 3", "3 balls from 2 to 1"],
        ),
        ("turning-coins", &[2, 5], "turn 2 5", &["turn 2 and 5", "flip coins 5, 2"]),
        ("tree-game", &[3, 1, 2, 2, 3], "cut 2-3", &["2 3", "3-2", "cut 3 2"]),
    ];
    for (name, case, meant, lines) in ways {
        let position = opening(name, case);
        for line in lines {
            assert_eq!(position.read_move(&Typed::new(line)).unwrap().name, meant, "{line}");
        }
        for line in ["-1", "1.5", "2 1 1 1", "two", "\u{ff12}", "18446744073709551616", "2 to 1"] {
            assert!(position.read_move(&Typed::new(line)).is_err(), "{name}: {line}");
        }
    }
}

#[test]
fn a_practice_case_is_a_win_inside_the_limits() {
    let mut random = fastrand::Rng::with_seed(1);
    for subject in crate::lessons() {
        let (name, search) = (subject.name(), subject.referee.brute_force().unwrap());
        for _ in 0..20 {
            let case = show::practice_case(subject, true, &mut random).unwrap();
            assert!(subject.referee.format.allows(&case), "{name}");
            let solutions = search.solutions(std::slice::from_ref(&case), &mut { Budget::AMPLE });
            let prospect = solutions.unwrap()[0].rounds.last().unwrap().prospect;
            let Prospect::Scores(..) = prospect else {
                assert_eq!(prospect, Prospect::Win, "{name}");
                continue;
            };
            // Nobody wins a game for points, but the two ends must be worth different scores.
            let opening = show::openings(subject, &case).unwrap().remove(0);
            let [first, last] = ["first", "last"].map(|end| {
                let taken = opening.read_move(&Typed::new(end)).unwrap();
                let Prospect::Scores(theirs, _) = taken.next.prospect() else { panic!("{name}") };
                theirs
            });
            assert_ne!(first, last, "{opening}");
        }
    }
}
