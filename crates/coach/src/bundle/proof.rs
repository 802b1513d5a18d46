//! Compiles a submission alone, as a judge does, and runs the problem's testcases on it.

use std::process::Command;
use std::{env, fs};

use anyhow::Result;

use super::submission::{Language, Submission};
use crate::runner::{self, C_COMPILER, Program, Score};
use crate::workspace::ProblemCrate;

pub fn prove(problem: &ProblemCrate, submission: &Submission) -> Result<Score> {
    let mut compiler = compiler(submission.language, &problem.edition)?;
    let scratch = runner::scratch::folder()?;
    let source = format!("submission.{}", submission.language.extension());
    let binary = scratch.path().join(format!("submission{}", env::consts::EXE_SUFFIX));
    fs::write(scratch.path().join(&source), &submission.text)?;

    runner::compile(compiler.current_dir(&scratch).args([&source, "-o"]).arg(&binary))?;
    Program::new(binary).score(problem.required_cases()?, problem.limits)
}

fn compiler(language: Language, edition: &str) -> Result<Command> {
    let (program, options) = match language {
        Language::Rust => {
            let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
            (rustc.into(), vec!["-O", "-Awarnings", "--edition", edition])
        }
        Language::C => (C_COMPILER.find()?, vec!["-O2", "-w"]),
    };
    let mut command = Command::new(program);
    command.args(options);
    Ok(command)
}
