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

use anyhow::Result;

use module::Module;
use pointers::Pointers;

const LARGEST_STACK_KB: u64 = 256 << 10;

const INTRODUCTION: &str = "\
This file was translated by machine, through WebAssembly, from the Rust program below and the library
code that it uses. It is both C and C++. To change it, edit the Rust and make it again.
";

/// Translates `submission`, a Rust file of that `edition` that needs only `std`, into C.
///
/// The opening comment shows `main_rs`. The program's stack is sized to fit `memory_limit_kb`.
///
/// # Errors
///
/// [`NoWasmTarget`], to be told apart with [`anyhow::Error::is`], or why the program is refused.
pub fn translate(
    submission: &str,
    main_rs: &str,
    edition: &str,
    memory_limit_kb: u64,
) -> Result<String> {
    let stack_kb = (memory_limit_kb / 4).min(LARGEST_STACK_KB);
    let wasm = compile::compile(submission, edition, stack_kb)?;
    let mut module = Module::decode(&wasm)?;
    let pointers = Pointers::decode(&wasm, &module.data)?;
    prune::prune(&mut module, &pointers);
    let comment = text::comment(&format!("{INTRODUCTION}\n{main_rs}"));
    Ok(comment + &program::program(&module, memory_limit_kb)?)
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
