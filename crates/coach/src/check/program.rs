//! From a learner's source file to a program that can be run.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::runner::{C_COMPILER, Limits, NotInstalled, Program, Tool, compile};
use crate::terminal::{note, wrong_call};

const CPP_COMPILER: Tool = Tool { kind: "C++ compiler", names: &["g++", "c++", "clang++"] };
const RUST_COMPILER: Tool = Tool { kind: "Rust compiler", names: &["rustc"] };
const PYTHON: Tool = Tool { kind: "Python 3", names: &["python3", "python", "py"] };

/// What tutorials write for HDU's Windows compilers, and what means the same everywhere.
/// Elsewhere `%I64d` reads half a number, and `void main` leaves the exit status to chance.
const WINDOWS_SPELLINGS: [(&str, &str); 3] =
    [("%I64", "%ll"), ("void main(", "int main("), ("void main (", "int main (")];

/// Compiles `file` alone, as a judge does, into `scratch`. Gives the limits for its language too.
pub fn from_file(file: &Path, limits: Limits, scratch: &Path) -> Result<(Program, Limits)> {
    if !file.is_file() {
        let hint = "to judge a command, put it after `--`";
        return Err(wrong_call(format!("there is no file `{}`; {hint}", file.display())));
    }
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    if bytes.contains(&0) {
        let hint = "save source code as UTF-8, and put a compiled program after `--`";
        return Err(wrong_call(format!("`{}` is UTF-16 or binary; {hint}", file.display())));
    }
    // Comments may be in any encoding, such as GBK.
    let source = String::from_utf8_lossy(&bytes);
    // With its folder in front, no name can pass for a compiler's option.
    let file = &Path::new(".").join(file);
    let binary = scratch.join(format!("solution{EXE_SUFFIX}"));
    let compile_c = |language: &str, compiler: Tool| {
        let mut command = Command::new(compiler.find()?);
        // Windows has this type built in. A program that names it for itself needs no help.
        command.args((!source.contains("long __int64")).then_some("-D__int64=long long"));
        command.args(["-O2", "-w", "-DONLINE_JUDGE", "-x", language]);
        command.arg(respelled(file, &source, scratch)?);
        compile(command.args(["-lm", "-o"]).arg(&binary))
    };
    let compile_rust = |edition: &str| {
        let mut command = Command::new(RUST_COMPILER.find()?);
        command.args(["-O", "-Awarnings", "--crate-name=solution", "--edition", edition]);
        compile(command.arg(file).arg("-o").arg(&binary))
    };
    match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("c") => compile_c("c", C_COMPILER)?,
        Some("cpp" | "cc" | "cxx") => compile_c("c++", CPP_COMPILER)?,
        // Judges offer both editions, and each refuses something that the other takes.
        Some("rs") => compile_rust("2021")
            .or_else(|error| compile_rust("2024").or(Err(error)))
            .inspect_err(advise_on_crates)?,
        Some("py") => {
            let python = python()?;
            compile(Command::new(&python).args(["-c", CHECK_SYNTAX]).arg(file))?;
            return Ok((Program::new(python).args([file]), with_room_to_start(limits)));
        }
        _ => {
            let hint = "to judge any other program, put its command after `--`";
            return Err(wrong_call(format!("expected a .rs, .c, .cpp or .py file; {hint}")));
        }
    }
    Ok((Program::new(binary), limits))
}

/// `file`, or a copy in `scratch` if its `source` has any of the [`WINDOWS_SPELLINGS`].
fn respelled(file: &Path, source: &str, scratch: &Path) -> Result<PathBuf> {
    let (mut compiled, mut source) = (file.to_owned(), source.to_owned());
    for (windows, standard) in WINDOWS_SPELLINGS {
        if source.contains(windows) {
            note(format_args!("note: reading `{windows}` as `{standard}`; not every judge does"));
            source = source.replace(windows, standard);
            compiled = scratch.join(file.file_name().expect("a file has a name"));
            fs::write(&compiled, &source).context("cannot write a temporary file")?;
        }
    }
    Ok(compiled)
}

/// The limits for what may be an interpreter, which takes time and memory before the program runs.
pub fn with_room_to_start(limits: Limits) -> Limits {
    Limits { time_ms: limits.time_ms + 2000, memory_kb: limits.memory_kb + 256 * 1024 }
}

fn advise_on_crates(error: &anyhow::Error) {
    let said = error.to_string();
    if ["`gametheory`", "`itertools`", "`proconio`"].iter().any(|name| said.contains(name)) {
        note("note: a file has only `std`; to use crates, edit the problem's own and name no file");
    }
}

const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const PRINT_OWN_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

/// Python 3 itself. What is on the `PATH` may be a slow launcher, Python 2, or Windows' stub.
fn python() -> Result<String, NotInstalled> {
    let ask = |name| {
        let output = Command::new(name).args(["-c", PRINT_OWN_PATH]).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|path| Path::new(path).is_file())
    };
    PYTHON.names.iter().find_map(ask).ok_or(NotInstalled(PYTHON))
}
