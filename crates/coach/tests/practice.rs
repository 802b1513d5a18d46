//! The practice problems, which have no crate.

use crate::common::Scratch;

const WORDS: &str = "fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for word in input.split_whitespace().skip(1) {
        let moves = word.matches('0').count().min(word.matches('1').count());
        println!(\"{}\", if moves % 2 == 1 { \"DA\" } else { \"NET\" });
    }
}";

#[test]
fn a_pass_is_ticked_and_a_failure_is_saved_in_the_learners_folder() {
    let scratch = Scratch::new();
    scratch.write("right.rs", WORDS).write("wrong.rs", WORDS.replace(".min(", ".max("));
    scratch.coach(&["check", "cf1373b", "wrong.rs", "--seconds=0", "--save"]).exits(1);
    assert_eq!(scratch.read("my-lessons/cf1373b/found-1.in"), "1\n0\n");
    assert!(!scratch.coach(&["list"]).exits(0).stdout.contains("passed"));

    let passed = scratch.coach(&["check", "cf1373b", "right.rs", "--seconds=0"]).exits(0);
    passed.prints("3 stored").prints("learn hdu2897");
    scratch.coach(&["list"]).prints("01 Game  (passed)\n");
}

#[test]
fn a_second_program_must_fit_the_sample() {
    let scratch = Scratch::new();
    scratch.write("wrong.rs", WORDS.replace("== 1", "== 0"));
    let table = scratch.coach(&["table", "cf1373b", "--against", "wrong.rs"]);
    table.exits(1).complains("the reference does not fit the sample");
}

#[test]
fn there_is_no_solution_to_check_or_to_submit() {
    let scratch = Scratch::new();
    for command in ["check", "bundle"] {
        scratch.coach(&[command, "hdu1536"]).exits(2).complains("start hdu1536 -o");
    }
}

#[test]
fn a_users_crate_takes_the_name() {
    let scratch = Scratch::new();
    scratch.coach(&["table", "1536"]).exits(0);
    scratch.problem("hdu1536", "fn main() {}", "");
    scratch.coach(&["table", "1536"]).exits(2).complains("has no rules");
    assert!(!scratch.coach(&["list"]).prints("hdu1536").stdout.contains("S-Nim"));
}
