//! Finds a problem's rules. The course's are linked in. A user's are in the crate's `rules.rs`,
//! which is built, and run with this program's arguments.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use itertools::Itertools;
use referee::Referee;

use crate::paths::{self, shown};
use crate::terminal::wrong_call;
use crate::workspace::{self, Meant, ProblemCrate, Workspace, resolve_or_elsewhere};

pub enum Rules {
    Linked(&'static Referee),
    /// A user's problem, which may have a `rules.rs`.
    InCrate(Box<ProblemCrate>),
}

/// The rules of the problem that `typed` means. Those of the course need no checkout.
pub fn find(typed: &str, own: Option<&'static Referee>) -> Result<Rules> {
    let course = referee::course().iter().map(|referee| referee.name).collect_vec();
    if let Some(referee) = own.or(referee::find(typed).filter(|_| course.contains(&typed))) {
        return Ok(Rules::Linked(referee));
    }
    // A user's crate comes before a short name, and before another judge's problem.
    let workspace = paths::checkout().map(|_| Workspace::find()).transpose()?;
    let typed = workspace.as_ref().map_or(typed, |workspace| workspace.unnumbered(typed));
    let crates = workspace.iter().flat_map(Workspace::names);
    let names = crates.chain(course.iter().map(|&name| name as _)).unique().collect();
    Ok(match resolve_or_elsewhere(typed, names)? {
        Meant::Elsewhere(referee) => Rules::Linked(referee),
        Meant::Here(name) if course.contains(&name) => {
            Rules::Linked(referee::find(name).expect("it is the course's"))
        }
        Meant::Here(name) => {
            let workspace = workspace.as_ref().expect("what is not the course's is a crate's");
            Rules::InCrate(Box::new(workspace.problem(name)?))
        }
    })
}

/// Runs a command that needs rules: here, or in the program that has them.
pub fn with(
    typed: &str,
    own: Option<&'static Referee>,
    command: impl FnOnce(&'static Referee) -> Result<ExitCode>,
) -> Result<ExitCode> {
    match find(typed, own)? {
        Rules::Linked(referee) => command(referee),
        Rules::InCrate(problem) => hand_over(&problem),
    }
}

/// Builds the problem's rules, and leaves the command to them.
pub fn hand_over(problem: &ProblemCrate) -> Result<ExitCode> {
    if problem.rules.is_none() {
        return Err(wrong_call(format!(
            "`{}` has no rules. {}",
            problem.name,
            how_to_add(problem)
        )));
    }
    let Some(program) = workspace::build_rules(problem)? else { return Ok(ExitCode::FAILURE) };
    become_or_wait(Command::new(program).args(env::args_os().skip(1)))
        .context("cannot run the rules")
}

/// What a crate with no rules lacks.
pub fn how_to_add(problem: &ProblemCrate) -> String {
    let [rules_rs, manifest] =
        ["rules.rs", "Cargo.toml"].map(|file| shown(&problem.dir.join(file)));
    format!(
        "Write them in {rules_rs}, as crates/coach/RULES.md describes. {manifest} needs these lines:\
         \n\n[[example]]\nname = \"{}\"\npath = \"rules.rs\"\n\n\
         [dev-dependencies]\ncoach.workspace = true",
        problem.name
    )
}

/// Becomes the command, so that signals reach it.
#[cfg(unix)]
fn become_or_wait(command: &mut Command) -> std::io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn become_or_wait(command: &mut Command) -> std::io::Result<ExitCode> {
    std::process::exit(command.status()?.code().unwrap_or(1))
}
