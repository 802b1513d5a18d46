//! `bundle --rules`: the file answers as the rules do, and is written only if it is fast enough.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use bundler::rust::{Program, bundle};
use itertools::Itertools;
use layout::Extent;
use referee::{Budget, Problem, Referee, cases};

use crate::common::{Own, Scratch, checkout, run, skip};

const EXAMPLES: &str = "crates/coach/tests/rules/games";
const PRACTICE: &str = "crates/course/src/practice";

fn manifest(name: &str) -> String {
    format!(
        "[dependencies]\ngametheory.workspace = true\n[dev-dependencies]\ncoach.workspace = true\n\
         [[example]]\nname = \"{name}\"\npath = \"rules.rs\""
    )
}

fn rules(folder: &str, name: &str) -> Option<String> {
    fs::read_to_string(checkout().join(folder).join(name).with_extension("rs")).ok()
}

/// One file with the search of all these rules. Its argument chooses among them.
fn bundled(scratch: &Scratch, folder: &str, names: &[&str]) -> PathBuf {
    let module = |name: &&str| format!("mod {name} {{\n{}}}\n", rules(folder, name).unwrap());
    let arms = names.iter().map(|name| format!("{name:?} => {name}::main(),")).join("");
    let main = format!("match &*std::env::args().nth(1).unwrap() {{ {arms} _ => panic!() }}");
    let text = format!(
        "{}fn main() -> std::process::ExitCode {{ {main} }}",
        names.iter().map(module).join("")
    );
    scratch
        .problem("all", "fn main() {}", &manifest("all"))
        .write("crates/problems/all/rules.rs", text);
    let file = bundle(&scratch.root.join("crates/problems/all"), Program::Example).unwrap();
    scratch.write("all.rs", file.text).root.join("all.rs")
}

fn assert_answers_as_the_rules_do(folder: &str, referees: &[&Referee]) {
    let (scratch, names) = (Scratch::new(), referees.iter().map(|it| &*it.name).collect_vec());
    let (source, program) = (bundled(&scratch, folder, &names), scratch.root.join("all.exe"));
    let options = ["--edition=2024", "-Dwarnings", "-o"];
    run(Command::new("rustc").args(options).args([&program, &source]), "").exits(0);
    for referee @ Referee { name, format, .. } in referees {
        let random = cases::random(format, 1, Extent::up_to(6)).take(30);
        let runs = format.runs(cases::small(format).take(30).chain(random)).collect_vec();
        assert!(runs.concat().len() >= 30, "{name}");
        for cases in runs {
            let oracle = referee.brute_force().unwrap();
            let (_, answer) = oracle.output(format, &cases, &mut { Budget::USUAL }).unwrap();
            let printed = run(Command::new(&program).arg(name), format.input(&cases)).exits(0);
            assert_eq!(printed.stdout, answer, "{name}: {}", format.input(&cases));
        }
    }
}

#[test]
fn every_kind_of_statement_is_answered_as_its_rules_do() {
    let examples: [(&str, fn() -> Problem); _] = [
        ("counting", games::counting),
        ("every_field", games::every_field),
        ("gaps", games::gaps),
        ("leaves", games::leaves),
        ("own_takes", games::own_takes),
        ("passing", games::passing),
        ("pins", games::pins),
        ("points", games::points),
        ("pruning", games::pruning),
        ("tokens", games::tokens),
        ("toward_zero", games::toward_zero),
        ("uneven", games::uneven),
    ];
    let referees = examples.map(|(name, problem)| problem().named(name));
    assert_answers_as_the_rules_do(EXAMPLES, &referees.each_ref());
}

#[test]
fn the_practice_problems_are_answered_as_their_rules_do() {
    let referees = course::practice().iter().map(|each| &each.subject.referee);
    let referees = referees.filter(|it| rules(PRACTICE, &it.name).is_some()).collect_vec();
    assert!(referees.len() >= 14);
    assert_answers_as_the_rules_do(PRACTICE, &referees);
}

#[test]
fn the_library_code_compiles_without_warnings_on_the_oldest_compiler() {
    let Some(rustc) = env::var_os("OLD_RUSTC") else { return skip("OLD_RUSTC (rustc 1.63)") };
    let scratch = Scratch::new();
    let names = ["every_field", "gaps", "passing", "points", "pruning", "tokens", "toward_zero"];
    let source = bundled(&scratch, EXAMPLES, &names);
    for edition in ["2018", "2021"] {
        let options = ["--emit=metadata", "-Dwarnings", "--edition", edition];
        run(Command::new(&rustc).args(options).arg(&source).current_dir(&scratch.root), "")
            .exits(0);
    }
}

/// The problem, with its rules in its crate.
fn with_rules(name: &'static str, folder: &str) -> Own {
    let own = Own::new(name);
    own.problem(name, "fn main() {}", &manifest(name));
    own.write(&format!("crates/problems/{name}/rules.rs"), rules(folder, name).unwrap());
    own
}

#[test]
fn guess_keeps_its_error_and_exit_code_where_the_search_needs_no_formula() {
    let own = with_rules("each_heap", "crates/coach/tests/rules/more");
    let refused = own.coach("guess").exits(2);
    let lines = refused.stderr.lines().collect_vec();
    assert!(lines[0].starts_with("error: ") && lines[0].ends_with("one game each"), "{refused}");
    let offer = "You need no formula, though. The search itself is fast enough to submit:";
    let command = "    cargo coach bundle each_heap --rules -o each_heap.rs";
    assert_eq!((&lines[1..], &*refused.stdout), (&["", offer, command][..], ""));
}

#[test]
fn guess_leads_to_a_file_with_only_the_search_that_it_needs() {
    let own = with_rules("listed_takes", "crates/coach/tests/rules/more");
    let command = "bundle listed_takes --rules -o listed_takes.rs";
    let guessed = own.coach("guess").exits(0).prints("No formula was found");
    assert_eq!(guessed.stdout.lines().nth(1), Some(&*format!("    cargo coach {command}")));

    own.coach("bundle --rules -o a.rs").exits(0).complains("agrees with the rules");
    let file = own.read("a.rs");
    assert!(file.contains("struct Decider"), "{file}");
    for unwanted in ["Backward", "Scorer", "Referee", "Misere", "fn numbered"] {
        assert!(!file.contains(unwanted), "it has {unwanted}");
    }
}

#[test]
fn a_search_that_is_too_slow_is_not_written() {
    let own = with_rules("toward_zero", EXAMPLES);
    let refused = own.coach("bundle --rules -o a.rs").exits(1).complains("MLE");
    refused.complains("It is fast enough on 10 cases of numbers up to ");
    assert!(!own.root.join("a.rs").exists());
}

#[test]
fn the_search_is_made_in_c_and_held_to_the_sample() {
    let own = with_rules("gaps", EXAMPLES).sample("2 2\n0 4\n5 4\n", "first\n");
    own.coach("bundle --rules --lang c -o a.c").exits(1).complains("Other ways to win");
    let own = own.sample("2 2\n0 4\n5 4\n", "second\n");
    let made = own.coach("bundle --rules --lang c -o a.c");
    if made.stderr.contains("rustup target add") {
        return skip("the wasm target");
    }
    made.exits(0).complains("passed 1 testcase,");
    assert!(own.root.join("a.c").exists());
}
