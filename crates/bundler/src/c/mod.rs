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
/// The heap has addresses for so many times the memory limit: a `Vec` reserves more than it uses.
const HEAP_LIMITS: u64 = 8;

const INTRODUCTION: &str = "\
This file was translated by machine, through WebAssembly, from the Rust program below and the library
code that it uses. It is both C and C++. To change it, edit the Rust and make it again.
";

/// Where C may not do what Rust does. No look at the solution could tell when these matter.
pub const DIFFERENCES: [&str; 2] = [
    "`usize` has 32 bits in C, so a large index, shift or `len()` may differ",
    "C has only the judge's stack, and threads share their `thread_local!` values",
];

/// Translates `bundle` into C. The opening comment shows the solution.
///
/// # Errors
///
/// [`NoWasmTarget`], to be told apart with [`anyhow::Error::is`], or why the program is refused.
pub fn translate(bundle: &Bundle, memory_limit_kb: u64) -> Result<String> {
    let wasm = compile::compile(bundle, memory_limit_kb.min(LARGEST_STACK_KB))?;
    let mut module = Module::decode(&wasm)?;
    let pointers = Pointers::decode(&wasm, &module.data)?;
    prune::prune(&mut module, &pointers);
    let program = program::program(&module, HEAP_LIMITS * memory_limit_kb).map_err(|error| {
        // The function that the error names has mostly been inlined out of recognition.
        match bundle.first_float.as_ref().filter(|_| error.is::<FloatingPoint>()) {
            Some(place) => anyhow!("{place}: {}", error.root_cause()),
            None => error,
        }
    })?;
    let differences = DIFFERENCES.join(".\n");
    Ok(text::comment(&format!("{INTRODUCTION}{differences}.\n\n{}", bundle.main_rs)) + &program)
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
