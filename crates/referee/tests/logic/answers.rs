//! Each kind of rules gives the answers that were worked out from them on paper, or a judge's sample.

use gametheory::search::{Misere, Play, Player, Sum, Turn, Turns};
use gametheory::{bash, graph, subtraction};
use itertools::Itertools;
use layout::Framing::{Counted, OneCase, ToEnd, UntilZeros};
use layout::{Custom, Graph, Heaps, Numbers, Tree, layout};

use super::{Points, TwoAndOne, output, statement};
use referee::Answer::{Moves, Results, Scores, WinnerOrDraw};
use referee::{Problem, Statement, cases};

const TAKE_THREE: bash::Rules = bash::Rules { max_take: 3 };

#[test]
fn a_label_counts_the_cases_and_may_have_a_line_of_its_own() {
    let problem = || statement(Numbers([("n", 1..=99)])).rules(|[n]| (TAKE_THREE, n));
    assert_eq!(output(problem().numbered("Case {}: "), "4 5").unwrap(), "Case 1: B\nCase 2: A\n");
    assert_eq!(output(problem().numbered("#{}\n"), "4 5").unwrap(), "#1\nB\n#2\nA\n");
}

#[test]
fn misere_play_around_a_sum_turns_the_ending_round() {
    let problem = statement(Heaps { count: 1..=3, size: 1..=9 });
    let problem = problem.rules(|heaps| (Misere(Sum(TAKE_THREE)), Play::At(heaps)));
    assert_eq!(output(problem, "1 1  2 1 1  2 2 2").unwrap(), "B\nA\nB\n");
}

#[test]
fn play_that_nobody_wants_to_end_is_a_draw() {
    // From node 2 the only other move leads to a win of the opponent's.
    let rules = || graph::Rules { targets: vec![vec![], vec![0], vec![1, 2]] };
    let statement = Statement::new(Numbers([("node", 0..=2)]), ToEnd, WinnerOrDraw("A", "B", "-"));
    let problem = statement.with_draws(move |[node]| (rules(), node as usize));
    assert_eq!(output(problem, "0 1 2").unwrap(), "B\nA\n-\n");
}

#[test]
fn a_game_for_points_gives_both_scores() {
    let answer = Scores(|first, second| format!("{first} {second}"));
    let problem = Statement::new(Numbers([("n", 1..=9)]), ToEnd, answer).scored(|[n]| (Points, n));
    assert_eq!(output(problem, "2 5").unwrap(), "3 0\n4 3\n");
}

#[test]
fn each_player_may_have_moves_of_their_own() {
    let statement = statement(Numbers([("n", 1..=9)]));
    let problem = statement.rules(|[n]| (Turns(TwoAndOne), Turn(Player::First, n)));
    assert_eq!(output(problem, "4 5").unwrap(), "B\nA\n");
}

#[test]
fn the_sample_of_hdu_1536_has_a_letter_for_each_round() {
    let input = layout! {
        k: 1..=100, takes: [1..=10_000; k];
        m: 1..=100;
        games: [{ l: 1..=100, heaps: [0..=10_000; l] }; m];
    };
    let answer = Results(|wins| vec![wins.iter().map(|&it| if it { 'W' } else { 'L' }).collect()]);
    let problem = Statement::new(input, UntilZeros, answer).rounds(|case| {
        let games = case.games.into_iter().map(|game| game.heaps);
        (subtraction::Rules { takes: case.takes }, games.collect())
    });
    let games = "3  2 5 12  3 2 4 7  4 2 3 7 12";
    let sample = format!("2 2 5 {games}  5 1 2 3 4 5 {games}  0");
    assert_eq!(output(problem, &sample).unwrap(), "LWW\nWWL\n");
}

#[test]
fn an_answer_may_list_what_the_winning_moves_leave() {
    let answer = Moves(|_, heaps: &[u64]| heaps.iter().map(u64::to_string).collect());
    let statement = Statement::new(Numbers([("n", 1..=9)]), ToEnd, answer);
    let problem = statement.rules(|[n]| (subtraction::Rules { takes: vec![1, 3] }, n));
    assert_eq!(output(problem, "4 5").unwrap(), "4\n2\n");
}

fn smallest(problem: impl Into<Problem>, count: usize) -> Vec<String> {
    let format = problem.into().named("mine").format;
    cases::small(&format).take(count).map(|case| format.layout.typed(&case)).collect()
}

#[test]
fn after_any_shape_but_a_layout_a_condition_gets_the_numbers_that_a_command_takes() {
    let numbers = Statement::unanswered(Numbers([("a", 1..=9), ("b", 1..=9)]), ToEnd);
    let heaps = Statement::unanswered(Heaps { count: 1..=2, size: 1..=3 }, Counted);
    let tree = Statement::unanswered(Tree { nodes: 1..=3 }, Counted);
    let graph = Statement::unanswered(Graph { nodes: 1..=2, tokens: 1..=1 }, ToEnd);
    let word = Custom::new(|input| (input.list(1..=2, 1..=2), input.word(1..=2, "ab")));
    let word = Statement::unanswered(word, OneCase);
    for (problem, only) in [
        (numbers.only(|case| case == [2, 7]), "2 7"),
        (heaps.only(|case| case == [3, 1]), "3 1"),
        (tree.only(|case| case == [3, 1, 2, 2, 3]), "3 1 2 2 3"),
        (graph.only(|case| case == [1, 0, 1, 0, 0]), "1 0 1 0 0"),
        (word.only(|case| case == [1, 2, b'b'.into(), b'a'.into()]), "1 2 ba"),
    ] {
        assert_eq!(smallest(problem, 2), [only]);
    }
}

#[test]
fn after_a_layout_a_condition_a_total_and_a_key_see_a_negative_number_as_it_is() {
    let input = layout! { l: signed(-9..=9), r: signed(-9..=9) };
    let problem = statement(input).rules(|case| {
        (bash::Rules { max_take: 1 + u64::from(case.l < 0) }, case.l.abs_diff(case.r))
    });
    let problem = problem.only(|case| case.l <= case.r).same_rules(|case| (case.l < 0).into());
    let referee = problem.total_at_most(9, |case| case.l.unsigned_abs()).named("mine");
    let format = &referee.format;

    let all = cases::small(format).collect_vec();
    assert_eq!((all.len(), referee.oracle().unwrap().test_sharing(&all)), (19 * 20 / 2, Ok(())));
    let cases = format.parse("-1 0  0 -1  -8 -6  -1 1").unwrap();
    assert_eq!(cases.iter().map(|it| format.allows(it)).collect_vec(), [true, false, true, true]);
    assert_eq!(format.runs(cases).map(|run| run.len()).collect_vec(), [3, 1]);
}
