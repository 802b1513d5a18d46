//! From rules to a report. Each expected formula follows from its game; `patterns` tries more kinds.

use anyhow::Result;
use games::{Hasty, assert_says};
use layout::Framing::ToEnd;
use referee::{Problem, cases};

use guess::{Form, find, report};

/// `blanks` is a case with `_`, or empty for all cases.
fn guessed(problem: Problem, blanks: &str) -> Result<String> {
    let referee = problem.named("mine");
    let (oracle, blanks) =
        (&Hasty(referee.brute_force()?, 4), Some(blanks).filter(|it| !it.is_empty()));
    let blanks = blanks.map(|text| cases::blanks(&referee.format, text).unwrap());
    let form = match &blanks {
        Some(blanks) => Form::of_blanks(&referee, oracle, blanks),
        None => Form::of_problem(&referee, oracle).unwrap(),
    };
    Ok(report(&form, "mine", &find(&form, &|_, _| {})?))
}

#[track_caller]
fn assert_finds(problem: Problem, blanks: &str, parts: &[&str]) -> String {
    let report = guessed(problem, blanks).unwrap();
    assert_says(&report, parts);
    report
}

#[test]
fn one_heap_gets_who_loses_and_its_grundy_values() {
    let found = ["  loses = n % 4 == 0\n", "  grundy(n) = n % 4\n", "on all 1000 cases"];
    assert_finds(games::one_heap(1..=1000, 3, ToEnd), "", &found);
}

#[test]
fn rows_are_the_parts_of_a_sum_and_the_numbers_keep_their_names() {
    assert_finds(games::gaps(), "", &["  grundy(x, y, most) = abs(x - y) % (most + 1)\n"]);
}

#[test]
fn a_parts_place_has_one_name_throughout() {
    let found =
        ["if place % 2 == ", ": grundy(x, place) = ", "xor(grundy(x, place) for x in heaps)"];
    assert_finds(games::even_places(), "", &found);
}

#[test]
fn a_word_may_be_a_sum_of_its_runs() {
    assert_finds(games::pins(), "", &["It is a sum of the runs of one letter"]);
}

#[test]
fn a_negative_number_has_a_sign_and_a_size_but_is_no_blank() {
    assert_finds(
        games::toward_zero(),
        "",
        &["if place_is_negative", "abs_place % 3", "abs_place % 4"],
    );
    assert_finds(games::toward_zero(), "_", &["says nothing of negative numbers"]);
}

#[test]
fn draws_scores_and_a_functions_answers_are_results() {
    assert_finds(games::passing(), "", &["A guess", "`draw`"]);
    assert_finds(games::points(), "", &["A guess", "The result is the number to print."]);
    assert_finds(games::counting(), "", &["n / (k + 1)"]);
}

#[test]
fn moves_of_each_players_own_give_no_grundy_values() {
    let report = assert_finds(games::uneven(), "", &["heap % (a + b)"]);
    assert!(!report.contains("Grundy") && !report.contains("mex"), "{report}");
}

#[test]
fn a_custom_input_gets_a_guess_only_for_its_blanks() {
    assert_finds(games::own_takes(), "2 1 2 _", &["loses = a % 3 == 0"]);
    let referee = games::own_takes().named("mine");
    assert!(Form::of_problem(&referee, referee.brute_force().unwrap()).is_none());
}

#[test]
fn several_rounds_or_a_slip_in_the_rules_give_no_guess() {
    let wrong_key = games::bash(1..=100, 1..=100, ToEnd).same_rules(|_| 0);
    for (problem, blanks, cause) in [
        (games::every_heap(), "_ 3 1 3 4", "has 4 games"),
        (wrong_key, "", "the key of `same_rules` is wrong"),
        (games::panicking(), "_", "the rules panic at the position 5: no rule ("),
    ] {
        assert_says(&guessed(problem, blanks).unwrap_err().to_string(), &[cause]);
    }
}

#[test]
fn a_condition_on_a_word_makes_no_letter_that_its_alphabet_lacks() {
    assert_finds(games::unequal_neighbours(), "", &["length(word) % 2", "words of up to "]);
}

#[test]
fn a_formula_is_held_to_the_two_checks_up_to_the_limits() {
    let found = ["  loses = n % 4 == 0\n", "The two checks, which look one move ahead, hold on "];
    assert_finds(games::one_heap(1..=1_000_000_000, 3, ToEnd), "", &found);
}

#[test]
fn a_constant_past_the_search_gives_no_false_formula() {
    let none = "No formula was found";
    assert_finds(games::one_heap(1..=1_000_000_000, 10_000, ToEnd), "", &[none, "fails on others"]);
    assert_finds(games::capped_wythoff(), "", &[none, "fails on others"]);
    assert_finds(games::capped_takes(2, 1000), "", &[none, "on the case\n    2584\n"]);
    assert_finds(games::capped_takes(1, 100_000), "", &[none, "the number of moves stops growing"]);
}

#[test]
fn a_modulus_may_hide_only_where_results_can_grow_past_it() {
    let may_hide = |problem: Problem| {
        let referee = problem.named("mine");
        let oracle = Hasty(referee.brute_force().unwrap(), 4);
        let finding = find(&Form::of_problem(&referee, &oracle).unwrap(), &|_, _| {}).unwrap();
        assert!(finding.guess.is_some());
        finding.to_write().is_err_and(|why| why.contains("modulus"))
    };
    assert!(may_hide(games::pairs_modulo()));
    assert!(!may_hide(games::counting()));
}
