//! What goes into the Rust file and what is refused, tried on small crates with a library `lib`.

use std::fs;
use std::process::Command;

use bundler::rust::{Bundle, bundle};
use tempfile::TempDir;

const MANIFEST: &str = r#"
[package]
name = "my-solution"

[dependencies]
itertools = "0.16"
lazy_static = "1"
lib = { path = "lib" }
proconio = "0.6"
rand = "0.9"
"#;

/// Bundles a crate of these files, beside an empty `lib` and the manifests.
fn try_bundle(files: &[(&str, &str)]) -> Result<Bundle, String> {
    let folder = TempDir::new().unwrap();
    let library = "[package]\nname = \"lib\"";
    let usual = [("Cargo.toml", MANIFEST), ("lib/Cargo.toml", library), ("lib/src/lib.rs", "")];
    for (path, text) in usual.iter().chain(files) {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    bundle(folder.path()).map_err(|error| format!("{error:#}"))
}

/// Checks that the file compiles alone and prints `output`, and gives its text.
#[track_caller]
fn prints(files: &[(&str, &str)], editions: &[&str], output: &str) -> String {
    let text = try_bundle(files).unwrap().text;
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("main.rs"), &text).unwrap();
    for edition in editions {
        let mut rustc = Command::new("rustc");
        rustc.current_dir(&folder).args(["main.rs", "-Dwarnings", "--edition", edition]);
        let compiled = rustc.output().unwrap();
        assert!(compiled.status.success(), "{text}\n{}", String::from_utf8_lossy(&compiled.stderr));
        let run = Command::new(folder.path().join("main")).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&run.stdout), output, "{text}");
    }
    text
}

#[track_caller]
fn lacks(text: &str, words: &[&str]) {
    for word in words {
        assert!(!text.contains(word), "`{word}` is in\n{text}");
    }
}

#[test]
fn only_what_is_reached_is_kept() {
    let lib = r#"
        use std::collections::{BTreeMap, HashSet};
        use std::fmt::{self, Write};
        pub const WIDTH: usize = 3;
        pub const SHOWN: u8 = 7;
        pub const HIDDEN: u8 = 8;
        pub trait Rules { fn moves(&self) -> u8; }
        pub trait Double { fn one(&self) -> u8; fn two(&self) -> u8 { 2 * self.one() } fn six(&self) {} }
        pub struct Table(BTreeMap<u8, u8>);
        impl Table {
            pub fn new() -> Self { Table(BTreeMap::new()) }
            pub fn text(&self) -> String { let mut s = String::new(); let _: fmt::Result = write!(s, "{}", helper()); s }
        }
        impl Rules for Table { fn moves(&self) -> u8 { 0 } }
        impl Double for Table { fn one(&self) -> u8 { 1 } }
        fn helper() -> u8 { 5 }
        pub fn spare() -> HashSet<u8> { HashSet::new() }
        pub mod other { pub fn helper() {} }
    "#;
    let main = r#"
        use lib::*;
        fn main() { println!("{SHOWN:0WIDTH$} {} {}", Table::new().text(), Table::new().two()); }
    "#;
    let text = prints(&[("src/main.rs", main), ("lib/src/lib.rs", lib)], &["2015"], "007 5 2\n");
    lacks(&text, &["HIDDEN", "Rules", "six", "spare", "HashSet", "other", "proconio", "itertools"]);
    assert!(text.contains("use std::fmt::{self, Write};"), "{text}");
}

#[test]
fn a_variable_calls_for_no_method_and_a_method_for_no_function() {
    let main = r#"
        use itertools::Itertools;
        fn main() { let (sorted, counts) = ([1, 2], 3); print!("{}{counts}", sorted.iter().join("")); }
    "#;
    let text = prints(&[("src/main.rs", main)], &["2024"], "123");
    lacks(&text, &["fn sorted", "fn counts", "pub fn join"]);
}

#[test]
fn a_method_that_a_macro_is_given_is_kept() {
    let main = r#"
        use itertools::Itertools;
        macro_rules! call { ($items:expr, $method:ident) => { $items.$method() }; }
        fn main() { print!("{:?}", call!(0..2, collect_vec)); }
    "#;
    lacks(&prints(&[("src/main.rs", main)], &["2024"], "[0, 1]"), &["sorted"]);
}

#[test]
fn a_constant_may_have_any_plain_name_beside_input() {
    let main = r#"
        #![allow(non_upper_case_globals)]
        use proconio::{input, read_value, source::once::OnceSource};
        const source: u8 = 1;
        const value: u8 = 2;
        fn main() {
            input! { from OnceSource::from("3"), three: u8 }
            print!("{source}{value}{three}{}", read_value!(from OnceSource::from("4"), u8));
        }
    "#;
    prints(&[("src/main.rs", main)], &["2024"], "1234");
}

