//! From one Rust file to one portable C file, by way of wasm. `README.md` here has the steps.

mod compile;
mod expression;
mod function;
mod instruction;
mod module;
mod pointers;
mod program;
mod prune;
mod stack;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;

use anyhow::{Result, anyhow};

use crate::rust::Bundle;
use expression::FloatingPoint;
use module::Module;
use pointers::Pointers;

const LARGEST_STACK_KB: u64 = 256 << 10;

const INTRODUCTION: &str = "\
This file was translated by machine, through WebAssembly, from the Rust program below and the library
code that it uses. It is both C and C++. To change it, edit the Rust and make it again.
";

/// Words that show where C may not do what Rust does, on input that no testcase need have.
const DIFFERENCES: [(&[&str], &str); 2] = [
    (
        &["usize", "isize"],
        "`usize` and `isize` have 32 bits in C: `as` cuts a larger number short, and overflow \
         panics. Keep large numbers in `u64` or `i64`",
    ),
    (&["stack_size"], "C ignores `stack_size`: recursion goes only as deep as the judge's stack"),
];

/// Translates `bundle`, a Rust file of that `edition`, into C.
///
/// The opening comment shows the solution. The program's stack is sized to fit `memory_limit_kb`.
///
/// # Errors
///
/// [`NoWasmTarget`], to be told apart with [`anyhow::Error::is`], or why the program is refused.
pub fn translate(bundle: &Bundle, edition: &str, memory_limit_kb: u64) -> Result<String> {
    let stack_kb = (memory_limit_kb / 4).min(LARGEST_STACK_KB);
    let wasm = compile::compile(&bundle.text, edition, stack_kb)?;
    let mut module = Module::decode(&wasm)?;
    let pointers = Pointers::decode(&wasm, &module.data)?;
    prune::prune(&mut module, &pointers);
    let program = program::program(&module, memory_limit_kb).map_err(|error| {
        // The function that the error names has mostly been inlined out of recognition.
        match place(bundle, &["f64", "f32"]).filter(|_| error.is::<FloatingPoint>()) {
            Some(place) => anyhow!("{place}: {}", error.root_cause()),
            None => error,
        }
    })?;
    Ok(text::comment(&format!("{INTRODUCTION}\n{}", bundle.main_rs)) + &program)
}

/// A line for each way in which this solution may behave differently in C.
pub fn notes(bundle: &Bundle) -> Vec<String> {
    let note = |(words, difference)| Some(format!("{}: {difference}", place(bundle, words)?));
    DIFFERENCES.into_iter().filter_map(note).collect()
}

fn place<'a>(bundle: &'a Bundle, words: &[&str]) -> Option<&'a String> {
    words.iter().find_map(|&word| bundle.places.get(word))
}

/// The compiler lacks the target that C is made from. The message gives the command that adds it.
#[derive(Debug)]
pub struct NoWasmTarget;

impl fmt::Display for NoWasmTarget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("making C needs one more target: rustup target add wasm32-unknown-unknown")
    }
}

impl std::error::Error for NoWasmTarget {}
