//! Builds problems with cargo, and asks it where the binaries are.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Deserialize;

use super::cargo::{self, Target};
use super::{ProblemCrate, stale};
use crate::paths::shown;
use crate::program::{CompileError, Program};

/// Builds those of `problems` that are stale. Gives each one's program, or its own compile error.
pub fn build(problems: &[&ProblemCrate]) -> Result<Vec<Result<Program, CompileError>>> {
    let Some(first) = problems.first() else { return Ok(Vec::new()) };
    let mut cargo = cargo::command("build", &first.dir);
    cargo.args(["--keep-going", "--message-format=json"]);
    cargo.args(problems.iter().map(|problem| format!("--package={}", problem.name)));
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.set_message("building");
    spinner.enable_steady_tick(Duration::from_millis(100));
    let together = Build::run(&mut cargo)?;
    drop(spinner);

    let program = |&problem: &&ProblemCrate| match together.program(problem) {
        Some(program) => Ok(program),
        None if problems.len() == 1 => Ok(Err(together.failure(problem))),
        // When it is built alone, all that cargo says is about this problem.
        None => Ok(build(&[problem])?.remove(0)),
    };
    problems.iter().map(program).collect()
}

/// Builds the problem's `rules.rs`. `None` if that fails; the compiler has then said why on stderr.
pub fn build_rules(problem: &ProblemCrate) -> Result<Option<PathBuf>> {
    let mut cargo = cargo::with_progress("build", &problem.dir);
    cargo.args(["--message-format=json-render-diagnostics", "--example", &problem.name]);
    let built = Build::run(cargo.stderr(Stdio::inherit()))?;
    Ok(built.messages.into_iter().find_map(|message| message.executable))
}

/// What one `cargo build` said.
struct Build {
    messages: Vec<Message>,
    /// It is empty if the build went well.
    stderr: String,
}

/// A line of cargo's JSON output that is about one target.
#[derive(Deserialize)]
struct Message {
    package_id: String,
    manifest_path: PathBuf,
    target: Target,
    executable: Option<PathBuf>,
    #[serde(default)]
    filenames: Vec<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: String,
}

impl Build {
    /// Runs cargo a second time if it has missed a source that was replaced.
    fn run(cargo: &mut Command) -> Result<Self> {
        let (first, mut was_stale) = (Self::run_once(cargo)?, false);
        for message in first.messages.iter().filter(|it| it.package_id.starts_with("path+")) {
            was_stale |= stale::redate_sources(&message.target.src_path, &message.filenames)?;
        }
        if was_stale { Self::run_once(cargo) } else { Ok(first) }
    }

    fn run_once(cargo: &mut Command) -> Result<Self> {
        let output = cargo.output().context("cannot run cargo")?;
        let lines = output.stdout.split(|&byte| byte == b'\n');
        let messages = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        let stderr = if output.status.success() { Vec::new() } else { output.stderr };
        Ok(Self { messages, stderr: String::from_utf8_lossy(&stderr).into_owned() })
    }

    /// The problem's binary, if it was built. Another crate's of that name may have replaced it.
    fn program(&self, problem: &ProblemCrate) -> Option<Result<Program, CompileError>> {
        let (own, others): (Vec<_>, Vec<_>) = self
            .messages
            .iter()
            .filter(|message| message.executable.is_some() && message.target.name == problem.name)
            .partition(|message| message.manifest_path.parent() == Some(&problem.dir));
        let binary = own.first()?.executable.as_ref()?;
        Some(match others.first() {
            None => Ok(Program::new(binary)),
            Some(other) => {
                let (manifest, name) = (shown(&other.manifest_path), &problem.name);
                Err(CompileError(format!("{manifest} has a binary called `{name}` too: rename it")))
            }
        })
    }

    /// Why a build of this problem alone made no binary.
    fn failure(&self, problem: &ProblemCrate) -> CompileError {
        let diagnostics = self.messages.iter().filter_map(|message| message.message.as_ref());
        let errors = diagnostics.filter(|d| d.level == "error").map(|d| d.rendered.as_str());
        let cause = [errors.collect(), self.stderr.clone()].into_iter().find(|c| !c.is_empty());
        let no_binary = || format!("the crate has no binary called `{}`", problem.name);
        CompileError(cause.unwrap_or_else(no_binary))
    }
}
