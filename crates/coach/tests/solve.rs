//! `solve`, outside any checkout.

use crate::common::{Run, installed};

fn solve(takes: &str, heaps: &[&str]) -> Run {
    installed(&[&["solve", "--take", takes], heaps].concat())
}

#[test]
fn a_finite_set_gets_its_least_period() {
    let run = solve("4, 1,3-4", &[]).exits(0).prints("takes  1, 3, 4\n");
    let run = run.prints("Grundy  0  1  0  1  2  3  2  0").prints("losing heaps: 0, 2, 7, 9, 14");
    run.prints("period 7, preperiod 0");
    solve("26,104,313,417", &[]).prints("period 1019643, preperiod 18173");
}

#[test]
fn a_winning_move_may_raise_a_value() {
    let run = solve("1,3,4", &["2", "1"]).prints("0 xor 1 = 1: the first player wins");
    run.prints("take 1 from heap 1: 2 -> 1\n  take 1 from heap 2: 1 -> 0\n");
}

#[test]
fn a_period_carries_many_takes_and_large_values_to_the_top_of_u64() {
    // This is the Bash game, whose value is the remainder modulo 1000.
    let run = solve("1-999", &["18446744073709551615"]).prints("period 1000, preperiod 0");
    run.prints("Grundy value 615: the first").prints("take 615 from heap 1");
    solve("1-999", &["18446744073709551000"]).prints("the second player wins");
}

#[test]
fn an_endless_set_claims_no_period_and_states_its_largest_heap() {
    // OEIS A001581 and A014586.
    solve("fibonacci", &[]).prints("losing heaps: 0, 4, 10, 14, 20, 24, 30, 36, 40, 46");
    solve("squares", &["29"]).prints("Grundy value 5").prints("the largest heap is 1000000\n");
    solve("powers-of-2", &["10000000"]).prints("no period is claimed").prints("Grundy value 1:");
    solve("squares", &["1000001"]).exits(2).complains("the largest heap is 1000000");
}

#[test]
fn without_a_period_the_table_still_answers() {
    let takes = "1,18446744073709551615";
    solve(takes, &["10000000"]).exits(0).prints("no period was found").prints("the second player");
    solve(takes, &["10000001"]).exits(2).complains("no period was found");
}

#[test]
fn a_bad_set_is_refused_with_its_cause() {
    let bad = [
        ("0", "take of 0"),
        ("0-3", "take of 0"),
        ("", "is empty"),
        ("5-2", "is empty"),
        ("1,,3", "a comma has no take"),
        ("1,", "with no spaces"),
        ("18446744073709551616", "below 2^64"),
        ("-1", "expected numbers"),
        ("cubes", "`cubes`"),
        ("1-18446744073709551615", "at most 10000"),
        ("1-10000,20000", "at most 10000"),
    ];
    for (takes, cause) in bad {
        solve(takes, &[]).exits(2).complains(cause);
    }
}

#[test]
fn a_bad_heap_is_refused_with_what_was_expected() {
    for heap in ["-1", "1e9", "3,4", "18446744073709551616"] {
        solve("1,3,4", &[heap]).exits(2).complains(heap).complains("a whole number from 0 to");
    }
}
