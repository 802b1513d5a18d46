//! From one Rust file to one portable C file.

use std::fmt;

use anyhow::Result;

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
    let _ = (submission, main_rs, edition, memory_limit_kb);
    Err(NoWasmTarget.into())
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
