//! `play` through a pipe, as an installed binary. Its opponent meets the search in the unit tests.

use tempfile::TempDir;

use crate::common::Run;

fn play(line: &str, moves: impl AsRef<[u8]>) -> Run {
    let elsewhere = TempDir::new().unwrap();
    crate::common::run(
        crate::common::command(&["play"]).args(line.split(' ')).current_dir(&elsewhere),
        moves,
    )
}

#[test]
fn a_lost_game_ends_with_the_move_that_lost_it() {
    let ending = "I win. You let the win go on turn 2.
  from:       7 stones
  you played: take 1 -> 6 stones
  to keep it: take 3 -> 4 stones\n";
    play("hdu1846 10 3", "2\n1\n3\n").exits(0).prints("  7 stones  ooooo oo\n").prints(ending);
    play("hdu1846 4 3", "1\n").prints("I win. It was lost from the start");
}

#[test]
fn undo_takes_back_a_move_and_its_blame() {
    let run = play("hdu1846 10 3", "undo\n1\nhint\nundo\nhint\nhint\nhint\n2\nquit\n3\n").exits(0);
    let run = run.prints("no move to undo").prints("No move wins any more").prints("`take 2` wins");
    assert!(run.stdout.ends_with("quit\nGame stopped. You could still have won it.\n"), "{run}");
}

#[test]
fn hints_nudge_then_give_the_reason_then_the_move_and_start_again_after_a_move() {
    let run = play("hdu1846 10 3", "hint\nhint\nhint\n2\nhint\n");
    let hints: Vec<&str> = run.stdout.split("Hint: ").skip(1).collect();
    let tells = |hint: &&str| (hint.contains("= 2 * 4 + 2"), hint.contains("`take 2`"));
    let told: Vec<_> = hints.iter().map(tells).collect();
    assert_eq!(told, [(false, false), (true, false), (false, true), (false, false)], "{run}");
    assert!(hints[0].starts_with("you have 1 winning move") && hints[3].starts_with("you have"));
}

#[test]
fn the_learner_can_move_second() {
    play("hdu1846 4 3 --second", "3\n")
        .prints("I start from 4 stones, and take 1.")
        .prints("You win!");
    play("hdu1846 5 3 --second", "1\n").prints("I win. It was lost from the start");
    play("hdu1846 2 3 --second", "").exits(0).prints("and take 2.").prints("I win.");
    play("hdu1846 0 3 --second", "").exits(0).prints("You win!");
    for problem in course::lessons() {
        let hint = if problem.name() == "removal-game" {
            "Hint: best play gives"
        } else {
            "Hint: you have "
        };
        play(&format!("{} --second", problem.name()), "hint\n").exits(0).prints(hint);
    }
}

#[test]
fn an_illegal_move_is_explained_and_asked_for_again() {
    let games = [
        ("hdu1846 3 3", "4\n3", "You cannot take 4, since the heap has 3."),
        ("hdu1846 5 3", "4\n1\n3", "You can take at most 3."),
        ("hdu1846 3 3", "three\n3", "That is not a move.\nType a move, such as `take 1`"),
        ("hdu2149 6 4", "1\n2\n6", "A bid must be above the price, which is 2."),
        ("hdu1847 4", "3\n4", "3 is not one of the takes"),
        ("hdu2147 1 2", "down\nleft", "You can only go left."),
        ("hdu1079 2001 11 3", "month\nday", "You can only go to the next day."),
        ("hdu1517 9", "10\n9", "You can only multiply by 2, 3, 4, 5, 6, 7, 8 or 9."),
        ("nim 0 2", "3 1\n1 1\n2 2", "You cannot take 1, since heap 1 has 0."),
        ("hdu1849 2", "1 2\n1 0", "Piece 1 is on cell 2"),
        ("wythoff 2 2", "both 3\nboth 2", "You cannot take 3, since heap 1 has 2."),
        ("fibonacci 4", "4\n1\n2", "at most 3"),
    ];
    for (line, moves, complaint) in games {
        play(line, moves).exits(0).prints(complaint).prints("You win!");
    }
    play("hdu1079 2001 1 29", "month").prints("You can only go to the next day.");
}

#[test]
fn moves_saved_on_any_system_play_the_same_game() {
    let clean = play("hdu1846 6 3", "2\n3\n").prints("You win!").stdout;
    for moves in ["\u{feff}2\r\n3\r\n", "2\r3\r", "\n \t2 \n\n\u{3000}3", "2\n3\u{1a}"] {
        assert_eq!(play("hdu1846 6 3", moves).stdout, clean, "{moves:?}");
    }
    play("hdu1846 6 3", b"\xff\n2\n3").prints("not a move").prints("You win!");
    play("hdu1846 6 3", b"\xff\xfe2\0\n\0").exits(1).complains("UTF-16");
    play("hdu1846 6 3", "2".repeat(100_000)).exits(1).complains("a line of");
}

#[test]
fn every_problem_offers_a_game_that_can_be_won() {
    for problem in course::lessons() {
        let run = play(problem.name(), "hint\n").exits(0).prints("Hint: ").prints("Game stopped.");
        let run = run.prints(&format!(":\n  coach play {} ", problem.name()));
        assert!(run.stdout.is_ascii() && run.stdout.lines().all(|line| line.len() <= 80), "{run}");
    }
}

#[test]
fn the_top_of_u64_can_be_played() {
    let games = [
        ("bash-game TOP TOP", "1", "I win."),
        ("hdu2188 TOP TOP", "1", "I win."),
        ("hdu2149 TOP TOP", "TOP", "You win!"),
        ("hdu1847 TOP", "1", "I take 2."),
        ("hdu2147 TOP TOP", "left", "I go left."),
        ("hdu1517 TOP", &"2\n".repeat(40), "I win."),
        ("hdu1849 TOP TOP", "1 0", "I win."),
        ("wythoff TOP TOP", "both TOP", "You win!"),
        ("fibonacci TOP", "10000000000000000000", "let the win go"),
    ];
    for (line, moves, expected) in games {
        let top = |text: &str| text.replace("TOP", &u64::MAX.to_string());
        let run = play(&top(line), top(moves)).exits(0).prints(expected);
        assert!(run.stdout.len() < 5000, "{run}");
    }
}

#[test]
fn every_one_of_many_heaps_is_shown() {
    play(&format!("nim{} 77", " 1".repeat(999)), "").exits(0).prints("1000:77");
}

#[test]
fn numbers_that_make_no_game_are_a_wrong_call() {
    play("alex-bob 0 3", "").exits(2).complains("1 to 1000000000");
    play("wythoff 3", "").exits(2).complains("takes 2 numbers");
}
