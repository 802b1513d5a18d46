//! Programs such as contestants write give the same answers bundled as with the real crates.

use std::process::Command;
use std::{env, fs};

use crate::common::{Scratch, checkout, run, skip};

const PROGRAMS: [&str; 7] =
    ["grid", "habits", "once_source", "own_game", "own_markers", "plain_io", "s_nim"];

const DEPENDENCIES: &str = "[dependencies]
gametheory.workspace = true
itertools.workspace = true
proconio.workspace = true";

#[test]
fn each_passes_with_the_real_crates_and_with_the_stand_ins() {
    let scratch = Scratch::sharing_the_build();
    let folder = checkout().join("crates/coach/tests/programs/bundled");
    for name in PROGRAMS {
        let read = |kind| fs::read_to_string(folder.join(name).with_extension(kind)).unwrap();
        scratch.problem(name, &read("rs"), DEPENDENCIES);
        scratch.case(&format!("{name}/sample"), read("in"), read("out"));
    }
    scratch.coach(&["test"]).exits(0).prints("7 problems");
    scratch.coach(&["bundle", "--all", "-o", "out"]).exits(0).complains("a let chain needs");
    assert!(!scratch.read("out/plain_io.rs").contains("mod proconio"));

    let Some(rustc) = env::var_os("OLD_RUSTC") else { return skip("OLD_RUSTC (rustc 1.63)") };
    for file in ["out/habits.rs", "out/once_source.rs"] {
        let mut oldest = Command::new(&rustc);
        run(oldest.args([file, "--emit=metadata"]).current_dir(&scratch.root), "").exits(0);
    }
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
