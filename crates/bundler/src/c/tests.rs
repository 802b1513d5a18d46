//! The steps that can be judged with no C compiler. The rest are tested in the sweeps.

use anyhow::Result;
use itertools::Itertools;

use super::module::Module;
use super::pointers::Pointers;
use super::program::program;
use super::prune::prune;
use super::text::{comment, data};

#[test]
fn a_comment_holds_any_text() {
    let text = "/*/ a ???/\r\n\r\n先手\0\u{1a}\r *\\\n/ \\";
    let lines = [
        r"/*",
        r" * / * / a ? ? ?/",
        " *",
        r" * \u{5148}\u{624b}\u{0}\u{1a}\u{d} *\",
        r" * / \",
        " */",
    ];
    assert_eq!(comment(text).lines().collect_vec(), lines);
}

#[test]
fn an_array_of_one_value_takes_a_line() {
    let array = 1_000_000_007_u64.to_le_bytes().repeat(100_000);
    assert!(data(0, &array).concat().len() < 80);
    assert!(data(0, &vec![0; 800_000]).is_empty());
}

#[test]
fn pruning_drops_a_panics_message_and_keeps_the_output_before_it() {
    let wasm = wat::parse_str(
        r#"(module
             (import "host" "Flush" (func $flush))
             (table 1 funcref)
             (func $speak (call $flush))
             (func $describe)
             (func $core::panicking::panic_fmt (call_indirect (i32.const 0)) unreachable)
             (func $unused (call $flush))
             (func (export "solution") (result i32)
               (call $speak) (call $describe) (call $core::panicking::panic_fmt) unreachable))"#,
    );
    let wasm = wasm.unwrap();
    let mut module = Module::decode(&wasm).unwrap();
    prune(&mut module, &Pointers::decode(&wasm, &[]).unwrap());
    let names: Vec<_> = module.functions.values().map(|function| function.name).collect();
    assert_eq!(names, ["Flush", "speak", ""]);
    assert!(program(&module, 1024).unwrap().contains("F1();T();"));
}

fn translate(wat: &str) -> Result<String> {
    program(&Module::decode(&wat::parse_str(wat).unwrap())?, 0)
}

#[test]
fn what_is_not_supported_is_named() {
    let floating =
        "in `f`: floating point is not supported in C; `isqrt` and `ilog2` often do the job";
    for (fields, message) in [
        ("(func $f (drop (f64.const 1)))", floating),
        ("(func $f (param f32))", floating),
        (
            "(func $f (drop (table.size)))",
            "in `f`: the wasm instruction TableSize is not supported",
        ),
        ("(func $f (result i32 i32) unreachable)", "in `f`: more than one result is not supported"),
        (r#"(import "env" "getchar" (func))"#, "it uses `getchar`, which is not Rust code"),
    ] {
        let module = format!(r#"(module {fields} (table 1 funcref) (func (export "solution")))"#);
        assert_eq!(format!("{:#}", translate(&module).unwrap_err()), message);
    }
}
