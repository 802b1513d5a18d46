//! `check` finds each well-known mistake, and the smallest input that shows it.
//!
//! It runs outside the checkout, so the stored traps give it no help.

mod common;

use common::{Run, checkout, have, installed};

/// Checks `programs/mistakes/FILE`, or gives `None` if its language is not installed.
fn check(problem: &str, file: &str) -> Option<Run> {
    let tool = match file.rsplit('.').next().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "py" => "python3",
        _ => "rustc",
    };
    let path = checkout().join("crates/coach/tests/programs/mistakes").join(file);
    have(tool).then(|| installed(&["check", problem, path.to_str().unwrap(), "--seconds=0"]))
}

#[track_caller]
fn fails_first_on(problem: &str, file: &str, case: &str, expected: &str) {
    if let Some(run) = check(problem, file) {
        run.exits(1)
            .prints(&format!("line 1: expected {}\n", expected.replace(' ', "·")))
            .prints(&format!("    coach explain {problem} {case}\n"))
            .prints(&format!("    coach play {problem} {case}\n"));
    }
}

#[test]
fn a_misread_rule_shows_on_the_first_case_where_it_matters() {
    fails_first_on("take-1-3-4", "swapped_winners.c", "1", "A");
    fails_first_on("hdu1847", "multiples_of_two.py", "6", "Cici");
    fails_first_on("hdu1849", "one_or_all.c", "1 3", "Rabbit Win!");
    fails_first_on("hdu2188", "no_remainder.c", "3 1", "Grass");
    fails_first_on("hdu1517", "two_or_nine.c", "37", "Stan wins.");
    fails_first_on("hdu1079", "parity_alone.c", "2001 9 30", "YES");
}

#[test]
fn a_slip_in_the_code_shows_on_the_first_case_where_it_matters() {
    fails_first_on("wythoff-game", "unordered_heaps.c", "2 1", "B");
    fails_first_on("fibonacci-game", "wrong_recurrence.c", "3", "B");
    fails_first_on("hdu1850", "need_not_shrink.c", "1 1", "0");
    fails_first_on("hdu1848", "precedence.c", "1 2 1", "Fibo");
    fails_first_on("hdu1517", "rounds_down.c", "163", "Ollie wins.");
}

/// A phi that is too small first fails at the gaps 1597 and 2971215073, where it puts the losing
/// pair one too low.
#[test]
fn an_inexact_phi_shows_at_its_first_failure() {
    fails_first_on("wythoff-game", "short_phi.c", "2583 4180", "A");
    fails_first_on("wythoff-game", "double_phi.cpp", "165580140 267914295", "B");
    fails_first_on("wythoff-game", "too_few_digits.rs", "4807526975 7778742048", "A");
}

#[test]
fn a_limit_is_shrunk_to_the_first_number_past_it() {
    fails_first_on("fibonacci-game", "table_by_heap.rs", "100000", "A");
    fails_first_on("hdu1517", "short_table.c", "612220033", "Stan wins.");
    fails_first_on("hdu1517", "overflow.c", "1215012993", "Stan wins.");
    fails_first_on("nim-game", "few_heaps.c", &["1"; 21].join(" "), "A");
    fails_first_on("hdu1849", "one_piece_short.c", &["0"; 1000].join(" "), "Grass Win!");
}

#[test]
fn state_that_is_never_reset_shows_on_two_cases() {
    if let Some(run) = check("hdu1849", "never_reset.c") {
        let input = ["1", "1", "1", "0", "0"].map(|line| format!("    {line}\n")).concat();
        run.exits(1).prints(&format!(":\n{input}line 2: expected Grass")).prints("several cases");
    }
}

#[test]
fn cases_that_fail_only_together_shrink_together() {
    if let Some(run) = check("hdu1850", "stale_heaps.c") {
        run.exits(1).prints(":\n    3\n    1 1 1\n    2\n    1 1\n    0\n");
    }
}
