//! Programs such as contestants write give the same answers bundled as with the real crates.

use std::process::Command;
use std::{env, fs};

use crate::common::{Scratch, checkout, run, skip};

const PROGRAMS: [&str; 8] =
    ["counting", "grid", "habits", "once_source", "own_game", "own_markers", "plain_io", "s_nim"];

const DEPENDENCIES: &str = "[dependencies]
gametheory.workspace = true
itertools.workspace = true
proconio.workspace = true";

fn workspace(programs: &[&str]) -> Scratch {
    let scratch = Scratch::sharing_the_build();
    let folder = checkout().join("crates/coach/tests/programs/bundled");
    for name in programs {
        let read = |kind| fs::read_to_string(folder.join(name).with_extension(kind)).unwrap();
        scratch.problem(name, &read("rs"), DEPENDENCIES);
        scratch.case(&format!("{name}/sample"), read("in"), read("out"));
    }
    scratch
}

#[test]
fn each_passes_with_the_real_crates_and_with_the_stand_ins() {
    let scratch = workspace(&PROGRAMS);
    scratch.coach(&["test"]).exits(0).prints("8 problems");
    scratch.coach(&["bundle", "--all", "-o", "out"]).exits(0).complains("a let chain needs");
    assert!(!scratch.read("out/plain_io.rs").contains("mod proconio"));

    let Some(rustc) = env::var_os("OLD_RUSTC") else { return skip("OLD_RUSTC (rustc 1.63)") };
    for file in ["out/counting.rs", "out/habits.rs", "out/once_source.rs"] {
        for edition in ["2015", "2018", "2021"] {
            let mut oldest = Command::new(&rustc);
            oldest.args([file, "--emit=metadata", "--edition", edition]);
            run(oldest.current_dir(&scratch.root), "").exits(0);
        }
    }
}

#[test]
fn the_itertools_stand_in_translates_to_c() {
    let made = workspace(&["counting"]).coach(&["bundle", "counting", "--lang", "c"]);
    if made.stderr.contains("rustup target add") || made.stderr.contains("no C compiler") {
        return skip("the wasm target or a C compiler");
    }
    made.exits(0).complains("passed 1 case");
}

#[test]
fn a_submission_reads_any_token_whole_and_no_junk_after_its_cases() {
    let main = "fn main() {
        gametheory::judge::counted_cases(|case| {
            proconio::input! { from case, word: String }
            word
        });
    }";
    let scratch = Scratch::sharing_the_build();
    scratch.problem("words", main, DEPENDENCIES);
    scratch.coach(&["bundle", "words", "--no-verify", "-o", "words.rs"]).exits(0);
    run(Command::new("rustc").arg("words.rs").current_dir(&scratch.root), "").exits(0);
    let echo = |input: &[u8]| run(&mut Command::new(scratch.root.join("words")), input);

    // So many that reads end inside words, inside characters and inside blanks.
    let mut words = vec!["7".repeat(100_000), "先".repeat(100_000)];
    words.extend((0..50_000).map(|number| format!("{number}{}", "先".repeat(number % 5))));
    let input = format!("{}{}{}", words.len(), " ".repeat(100_000), words.join(" \r\n"));
    for ending in [&b""[..], b"\n\xff", b" \xe5\x85 7\n"] {
        let printed = echo(&[input.as_bytes(), ending].concat()).exits(0).stdout;
        assert!(printed.lines().eq(&words), "before {ending:?}");
    }
    echo(b"2 one tw\xff\n").exits(1);
}

#[test]
fn a_new_library_function_needs_no_change_to_the_bundler() {
    let scratch = Scratch::sharing_the_build();
    let nim = "crates/gametheory/src/nim.rs";
    let new =
        "pub fn is_dull(heaps: &[u64]) -> bool { crate::mex(heaps) == 0 && !first_wins(heaps) }";
    scratch.write(nim, scratch.read(nim) + new);
    let main = r#"fn main() { println!("{}", gametheory::nim::is_dull(&[1, 2, 3])); }"#;
    scratch.problem("dull", main, DEPENDENCIES).case("dull/sample", "", "true\n");
    scratch.coach(&["bundle", "dull"]).exits(0).complains("passed 1 case");
}
