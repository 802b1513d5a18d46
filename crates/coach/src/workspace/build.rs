//! Builds problems with cargo, and asks it where the binaries are.

use std::io::{BufRead, BufReader, Read, Seek};
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::{Problem, cargo};
use crate::runner::{CompileError, Program};
use crate::terminal;

/// A line of cargo's JSON output that is about one target.
#[derive(Deserialize)]
struct Message {
    manifest_path: PathBuf,
    target: Target,
    executable: Option<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: String,
}

/// Builds those of `problems` that are stale. Gives each one's program, or its own compile error.
pub fn build(problems: &[&Problem]) -> Result<Vec<Result<Program, CompileError>>> {
    let Some(first) = problems.first() else { return Ok(Vec::new()) };
    let mut log = tempfile::tempfile().context("cannot make a temporary file")?;
    let mut child = cargo("build", &first.dir.join("Cargo.toml"))
        .args(["--quiet", "--keep-going", "--message-format=json"])
        .args(problems.iter().map(|problem| format!("--package={}", problem.name)))
        .stdout(Stdio::piped())
        .stderr(log.try_clone()?)
        .spawn()
        .context("cannot run cargo")?;

    let bar = terminal::progress_bar(problems.len());
    bar.set_message("building");
    let mut messages = Vec::new();
    for line in BufReader::new(child.stdout.take().expect("stdout is piped")).lines() {
        if let Ok(message) = serde_json::from_str::<Message>(&line?) {
            bar.inc(message.executable.is_some().into());
            messages.push(message);
        }
    }
    child.wait()?;
    let mut complaint = String::new();
    log.rewind().and_then(|()| log.read_to_string(&mut complaint))?;

    let program = |problem: &&Problem| {
        let own = || messages.iter().filter(|m| m.manifest_path.parent() == Some(&problem.dir));
        let mut artifacts = own().filter(|m| m.target.name == problem.name);
        if let Some(binary) = artifacts.find_map(|m| m.executable.as_ref()) {
            return Ok(Program::new(binary));
        }
        // With no error of its own, the fault is in a library or with cargo.
        let libraries = messages
            .iter()
            .filter(|m| problems.iter().all(|other| !m.manifest_path.starts_with(&other.dir)));
        let causes = [errors(own()), errors(libraries), complaint.clone()];
        let fallback = || format!("the crate has no binary called `{}`", problem.name);
        Err(CompileError(causes.into_iter().find(|text| !text.is_empty()).unwrap_or_else(fallback)))
    };
    Ok(problems.iter().map(program).collect())
}

fn errors<'a>(messages: impl Iterator<Item = &'a Message>) -> String {
    let diagnostics = messages.filter_map(|message| message.message.as_ref());
    diagnostics.filter(|d| d.level == "error").map(|d| d.rendered.as_str()).collect()
}
