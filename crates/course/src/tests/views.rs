//! What holds for all views. Each is held to its rules in its own file.

use gametheory::search::Game;
use gametheory::wythoff::Rules;
use itertools::Itertools;
use referee::shapes::Numbers;
use referee::view::Typed;
use referee::{Answer, Budget, Framing, Referee, Statement};

use super::against_rules::{hints_win, hold_position_to_rules, opening};

#[test]
fn with_no_view_moves_follow_the_rules_by_number_and_by_what_they_leave() {
    let input = Numbers([("a", 1..=9), ("b", 1..=9)]);
    let statement = Statement::new(input, Framing::ToEnd, Answer::Winner("A", "B"));
    let referee = Referee::new("plain", statement.rules(|[a, b]| (Rules, (a, b))));
    let opening = || referee.openings(&vec![7, 9]).unwrap().remove(0);
    hold_position_to_rules(opening(), Rules, (7, 9), |from, to| {
        (Rules.moves(from).iter().position(|next| next == to).unwrap() + 1).to_string()
    });
    hold_position_to_rules(opening(), Rules, (7, 9), |_, to| format!("Leave {} {}", to.0, to.1));
}

#[test]
fn huge_heaps_can_be_played_to_the_end() {
    for name in ["nim-game", "wythoff-game"] {
        assert!(hints_win(opening(name, &[u64::MAX, 1 << 63])), "{name}");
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
    for referee in crate::lessons() {
        let cases =
            (0..50).map(|_| referee.practice_case(true, &mut random).unwrap()).collect_vec();
        assert!(cases.iter().all(|case| referee.allows(case)), "{}", referee.name());
        let searched = referee.search(&cases, &mut { Budget::AMPLE }).unwrap();
        let won = searched.iter().filter(|case| case.values[0] != 0);
        assert_eq!(won.count(), cases.len(), "{}", referee.name());
    }
}
