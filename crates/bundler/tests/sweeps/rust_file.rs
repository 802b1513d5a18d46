//! What goes into the Rust file and what is refused, tried on small crates with a library `lib`.

use std::fs;
use std::process::Command;

use bundler::rust::{Bundle, bundle};
use tempfile::TempDir;

const MANIFEST: &str = r#"
[package]
name = "my-solution"
edition = "2024"

[dependencies]
itertools = "0.16"
fastrand = "2"
lib = { path = "lib" }
proconio = { version = "0.6", features = ["derive"] }
strsim = "0.11"
"#;

/// Bundles a crate of these files, beside an empty `lib` and the manifests.
fn try_bundle(files: &[(&str, &str)]) -> Result<Bundle, String> {
    let folder = TempDir::new().unwrap();
    let library = "[package]\nname = \"lib\"\n[dependencies]\nfastrand = \"2\"";
    let usual = [("Cargo.toml", MANIFEST), ("lib/Cargo.toml", library), ("lib/src/lib.rs", "")];
    // With this, cargo needs no network to say which features are on.
    fs::copy("../../Cargo.lock", folder.path().join("Cargo.lock")).unwrap();
    for (path, text) in usual.iter().chain(files) {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    bundle(folder.path(), bundler::rust::Program::Binary).map_err(|error| format!("{error:#}"))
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
        use fastrand::Rng;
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
        impl Table { pub fn uncalled(&self) { spare(); } }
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
    lacks(&text, &["HIDDEN", "Rules", "six", "spare", "Rng", "other", "proconio", "itertools"]);
    assert!(text.contains("use std::fmt::{self, Write};"), "{text}");
    assert_eq!(text.matches("impl Table").count(), 1, "{text}");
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
        #[cfg(test)] use fastrand::Rng;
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
fn private_modules_keep_their_names_apart() {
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
    prints(&files, &["2015", "2024"], "1 3 7");
}

#[test]
fn names_that_only_look_like_ours_are_left_alone() {
    let main = r#"
        mod proconio { pub fn fastout() -> u8 { 1 } }
        mod io { use super::*; use std::io; pub fn f() -> u8 { let _ = io::stdin(); strsim() } }
        use itertools::*;
        use std::cmp::max;
        struct Sets { tail: u8 }
        impl Sets { fn merge(&self) -> u8 { self.tail } }
        fn strsim() -> u8 { 2 }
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
        ("use fastrand::Rng; fn f(_: Rng) {}", "the crate `fastrand`"),
        ("fn f() { fastrand::bool(); }", "the crate `fastrand`"),
        ("use undeclared::Thing;", "`undeclared`"),
        ("use undeclared::*;", "`undeclared`"),
        ("use proconio::derive_readable as d; #[d] struct S;", "`proconio::derive_readable`"),
        ("#[proconio::derive_readable] struct S;", "`proconio::derive_readable`"),
        ("use proconio::*; #[derive_readable] struct S;", "`derive_readable`"),
        ("use std::cmp::*; use itertools::max; fn f() { max(1, 2); }", "`itertools::max`"),
        ("use itertools::*; fn f() { chain!(0..1); }", "`chain`"),
        ("use itertools::Itertools; fn f() { (0..3).powerset(); }", "`powerset`"),
        ("use itertools::Itertools; fn f(v: &[u8]) { let i = v.iter(); i.chunks(2); }", "`chunks`"),
        ("fn f() { proconio::input! { n: Absent } }", "`Absent`"),
        ("use lib::nothing;", "`lib::nothing`"),
        ("#[macro_use] extern crate proconio;", "`proconio`"),
        ("const S: &str = include_str!(\"x\");", "`include_str!`"),
        ("#[path = \"x.rs\"] mod y;", "`#[path]`"),
        ("mod absent;", "there is no file for `mod absent`"),
        ("#![forbid(dead_code)] const _: fn() -> Vec<u8> = lib::list;", "forbid"),
        ("mod lib {} mod m { use lib::list; }", "`lib` is defined multiple times"),
        ("macro_rules! vec { () => {} } use lib::list;", "libraries need the name `vec`"),
        ("fn f() { let x = ; }", "expected an expression"),
        ("fn f() { ( }", "an unmatched bracket"),
    ];
    for (code, cause) in refusals {
        let main = format!("// 先手\n{code}\nfn main() {{}}\n");
        let lib = "pub fn list() -> Vec<u8> { vec![1] }";
        let error = try_bundle(&[("src/main.rs", &main), ("lib/src/lib.rs", lib)]).unwrap_err();
        let names_it = |line: &str| line.contains("main.rs:2:") && line.contains(cause);
        assert!(error.lines().any(names_it), "{code}\n{error}");
    }
}

#[test]
fn every_fault_is_told_once_and_at_the_users_own_line() {
    let main = "#[cfg(test)]\nmod tests {}\n\n\n\nmod helper;
        use itertools::{Itertools, multizip};
        fn main() {
            multizip((0..1,));
            fastrand::bool();
            (0..3).powerset();
        }";
    let helper = "use itertools::Itertools;\n\n\n\nfn f() { (0..3).minmax(); }";
    let error = try_bundle(&[("src/main.rs", main), ("src/helper.rs", helper)]).unwrap_err();
    let faults: Vec<_> = error.lines().filter(|line| line.starts_with("  ")).collect();
    let expected = [
        ("main.rs:7:", "multizip"),
        ("main.rs:10:", "fastrand"),
        ("helper.rs:5:", "minmax"),
        ("main.rs:11:", "powerset"),
    ];
    assert_eq!(faults.len(), expected.len(), "{error}");
    for (fault, (place, name)) in faults.iter().zip(expected) {
        assert!(fault.contains(place) && fault.contains(name), "{error}");
    }
}

#[test]
fn an_import_that_is_never_used_refuses_nothing() {
    let main = r#"
        use fastrand::Rng;
        use itertools::{self, Itertools as _, multizip, structs::{Chunks, Format}};
        use {proconio::derive_readable, std::cmp::max};
        mod inner { use itertools::multizip; }
        fn main() { use strsim::hamming; print!("{}", (0..max(1, 2)).join("")); }
    "#;
    let main = format!("#![allow(unused_imports)]{main}");
    prints(&[("src/main.rs", &main)], &["2015", "2024"], "01");
}

/// With only such crates as are quick to build, since the compiler is asked about their imports.
const SMALL_MANIFEST: (&str, &str) = (
    "Cargo.toml",
    r#"
    [package]
    name = "my-solution"
    edition = "2024"
    [dependencies]
    either = "1"
    fastrand = "2"
    lib = { path = "lib" }
    strsim = "0.11"
    "#,
);

#[test]
fn a_glob_or_a_trait_that_is_never_used_is_left_out() {
    let main = r#"#![allow(unused_imports)]
        use fastrand::*;
        /* 先手 */ use {std::cmp::*, either::{Either::*, IntoEither as _}};
        mod helper;
        use helper::*;
        fn main() {
            use strsim::{self, *};
            let hamming = max(1, TWO);
            #[cfg(not(submission))]
            shuffle(&mut [hamming]);
            print!("{hamming}");
        }
    "#;
    let helper = "\u{feff}pub use strsim::*;\r\npub use either::*;\r\npub const TWO: u8 = 2;";
    let files = [SMALL_MANIFEST, ("src/main.rs", main), ("src/helper.rs", helper)];
    lacks(&prints(&files, &["2015", "2024"], "2"), &["fastrand", "either", "strsim"]);
}

#[test]
fn a_glob_or_a_trait_that_is_used_is_refused_with_its_crate() {
    let uses = [
        "use either::*; fn f() -> Either<u8, u8> { Left(1) }",
        "use either::*; fn f() { 1.into_either(true); }",
        "use either::IntoEither; fn f() { 1.into_either(true); }",
        "use {strsim::*, either::IntoEither as _}; fn f() { 1.into_either(true); }",
        "mod all { pub use either::*; } use all::*; fn f() { Left::<u8, u8>(1); }",
        // The compiler takes this for used, so nothing shows that it is not.
        "pub use either::*;",
        // Without the import these compile too, and do something else.
        "fn Left<A, B>(_: A) {} fn f() { use either::*; Left::<u8, u8>(1); }",
        "struct S; impl S { fn into_either(&self, _: bool) {} } \
         use either::IntoEither; fn f() { S.into_either(true); }",
        "macro_rules! m { ($e:expr) => {{ use either::IntoEither; $e }} } \
         struct S; impl S { fn into_either(&self, _: bool) {} } \
         fn f() { m!(1); m!(S.into_either(true)); }",
    ];
    for code in uses {
        let main = format!("use fastrand::*;\n{code}\nfn main() {{}}\n");
        let error = try_bundle(&[SMALL_MANIFEST, ("src/main.rs", &main)]).unwrap_err();
        let names_it = |line: &str| line.contains("main.rs:2:") && line.contains("crate `either`");
        assert!(error.lines().any(names_it), "{code}\n{error}");
        lacks(&error, &["fastrand", "strsim"]);
    }
}

#[test]
fn a_glob_is_refused_if_a_pattern_would_turn_into_a_variable() {
    let main = "use strsim::StrSimError::*;\nfn main() { let _ = |DifferentLengthArgs| 1; }";
    let error = try_bundle(&[SMALL_MANIFEST, ("src/main.rs", main)]).unwrap_err();
    assert!(error.contains("main.rs:1:5: the crate `strsim` is not supported"), "{error}");
}

#[test]
fn a_glob_in_a_solution_that_does_not_build_gets_the_compilers_words() {
    let main = "use strsim::*;\nfn main() { absent() }";
    let error = try_bundle(&[SMALL_MANIFEST, ("src/main.rs", main)]).unwrap_err();
    assert!(error.contains("cannot tell whether `strsim::*` is used"), "{error}");
    assert!(error.contains("main.rs:2:13") && error.contains("`absent`"), "{error}");
}

#[test]
fn what_only_the_compiler_misses_comes_with_its_crate() {
    let main = "use itertools::Itertools; fn main() { (0..3).powerset(); }";
    let error = try_bundle(&[("src/main.rs", main)]).unwrap_err();
    assert!(error.contains("only a part of the crate `itertools`"), "{error}");
    lacks(&error, &["proconio"]);

    let lib = "use fastrand::*;\npub fn toss() -> bool { bool() }";
    let files = [("src/main.rs", "fn main() { lib::toss(); }"), ("lib/src/lib.rs", lib)];
    let error = try_bundle(&files).unwrap_err();
    assert!(error.contains("lib.rs:1:1: the crate `fastrand` is not supported"), "{error}");
}

#[test]
fn fastout_buffers_its_own_function_under_any_name() {
    let main = r#"
        use proconio::fastout as quick;
        #[quick]
        #[inline]
        fn double(number: u8) -> u8 { print!("b"); if number > 0 { return 2 * number } 0 }
        mod inner { #[proconio::fastout] pub fn f() { println!(); super::plain(); print!("d") } }
        fn plain() { print!("c") }
        fn main() { print!("a"); print!("{}", double(2)); inner::f(); }
    "#;
    prints(&[("src/main.rs", main)], &["2015", "2024"], "ab4c\nd");
}

#[test]
fn the_crates_are_those_that_cargo_builds() {
    let manifest = r#"
        [package]
        name = "my-solution"
        edition = "2024"
        [[bin]]
        name = "my-solution"
        path = "other/start.rs"
        [lib]
        name = "own"
        path = "own.rs"
        [features]
        default = ["loud"]
        loud = []
        [dependencies]
        tools = { package = "itertools", version = "0.16" }
        helper = { package = "lib", path = "lib", features = ["asked"] }
    "#;
    let library = r#"
        [package]
        name = "lib"
        edition = "2024"
        [features]
        default = ["usual"]
        usual = []
        asked = []
        spare = []
        [dependencies]
        itertools = "0.16"
    "#;
    let lib = r#"
        use itertools::Itertools;
        #[cfg(feature = "usual")] const USUAL: bool = true;
        #[cfg(not(feature = "usual"))] const USUAL: bool = false;
        pub fn on() -> String { [USUAL, cfg!(feature = "asked"), cfg!(feature = "spare")].iter().join(" ") }
    "#;
    let start = r#"
        use tools::Itertools;
        #[cfg_attr(feature = "loud", derive(Debug))] struct Loud;
        fn main() { print!("{} {:?} {}", helper::on(), Loud, (0..own::TWO).join("")); }
    "#;
    let files = [
        ("Cargo.toml", manifest),
        ("src/main.rs", "fn main() {}"),
        ("other/start.rs", start),
        ("own.rs", "pub const TWO: u8 = 2;"),
        ("lib/Cargo.toml", library),
        ("lib/src/lib.rs", lib),
    ];
    prints(&files, &["2024"], "true true false Loud 01");

    let script = ("build.rs", r#"fn main() { println!("cargo::rustc-cfg=quick") }"#);
    let error = try_bundle(&[("src/main.rs", "fn main() {}"), script]).unwrap_err();
    assert!(error.contains("build.rs: `rustc-cfg` is not supported"), "{error}");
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
