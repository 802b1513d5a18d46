//! `new`: the crate that it makes, and the names that it refuses.

mod common;

use std::fs;
use std::process::Command;

use common::{Scratch, have, installed, run};

#[test]
fn a_new_problem_is_locked_listed_tested_and_bundled_with_no_edit() {
    let scratch = Scratch::new();
    scratch.coach(&["new", "hdu1536"]).exits(0).prints("cargo coach test hdu1536");
    assert!(scratch.read("Cargo.lock").contains("name = \"hdu1536\""));
    assert!(scratch.read("crates/problems/hdu1536/Cargo.toml").contains("php?pid=1536\""));
    assert!(scratch.read("crates/problems/hdu1536/README.md").starts_with("# hdu1536\n"));

    scratch.coach(&["new", "stick-game"]).exits(0);
    scratch.coach(&["list"]).exits(0).prints("hdu1536").prints("stick-game");
    scratch.coach(&["test"]).exits(0).prints("passed: 2 problems, 2 cases");
    scratch.coach(&["bundle", "stick-game"]).exits(0).prints("fn main()");
    if have("rustfmt") {
        let main_rs = scratch.root.join("crates/problems/hdu1536/src/main.rs");
        run(Command::new("rustfmt").args(["--check", "--edition=2024"]).arg(main_rs), "").exits(0);
    }
}

#[test]
fn a_name_that_is_taken_or_would_not_build_everywhere_is_refused() {
    let scratch = Scratch::new();
    scratch.problem("nim-game", "fn main() {}", "");
    let too_long = "a".repeat(65);
    let refusals: [(&[&str], &str); 6] = [
        (&["", "1536", "HDU1536", "a b", "../a", "a\"b", "a\nb", "博弈", &too_long], "a name is"),
        (&["nim-game", "nim_game", "nim"], "taken by the problem `nim-game`"),
        (&["fn", "yield", "std", "test", "proc-macro"], "Rust reserves"),
        (&["deps", "build"], "cargo reserves"),
        (&["con", "lpt9"], "Windows reserves"),
        (&["gametheory", "proconio", "either", "serde-json", "coach"], "a crate in Cargo.lock"),
    ];
    for (names, reason) in refusals {
        for name in names {
            let run = scratch.coach(&["new", name]).exits(2).complains(reason);
            assert_eq!(run.stderr.lines().count(), 1, "{run}");
        }
    }
    assert_eq!(fs::read_dir(scratch.root.join("crates/problems")).unwrap().count(), 2);
    assert!(!scratch.root.join("testcases").exists());
    installed(&["new", "hdu1536"]).exits(2).complains("needs a checkout");
}

#[test]
fn nothing_is_overwritten() {
    let scratch = Scratch::new();
    scratch.case("early/sample", "mine", "mine").write("crates/problems/notes", "mine");
    scratch.coach(&["new", "early"]).exits(0);
    scratch.coach(&["new", "notes"]).exits(2).complains("notes exists");
    assert_eq!(scratch.read("testcases/early/sample.in"), "mine");
    assert_eq!(scratch.read("crates/problems/notes"), "mine");
}
