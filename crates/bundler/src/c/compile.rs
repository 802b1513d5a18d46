//! Compiles a submission to wasm, with `runtime/` in place of `std`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::NoWasmTarget;

const RUNTIME: [(&str, &str); 5] = [
    ("lib.rs", include_str!("runtime/lib.rs")),
    ("io.rs", include_str!("runtime/io.rs")),
    ("heap.rs", include_str!("runtime/heap.rs")),
    ("process.rs", include_str!("runtime/process.rs")),
    ("thread.rs", include_str!("runtime/thread.rs")),
];

/// The codes that rustc has for a type, function, import or path that does not exist.
const NOT_FOUND: [&str; 4] = ["[E0412]", "[E0425]", "[E0432]", "[E0433]"];

pub fn compile(submission: &str, edition: &str, stack_kb: u64) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let submission = &*format!("{submission}\n::std::export_main!(); // calls main()\n");
    for (name, source) in RUNTIME.into_iter().chain([("solution.rs", submission)]) {
        fs::write(folder.join(name), source)?;
    }

    let runtime = ["lib.rs", "--edition=2024", "--crate-type=rlib", "--crate-name=runtime"];
    if let Some(errors) = rustc(folder, &runtime)? {
        // E0463 is a crate that cannot be found, and the runtime needs none but `std`.
        if errors.contains("E0463") {
            bail!(NoWasmTarget);
        }
        bail!("rustc cannot compile the runtime: {}", errors.lines().next().unwrap_or_default());
    }

    let solution = [
        "solution.rs",
        &format!("--edition={edition}"),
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
    if let Some(errors) = rustc(folder, &solution)? {
        bail!(explain(&errors, submission));
    }
    Ok(fs::read(folder.join("solution.wasm"))?)
}

/// Runs the compiler, and gives its errors if it fails.
fn rustc(folder: &Path, arguments: &[&str]) -> Result<Option<String>> {
    let rustc = env::var_os("WASM_RUSTC").or_else(|| env::var_os("RUSTC"));
    let rustc = rustc.unwrap_or_else(|| "rustc".into());
    let output = Command::new(&rustc)
        .args(["--target=wasm32-unknown-unknown", "--error-format=short", "-Awarnings"])
        .args(["-Copt-level=2", "-Ccodegen-units=1", "-Cpanic=abort"])
        .args(arguments)
        .current_dir(folder)
        .output()
        .with_context(|| format!("cannot run {}", rustc.display()))?;
    Ok((!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into()))
}

/// The first error, with the line that it is about and what this target may have to do with it.
fn explain(errors: &str, submission: &str) -> String {
    let first = errors.lines().next().unwrap_or_default();
    let located = first.strip_prefix("solution.rs:").and_then(|error| {
        let (number, _column, code, message) = error.splitn(4, ':').collect_tuple()?;
        let line = submission.lines().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?.trim();
        let cause = if NOT_FOUND.iter().any(|known| code.ends_with(known)) {
            " (the C file has stdin, stdout and stderr, but no files, clock, environment or threads)"
        } else if ["usize", "isize"].iter().any(|ty| line.contains(ty) || message.contains(ty)) {
            " (`usize` and `isize` have 32 bits in the C file: use `u64` or `i64`)"
        } else {
            ""
        };
        // A short error may have its label, which repeats it, after a colon.
        let message = message.trim().split(": ").dedup().join(": ").replace("runtime::", "std::");
        Some(format!("at `{line}`: {message}{cause}"))
    });
    located.unwrap_or_else(|| format!("rustc failed: {}", errors.split_whitespace().join(" ")))
}