#[test]
fn a_solution_without_libraries_comes_out_as_it_went_in() {
    let main = "#![allow(non_snake_case)]\n\n// A comment.\nfn main() {\n    let N = 1; /* mod y; */\n    \
                println!(\"{N}先手 // mod x;\n\n\n#[cfg(test)] lib::f()\");\n}\n";
    assert_eq!(try_bundle(&[("src/main.rs", main)]).unwrap().text, main);
    let from_windows = format!("\u{feff}{}", main.replace('\n', "\r\n"));
    assert_eq!(try_bundle(&[("src/main.rs", &from_windows)]).unwrap().text, main);
}

#[test]
fn module_files_are_inlined_without_changing_their_strings() {
    let files = [
        (
            "src/main.rs",
            "mod a;\npub use lib as short;\nfn main() { print!(\"{}{}\", a::b::f(), my_solution::ONE); }",
        ),
        ("src/lib.rs", "pub const ONE: u8 = 1;"),
        ("src/a.rs", "//! Docs.\n#![allow(clippy::all)]\npub mod b; // No final newline."),
        (
            "src/a/b/mod.rs",
            "use crate::short::TEXT;\npub fn f() -> String { [TEXT, \"c\n d\", ::lib::TEXT].concat() }",
        ),
        ("lib/src/lib.rs", "mod text;\npub use text::TEXT;"),
        ("lib/src/text.rs", "pub const TEXT: &str = r#\"a\n\n\n    /// b\"#;"),
    ];
    prints(&files, &["2015", "2024"], "a\n\n\n    /// bc\n da\n\n\n    /// b1");
}

