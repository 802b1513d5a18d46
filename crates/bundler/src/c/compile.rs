//! Compiles a submission to wasm, with `runtime/` in place of `std`.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::NoWasmTarget;
use crate::rust::{self, Bundle, Diagnostic};

const RUNTIME: [(&str, &str); 5] = [
    ("lib.rs", include_str!("runtime/lib.rs")),
    ("io.rs", include_str!("runtime/io.rs")),
    ("heap.rs", include_str!("runtime/heap.rs")),
    ("process.rs", include_str!("runtime/process.rs")),
    ("thread.rs", include_str!("runtime/thread.rs")),
];

/// The codes that rustc has for a type, function, import or path that does not exist.
const NOT_FOUND: [&str; 4] = ["E0412", "E0425", "E0432", "E0433"];

pub fn compile(bundle: &Bundle, stack_kb: u64) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    for (name, source) in RUNTIME {
        fs::write(folder.path().join(name), source)?;
    }
    let runtime = ["lib.rs", "--edition=2024", "--crate-type=rlib", "--crate-name=runtime"];
    let mut command = rustc();
    let built = command.args(runtime).current_dir(&folder).output();
    let built = built.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let said = String::from_utf8_lossy(&built.stderr);
    // E0463 is a crate that cannot be found, and the runtime needs none but `std`.
    ensure!(!said.contains("E0463"), NoWasmTarget);
    ensure!(built.status.success(), "rustc cannot compile the runtime: {}", said.trim());

    let text = format!("{}\n::std::export_main!();\n", bundle.text);
    let options = [
        &format!("--edition={}", bundle.edition),
        "--crate-type=cdylib",
        "--extern=std=libruntime.rlib",
        "-Clto",
        // `usize` has 32 bits here. A sum that needs 64 must not quietly give another answer.
        "-Coverflow-checks",
        "-Cstrip=debuginfo",
        // `prune` needs to know which numbers are pointers, and what the functions are called.
        "-Clink-arg=--emit-relocs",
        "-Clink-arg=--demangle",
        "-Csymbol-mangling-version=v0",
        // A C function then becomes an import, which is refused by name.
        "-Clink-arg=--allow-undefined",
        &format!("-Clink-arg=-zstack-size={}", stack_kb * 1024),
    ];
    let errors = Bundle { text, ..bundle.clone() }.compile(rustc().args(options), folder.path())?;
    ensure!(errors.is_empty(), errors.iter().map(explain).join("\n"));
    Ok(fs::read(folder.path().join("submission.wasm"))?)
}

fn rustc() -> Command {
    let mut command = env::var_os("WASM_RUSTC").map_or_else(rust::rustc, Command::new);
    command.args(["--target=wasm32-unknown-unknown", "-Copt-level=2", "-Ccodegen-units=1"]);
    command.arg("-Cpanic=abort");
    command
}

/// The file compiles natively, so an error here has to do with this target.
fn explain(error: &Diagnostic) -> String {
    let cause = if NOT_FOUND.contains(&&*error.code) {
        " (the C file has stdin, stdout and stderr, but no files, clock, environment or threads)"
    } else if error.message.contains("size") || error.message.contains("overflow") {
        " (`usize` and `isize` have 32 bits in the C file: use `u64` or `i64`)"
    } else {
        ""
    };
    error.to_string().replace("runtime::", "std::") + cause
}
