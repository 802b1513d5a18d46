//! `coach test`, for a checkout in which the rest of `coach` may not be built yet.

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use runner::workspace::{Workspace, cargo};
use runner::{program, regression};

fn main() -> ExitCode {
    runner::main(|| {
        let workspace = Workspace::find()?;
        match chosen_problems(&workspace) {
            Some(names) => regression::run(&workspace, &names, regression::test_binaries),
            None => leave_to_coach(&workspace),
        }
    })
}

/// The names after the word `test`. `None` if there is an option, or a name that no crate has.
fn chosen_problems(workspace: &Workspace) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    for argument in env::args_os().skip(2) {
        let typed = argument.to_str().filter(|typed| !typed.starts_with('-'))?;
        names.push(workspace.name(typed).ok()?);
    }
    Some(names)
}

/// Only `coach` has the bundler, and knows what other judges call the course's problems.
fn leave_to_coach(workspace: &Workspace) -> Result<ExitCode> {
    let mut cargo = cargo::with_progress("run", &workspace.root);
    program::hand_over(cargo.args(["--package=coach", "--"]).args(env::args_os().skip(1)))
}