#[test]
fn conditional_code_is_decided_as_on_a_judge() {
    let main = r#"
        #[cfg(test)] use rand::Rng;
        #[cfg(feature = "local")] mod missing;
        // Goes with the function.
        #[cfg(test)]
        fn side() -> &'static str { "gone" }
        #[cfg(not(test))]
        fn side() -> &'static str { "kept" }
        #[test] fn gone() {}
        #[cfg_attr(test, derive(Gone))]
        struct Pair { #[cfg(all(unix, test))] gone: u8, #[cfg(any(test, submission))] left: u8 }
        fn main() {
            #[cfg(not(submission))]
            println!("gone");
            let pair = Pair { #[cfg(test)] gone: 0, left: 1 };
            match pair.left { #[cfg(test)] 1 => gone(), _ => print!("{}", side()) }
            #[cfg(debug_assertions)]
            println!("!");
        }
    "#;
    let text = prints(&[("src/main.rs", main)], &["2024"], "kept!\n");
    lacks(&text, &["gone", "Go", "test", "submission", "rand", "missing"]);
    assert!(text.contains("#[cfg(debug_assertions)]"), "{text}");
}

#[test]
fn macros_of_the_solution_and_of_a_library_work() {
    let lib = r#"
        #[macro_export] macro_rules! twice { ($x:expr) => { $crate::a::add($x, $x) }; }
        macro_rules! constant { ($name:ident) => { pub const $name: u8 = 9; }; }
        pub mod a {
            constant!(NINE);
            thread_local!(static ONE: u8 = 1);
            pub fn add(x: u8, y: u8) -> u8 { x + y }
            pub fn value() -> u8 { twice!(ONE.with(|one| *one)) }
        }
        pub mod b { pub fn value() -> u8 { crate::twice!(2) } }
    "#;
    let main = r#"
        use lib::twice;
        macro_rules! value { ($module:ident) => { lib::$module::value() }; }
        mod inner { pub fn f() -> u8 { value!(b) } }
        fn main() {
            mod local { pub use lib::a::NINE; }
            print!("{} {} {} {}", twice!(3), value!(a), inner::f(), local::NINE);
        }
    "#;
    prints(&[("src/main.rs", main), ("lib/src/lib.rs", lib)], &["2015", "2024"], "6 2 4 9");
}

#[test]
fn private_modules_are_merged_unless_a_name_is_in_the_way() {
    let lib = "
        mod easy; mod same_name; mod hides_result; mod by_path;
        use self::easy as alias;
        use std::cmp::max;
        pub use alias::one;
        pub use hides_result::three as third;
        use same_name::two;
        fn step() -> Result<u8, ()> { Ok(max(1, 0)) }
        pub fn sum() -> u8 { step().unwrap() + two() + by_path::four() }
    ";
    let files = [
        (
            "src/main.rs",
            r#"fn main() { print!("{} {} {}", lib::one(), lib::third(), lib::sum()); }"#,
        ),
        ("lib/src/lib.rs", lib),
        (
            "lib/src/easy.rs",
            "use std::cmp::max; use super::step; pub fn one() -> u8 { max(0, step().unwrap()) }",
        ),
        ("lib/src/same_name.rs", "fn step() -> u8 { 2 } pub fn two() -> u8 { step() }"),
        ("lib/src/hides_result.rs", "type Result = u8; pub fn three() -> Result { 3 }"),
        ("lib/src/by_path.rs", "pub fn four() -> u8 { 3 + super::one() }"),
    ];
    lacks(&prints(&files, &["2015", "2024"], "1 3 7"), &["easy", "alias"]);
}

#[test]
fn names_that_only_look_like_ours_are_left_alone() {
    let main = r#"
        mod proconio { pub fn fastout() -> u8 { 1 } }
        mod io { use super::*; use std::io; pub fn f() -> u8 { let _ = io::stdin(); rand() } }
        use itertools::*;
        use std::cmp::max;
        struct Sets { tail: u8 }
        impl Sets { fn merge(&self) -> u8 { self.tail } }
        fn rand() -> u8 { 2 }
        fn lib() -> u8 { 3 }
        fn main() {
            let min = |a: u8| a;
            let mut all = vec![proconio::fastout(), io::f(), lib(), min(max(3, 0)), Sets { tail: 4 }.merge()];
            all.dedup();
            assert!((0..2).contains(&1) && [0..1].map(|range| range.end).contains(&1));
            print!("{} {}", all.iter().join("+"), all.iter().collect_vec().chunks(2).len());
        }
    "#;
    prints(&[("src/main.rs", main)], &["2024"], "1+2+3+4 2");
}

#[test]
fn what_would_break_is_refused_with_its_name_and_place() {
    let refusals = [
        ("use rand::Rng;", "5: the crate `rand`"),
        ("use undeclared::Thing;", "5: the crate `undeclared`"),
        ("fn f() { rand::random::<u8>(); }", "10: the crate `rand`"),
        ("lazy_static::lazy_static! {}", "1: the crate `lazy_static`"),
        ("use proconio::{fastout, input};", "5: `proconio::fastout`"),
        ("#[proconio::fastout] fn f() {}", "3: `proconio::fastout`"),
        ("use proconio::*; #[fastout] fn f() {}", "20: `fastout`"),
        ("use itertools::*; fn f() { iproduct!(0..1); }", "28: `iproduct`"),
        ("use itertools::Itertools; fn f() { (0..3).permutations(2); }", "43: `permutations`"),
        ("use itertools::Itertools; fn f() { v.iter().map(|x| g(x)).dedup(); }", "59: `dedup`"),
        ("use itertools::Itertools; fn f() { let unique = v.unique(); }", "51: `unique`"),
        ("use itertools::Itertools; fn f() { (0..3).map(g).dedup(); }", "50: `dedup`"),
        ("use itertools::Itertools; fn f() { Itertools::unique(v); }", "36: `unique`"),
        ("use lib::{self, list};", "1: in a bundle `lib` is there already"),
        ("use lib::nothing;", "5: cannot find `lib::nothing`"),
        ("#[macro_use] extern crate proconio;", "1: `extern crate proconio`"),
        ("const S: &str = include_str!(\"x\");", "17: `include_str!`"),
        ("#[path = \"x.rs\"] mod y;", "1: `#[path]`"),
        ("mod absent;", "1: there is no file for `mod absent`"),
        ("#![forbid(dead_code)]", "4: a bundle cannot `forbid`"),
        ("mod lib {} mod m { use lib::list; }", "1: the bundled libraries need the name `lib`"),
        (
            "macro_rules! vec { () => {} } use lib::list;",
            "1: the bundled libraries need the name `vec`",
        ),
        ("fn f() { let x = ; }", "18: expected an expression"),
        ("fn f() { ( }", "12: an unmatched bracket"),
    ];
    for (code, expected) in refusals {
        let main = format!("// 先手\n{code}\nfn main() {{}}\n");
        let lib = "pub fn list() -> Vec<u8> { vec![1] }";
        let error = try_bundle(&[("src/main.rs", &main), ("lib/src/lib.rs", lib)]).unwrap_err();
        assert!(error.contains(&format!("main.rs:2:{expected}")), "{code}\n{error}");
    }
}

#[test]
fn new_syntax_is_bundled_with_a_note() {
    let main = "fn main() {\n    let Some(x) = Some(Some(1)) else { return };\n    \
                if let Some(y) = x && y > 0 { print!(\"{y}\") }\n}\n";
    prints(&[("src/main.rs", main)], &["2024"], "1");
    let notes = try_bundle(&[("src/main.rs", main)]).unwrap().notes.join("\n");
    assert!(notes.contains("main.rs:2:33: `let ... else` needs Rust 1.65"), "{notes}");
    assert!(notes.contains("main.rs:3:8: a let chain needs Rust 1.88"), "{notes}");
}
