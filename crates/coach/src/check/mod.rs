//! `check`: find the smallest case that a program gets wrong.

mod hunt;
mod program;
mod report;
mod shrink;
mod stored;
mod supply;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::paths;
use crate::runner::{self, CompileError, Limits, Program};
use crate::terminal;
use crate::workspace::{self, Workspace};
use stored::Stored;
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

    let trial = Trial { referee, reach: referee.reach()?, program, limits };
    let files = problem.as_ref().map_or(Ok(Vec::new()), |problem| problem.cases())?;
    let stored = Stored::sort(files, &trial);
    let budget = Duration::from_secs(args.seconds.into());
    let (mut tally, failure) = hunt::hunt(&trial, &stored.searched, budget)?;
    if let Some(failure) = failure {
        let code = terminal::conclude(report::failure(referee.name, &failure, &tally), false)?;
        if let Some(problem) = problem.filter(|_| args.save) {
            terminal::note(stored::save(&problem, &failure)?);
        }
        return Ok(code);
    }

    let score = trial.program.score(stored.plain, limits)?;
    if !score.passed() {
        return terminal::conclude(format_args!("{score}\n"), false);
    }
    tally.stored.passed += stored.plain_cases;
    tally.tried += stored.plain_cases;
    terminal::conclude(report::pass(&trial, &tally), true)
}
