//! Every game's moves, held against the search.

use itertools::{Itertools, iproduct};

use super::searched_games::all;
use super::setup;
use super::typed::Typed;

#[test]
fn winning_moves_match_the_search() {
    for game in all() {
        for (name, node) in &game {
            let expected = node.moves.iter().map(|(_, next)| next).filter(|next| !game[*next].wins);
            let expected = expected.cloned().sorted().collect_vec();
            let moves = node.position.winning_moves();
            assert_eq!(moves.size_hint().0, expected.len(), "{name}");
            assert_eq!(moves.map(|each| each.next.to_string()).sorted().collect_vec(), expected);
            assert_eq!(node.position.is_over(), node.moves.is_empty(), "{name}");
        }
    }
}

#[test]
fn typing_the_name_of_a_move_makes_that_move() {
    for node in all().iter().flat_map(|game| game.values()) {
        for named in node.position.winning_moves().chain(node.position.stalling_move()) {
            let read = node.position.read_move(&Typed::new(&named.name)).unwrap();
            assert_eq!(read.next.to_string(), named.next.to_string(), "{}", named.name);
        }
    }
}

#[test]
fn only_moves_of_the_rules_are_taken() {
    let numbers = || (0..=14).chain([u64::MAX]);
    let pairs = iproduct!(["", "both", "add", "0", "1", "2", "3", "4", "5"], numbers());
    let words = ["left", "down", "diagonal", "day", "month", "2001-11-05", "2001 2 29", "2001 1 1"];
    let lines =
        pairs.map(|(word, number)| format!("{word} {number}")).chain(words.map(String::from));
    let lines = lines.map(|line| Typed::new(&line)).collect_vec();
    for game in all() {
        for (name, node) in game.iter().filter(|(_, node)| !node.moves.is_empty()) {
            for read in lines.iter().filter_map(|line| node.position.read_move(line).ok()) {
                let next = read.next.to_string();
                assert!(node.moves.iter().any(|legal| legal.1 == next), "{name}: {}", read.name);
            }
        }
    }
}

#[test]
fn a_move_may_be_typed_in_many_ways() {
    let ways: [(&str, &[u64], &str, &[&str]); 10] = [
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
    ];
    for (name, case, meant, lines) in ways {
        let position = setup::position(referee::find(name).unwrap(), case).unwrap();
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
    for problem in referee::PROBLEMS {
        let cases = (0..50).map(|_| setup::practice_case(problem, &mut random)).collect_vec();
        assert!(cases.iter().all(|case| problem.within_limits(case)), "{}", problem.name);
        let losing = match problem.answer {
            referee::Answer::Winner(_, second) => second,
            referee::Answer::WinningRaises => "none",
            referee::Answer::WinningMoveCount => "0",
        };
        assert!(problem.answers(&cases).iter().all(|answer| answer != losing), "{}", problem.name);
    }
}
