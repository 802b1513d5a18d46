//! `check`: find the smallest case that a program gets wrong.

mod hunt;
mod program;
mod report;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use referee::Case;

use crate::paths::{self, shown};
use crate::runner::{self, CompileError, Limits, Program};
use crate::terminal;
use crate::workspace::{self, ProblemCrate, Workspace};
use trial::Trial;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    name: String,
    /// Your program: a .rs, .c, .cpp or .py file [default: the workspace's solution]
    file: Option<PathBuf>,
    /// Store the failing input as a new testcase
    #[arg(long)]
    save: bool,
    /// How long to try small and random cases
    #[arg(long, value_name = "N", default_value_t = 4)]
    seconds: u16,
    /// A command to judge, in place of a file
    #[arg(last = true, conflicts_with = "file")]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let referee = workspace::refereed(&args.name)?;
    // In a checkout, the problem's crate gives the limits and the stored cases.
    let needs_checkout = args.save || args.file.is_none() && args.command.is_empty();
    let problem = if needs_checkout || paths::checkout().is_some() {
        Some(Workspace::find()?.problem(referee.name)?)
    } else {
        None
    };

    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let limits = problem.as_ref().map_or_else(Limits::default, |problem| problem.limits);
    let prepared = match (&args.file, &args.command[..], &problem) {
        (Some(file), ..) => program::from_file(file, limits, scratch.path()),
        (None, [path, rest @ ..], _) => {
            Ok((Program::new(path).args(rest), program::with_room_to_start(limits)))
        }
        (None, [], problem) => {
            let built = workspace::build(&Vec::from_iter(problem))?.remove(0);
            built.map(|program| (program, limits)).map_err(Into::into)
        }
    };
    let (program, limits) = match prepared {
        Err(error) if error.is::<CompileError>() => {
            return terminal::conclude(format_args!("{}\n", runner::fault(&error)), false);
        }
        prepared => prepared?,
    };

    let stored = problem.as_ref().map_or(Ok(Vec::new()), |p| stored_cases(p, referee))?;
    let trial = Trial { referee, program, limits };
    match hunt::hunt(&trial, &stored, Duration::from_secs(args.seconds.into()))? {
        (tally, None) => terminal::conclude(report::pass(&tally), true),
        (tally, Some(failure)) => {
            let code = terminal::conclude(report::failure(referee, &failure, &tally), false)?;
            if let Some(problem) = problem.filter(|_| args.save) {
                terminal::note(format_args!("saved as {}", save(&problem, &failure.run)?));
            }
            Ok(code)
        }
    }
}

/// The cases of each stored file, but for those that the statement does not allow.
fn stored_cases(problem: &ProblemCrate, referee: &referee::Problem) -> Result<Vec<Vec<Case>>> {
    let read = |file: runner::Testcase| match referee.parse(&file.input) {
        Ok(mut cases) => {
            cases.retain(|case| referee.within_limits(case));
            cases
        }
        Err(cause) => {
            terminal::note(format_args!("skipped {}: {cause}", file.name));
            Vec::new()
        }
    };
    Ok(problem.cases()?.into_iter().map(read).collect())
}

/// Stores `case` under a name that is free, unless it is stored already. Gives its path.
fn save(problem: &ProblemCrate, case: &runner::Testcase) -> Result<String> {
    if let Some(same) = problem.cases()?.into_iter().find(|stored| stored.input == case.input) {
        return Ok(same.name);
    }
    let mut names = (1..).map(|number| problem.cases_dir.join(format!("found-{number}.in")));
    let input = names.find(|input| !input.exists()).expect("some number is free");
    fs::create_dir_all(&problem.cases_dir)
        .and_then(|()| fs::write(&input, &case.input))
        .and_then(|()| fs::write(input.with_extension("out"), &case.answer))
        .with_context(|| format!("cannot write {}", shown(&input)))?;
    Ok(shown(&input))
}
