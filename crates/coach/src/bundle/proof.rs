//! Compiles a submission alone, as a judge does, and runs the problem's testcases on it.

use std::process::Command;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};

use super::submission::{Language, Submission};
use crate::runner::{self, Case, CompileError, Outcome, Program};
use crate::workspace::{Problem, shown};

const C_COMPILERS: [&str; 3] = ["gcc", "cc", "clang"];

/// The machine cannot compile C.
#[derive(Debug)]
pub struct NoCompiler;

impl fmt::Display for NoCompiler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "there is no C compiler ({}) on the PATH", C_COMPILERS.join(", "))
    }
}

impl std::error::Error for NoCompiler {}

/// How a submission did. It is displayed as the summary, then the failures.
pub struct Proof {
    pub cases: Vec<Case>,
    outcomes: Vec<Outcome>,
}

impl Proof {
    pub fn passed(&self) -> bool {
        self.outcomes.iter().all(Outcome::passed)
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let failures = runner::failures(&self.cases, &self.outcomes);
        f.write_str(format!("{}\n{failures}", runner::summary(&self.outcomes)).trim_end())
    }
}

pub fn run(problem: &Problem, submission: &Submission) -> Result<Proof> {
    let mut compiler = compiler(submission.language, &problem.edition)?;
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let source = format!("submission.{}", submission.language.extension());
    let binary = scratch.path().join(format!("submission{}", env::consts::EXE_SUFFIX));
    fs::write(scratch.path().join(&source), &submission.text)?;

    let output = compiler.current_dir(&scratch).args([&source, "-o"]).arg(&binary).output();
    let output =
        output.with_context(|| format!("cannot run {}", compiler.get_program().display()))?;
    if !output.status.success() {
        return Err(CompileError(String::from_utf8_lossy(&output.stderr).into_owned()).into());
    }

    let cases = problem.cases()?;
    ensure!(
        !cases.is_empty(),
        "no cases: put NAME.in and NAME.out in {}",
        shown(&problem.cases_dir)
    );
    let outcomes = Program::new(binary).judge_all(&cases, problem.limits)?;
    Ok(Proof { cases, outcomes })
}

fn compiler(language: Language, edition: &str) -> Result<Command> {
    let (program, options) = match language {
        Language::Rust => {
            let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
            (rustc.into(), vec!["-O", "-Awarnings", "--edition", edition])
        }
        Language::C => {
            let found = C_COMPILERS.iter().find_map(|name| which::which(name).ok());
            (found.ok_or(NoCompiler)?, vec!["-O2", "-w"])
        }
    };
    let mut command = Command::new(program);
    command.args(options);
    Ok(command)
}
