//! Rust, with only `std`.

use std::process::Command;

use anyhow::Result;

use super::compiler::{Tool, run_compiler};
use super::{Entry, Source};
use crate::program::Program;
use crate::terminal::note;

const COMPILER: Tool = Tool { kind: "Rust compiler", names: &["rustc"] };

pub(super) fn compile(source: &Source) -> Result<Entry> {
    let in_edition = |edition: &str| {
        let mut command = Command::new(COMPILER.find()?);
        command.args(["-O", "-Awarnings", "--crate-name=solution", "--edition", edition]);
        run_compiler(command.arg(&source.path).arg("-o").arg(source.binary()))
    };
    // Judges offer both editions, and each refuses something that the other takes.
    in_edition("2021")
        .or_else(|error| in_edition("2024").or(Err(error)))
        .inspect_err(advise_on_crates)?;
    Ok(Entry::new(Program::new(source.binary()), source.limits))
}

fn advise_on_crates(error: &anyhow::Error) {
    let said = error.to_string();
    if ["`gametheory`", "`itertools`", "`proconio`"].iter().any(|name| said.contains(name)) {
        note("note: a file has only `std`; to use crates, edit the problem's own and name no file");
    }
}
