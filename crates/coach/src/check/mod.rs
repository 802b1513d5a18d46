//! `check`: find the smallest case that a program gets wrong.

mod audit;
mod hunt;
mod program;
mod report;
mod shrink;
mod stored;
mod supply;
mod trial;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use referee::Referee;

use crate::rules::{self, Rules};
use crate::runner::{self, CompileError, Limits, Program};
use crate::workspace::{self, ProblemCrate, Workspace, is_starter_sample};
use crate::{new, paths, terminal};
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

pub fn run(own: Option<&'static Referee>, args: &Args) -> Result<ExitCode> {
    let scratch = || tempfile::tempdir().context("cannot make a temporary folder");
    let result = match rules::find(&args.name, own)? {
        Rules::Linked(referee) => with_referee(referee, own.is_some(), args, scratch()?.path()),
        Rules::InCrate(problem) => match &problem.rules {
            None => {
                let advice = rules::how_to_add(&problem);
                on_stored_cases(&problem, &advice, args, scratch()?.path())
            }
            Some(file) if new::is_starter(file) && has_real_cases(&problem)? => {
                let advice = format!("{} still holds the starter's.", paths::shown(file));
                on_stored_cases(&problem, &advice, args, scratch()?.path())
            }
            Some(_) => rules::hand_over(&problem),
        },
    };
    match result {
        Err(error) if error.is::<CompileError>() => {
            terminal::conclude(format_args!("{}\n", runner::fault(&error)), false)
        }
        result => result,
    }
}

fn has_real_cases(problem: &ProblemCrate) -> Result<bool> {
    Ok(!problem.all_cases()?.iter().all(is_starter_sample))
}

/// The program to judge, and its limits.
fn prepare(
    args: &Args,
    problem: Option<&ProblemCrate>,
    scratch: &Path,
) -> Result<(Program, Limits)> {
    let limits = problem.map_or_else(Limits::default, |problem| problem.limits);
    match (&args.file, &args.command[..]) {
        (Some(file), _) => program::from_file(file, limits, scratch),
        (None, [path, rest @ ..]) => {
            Ok((Program::new(path).args(rest), program::with_room_to_start(limits)))
        }
        (None, []) => Ok((workspace::build(&Vec::from_iter(problem))?.remove(0)?, limits)),
    }
}

/// All that can be done without rules. `advice` says where those belong.
fn on_stored_cases(
    problem: &ProblemCrate,
    advice: &str,
    args: &Args,
    scratch: &Path,
) -> Result<ExitCode> {
    let cases = problem.required_cases()?;
    let (program, limits) = prepare(args, Some(problem), scratch)?;
    let score = program.score(cases, limits)?;
    let report = format!(
        "{score}\nOnly the stored cases were run. With the game's rules, `check` would make thousands \
         more, and find the smallest that fails.\n{advice}\n"
    );
    terminal::conclude(report, score.passed())
}

fn with_referee(
    referee: &'static Referee,
    is_own: bool,
    args: &Args,
    scratch: &Path,
) -> Result<ExitCode> {
    // In a checkout, the problem's crate gives the limits and the stored cases.
    let needs_checkout = args.save || args.file.is_none() && args.command.is_empty();
    let problem = if needs_checkout || paths::checkout().is_some() {
        Some(Workspace::find()?.problem(referee.name)?)
    } else {
        None
    };
    let mut files = problem.as_ref().map_or(Ok(Vec::new()), |problem| problem.cases())?;
    files.retain(|file| !is_starter_sample(file));
    let reach = referee.reach()?;
    // The course's rules are held to its cases by the workspace's tests.
    let audit = is_own.then(|| audit::hold_rules(referee, reach, &files)).transpose()?;

    let (program, limits) = prepare(args, problem.as_ref(), scratch)?;
    let trial = Trial { referee, reach, program, limits };
    let stored = Stored::sort(files, &trial);
    let budget = Duration::from_secs(args.seconds.into());
    let (mut tally, failure) = hunt::hunt(&trial, &stored.searched, budget)?;
    if let Some(failure) = failure {
        let report = report::failure(referee.name, &failure, &tally) + &audit.unwrap_or_default();
        let code = terminal::conclude(report, false)?;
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
    terminal::conclude(report::pass(&trial, &tally) + &audit.unwrap_or_default(), true)
}
