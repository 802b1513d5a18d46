//! `new`: the crate that it makes, and the names that it refuses.

use std::fs;
use std::process::Command;

use crate::common::{Scratch, checkout, have, installed, run};

#[test]
fn a_new_problem_is_locked_listed_tested_and_bundled_with_no_edit() {
    let scratch = Scratch::sharing_the_build();
    scratch.coach(&["new", "hdu1536"]).exits(0).prints("cargo coach test hdu1536");
    assert!(scratch.read("Cargo.lock").contains("name = \"hdu1536\""));
    let settings = "php?pid=1536\"\ntime-limit-ms = 1000\nmemory-limit-kb = 32768\n";
    assert!(scratch.read("crates/problems/hdu1536/Cargo.toml").contains(settings));
    assert!(scratch.read("crates/problems/hdu1536/README.md").starts_with("# hdu1536\n"));

    scratch.coach(&["new", "stick-game"]).exits(0);
    scratch.coach(&["list"]).exits(0).prints("hdu1536").prints("stick-game");
    scratch.coach(&["test"]).exits(0).prints("passed: 2 problems, 2 cases");
    scratch.coach(&["bundle", "stick-game"]).exits(0).prints("fn main()");
    if have("rustfmt") {
        let files =
            ["src/main.rs", "rules.rs"].map(|file| format!("crates/problems/hdu1536/{file}"));
        let files = files.map(|file| scratch.root.join(file));
        run(Command::new("rustfmt").args(["--check", "--edition=2024"]).args(files), "").exits(0);
    }
}

#[test]
fn a_name_that_is_taken_or_would_not_build_everywhere_is_refused() {
    let scratch = Scratch::new();
    scratch.problem("nim-game", "fn main() {}", "[dev-dependencies]\ncoach.workspace = true");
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

/// The files are those that `new` made at commit 47ad420.
#[test]
fn a_crate_of_the_first_release_still_works() {
    let scratch = Scratch::sharing_the_build();
    let main_rs = include_str!("releases/1/main.rs.txt");
    scratch.write("crates/problems/hdu1536/Cargo.toml", include_str!("releases/1/Cargo.toml.txt"));
    scratch.write("crates/problems/hdu1536/src/main.rs", main_rs);
    scratch.case("hdu1536/sample", "3\n4\n", "first\nsecond\n");
    scratch.coach(&["test"]).exits(0).prints("passed: 1 problem, 1 case");
    scratch.coach(&["bundle", "1536", "-o", "mine.rs"]).exits(0).complains("passed 1 case");
    let checked = scratch.coach(&["check", "1536", "mine.rs"]).exits(0).prints("AC ");
    checked.prints("Only the stored cases were run").prints("[[example]]\nname = \"hdu1536\"");

    // The made-up sample gives way to a real one, and says so.
    scratch.write("crates/problems/hdu1536/src/main.rs", main_rs.replace("\"first", "\"W"));
    scratch.coach(&["test"]).exits(1);
    scratch.case("hdu1536/real", "1\n", "W\n");
    scratch.coach(&["test"]).exits(0).prints("1 case").complains("the starter's made-up sample");
    scratch.coach(&["check", "1536", "mine.rs"]).exits(1).prints("real.in: WA");
}

#[test]
fn the_changelog_names_every_lesson_whose_name_a_user_could_have_had() {
    const LESSONS_OF_THE_FIRST_RELEASE: usize = 16;
    let changelog = fs::read_to_string(checkout().join("crates/CHANGELOG.md")).unwrap();
    let names = course::lessons().map(|lesson| lesson.name());
    let unnamed: Vec<_> = names.filter(|name| !changelog.contains(&format!("`{name}`"))).collect();
    assert!(unnamed.len() <= LESSONS_OF_THE_FIRST_RELEASE, "one of these is new: {unnamed:?}");
}

#[test]
fn a_users_problem_may_have_any_name_of_the_course_that_is_no_lessons() {
    let scratch = Scratch::new();
    let is_lesson = |name| course::lessons().any(|lesson| lesson.name() == name);
    let names = course::all().iter().map(|problem| problem.name());
    // No crate's name starts with a digit.
    for name in names.filter(|&name| !is_lesson(name) && !name.starts_with(char::is_numeric)) {
        scratch.problem(name, "fn main() {}", "");
        scratch.coach(&["table", name]).exits(2).complains(&format!("`{name}` has no rules"));
    }
}
