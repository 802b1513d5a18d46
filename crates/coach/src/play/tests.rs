//! The opponent, the hints and the verdict, held against the search.

use super::session::Session;
use crate::games::searched_games::all;
use crate::games::setup;
use crate::games::typed::Typed;

/// Whether typing each hint back wins. The longest game here goes day by day for 642 days.
fn hints_win(mut session: Session) -> bool {
    for _ in 0..400 {
        let hint = session.respond(&Typed::new("hint"));
        let Some(line) = hint.strip_prefix("Hint: `") else { break };
        session.respond(&Typed::new(line.split('`').next().unwrap()));
    }
    session.verdict() == "You win!"
}

#[test]
fn the_opponent_never_lets_a_win_go() {
    for game in all() {
        for (name, node) in &game {
            for (line, next) in node.moves.iter().filter(|(_, next)| game[next].wins) {
                let mut session = Session::new(node.position.clone());
                session.respond(&Typed::new(line));
                let left = session.position().to_string();
                assert!(game[next].moves.iter().any(|legal| legal.1 == left), "{name}: {line}");
                assert!(!game[&left].wins, "{name}: {line}");
            }
        }
    }
}

#[test]
fn following_the_hints_wins_every_won_position() {
    for (name, node) in all().iter().flatten() {
        assert_eq!(hints_win(Session::new(node.position.clone())), node.wins, "{name}");
    }
}

#[test]
fn huge_heaps_can_be_played_to_the_end() {
    for name in ["nim-game", "wythoff-game"] {
        let start = setup::position(referee::find(name).unwrap(), &[u64::MAX, 1 << 63]).unwrap();
        assert!(hints_win(Session::new(start)), "{name}");
    }
}

#[test]
fn the_verdict_names_the_first_move_that_threw_the_win_away() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut late_mistakes = 0;
    for game in all() {
        for node in game.values().filter(|node| node.wins) {
            let mut session = Session::new(node.position.clone());
            let mut mistake = None;
            for number in 1.. {
                let from = session.position().to_string();
                let Some((line, next)) = random.choice(&game[&from].moves) else { break };
                session.respond(&Typed::new(line));
                mistake = mistake.or(game[next].wins.then_some((number, from)));
            }
            let verdict = session.verdict();
            let Some((number, from)) = mistake else {
                assert_eq!(verdict, "You win!");
                continue;
            };
            let start =
                format!("I win. Your move {number} threw the win away.\n  from:       {from}\n");
            assert!(verdict.starts_with(&start), "{verdict}");
            let kept = verdict.rsplit("-> ").next().unwrap();
            assert!(!game[kept].wins && game[&from].moves.iter().any(|legal| legal.1 == kept));
            late_mistakes += usize::from(number > 1);
        }
    }
    assert!(late_mistakes > 100);
}
