//! `check`: find the smallest case that a program gets wrong.

mod audit;
mod causes;
mod formats;
mod hunt;
mod report;
mod shrink;
mod stored;
mod supply;
mod trial;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use referee::Referee;
use runner::judges::{self, Judge};
use runner::languages::{self, CompileError, Entry};
use runner::paths;
use runner::program::{self, Limits, Program, Score};
use runner::terminal::{self, note, wrong_call};
use runner::workspace::{self, ProblemCrate, Workspace, is_starter_sample};

use crate::lookup::{self, Found};
use crate::{progress, starter};
use trial::Trial;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    name: String,
    /// A .c, .cpp, .java, .py or .rs file [default: the crate]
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

pub fn run(own: Option<&Referee>, args: &Args) -> Result<ExitCode> {
    let scratch = runner::scratch::folder;
    let result = match lookup::find(&args.name, own)? {
        Found::Linked(referee) => with_referee(referee, own.is_some(), args, scratch()?.path()),
        Found::InCrate(problem) => match &problem.rules {
            None => {
                let advice = lookup::how_to_add(&problem);
                on_stored_cases(&problem, &advice, args, scratch()?.path())
            }
            Some(file) if starter::is_unchanged(file) && has_real_cases(&problem)? => {
                let advice = format!("{} still holds the starter's.", paths::shown(file));
                on_stored_cases(&problem, &advice, args, scratch()?.path())
            }
            Some(_) => lookup::hand_over(&problem),
        },
    };
    match result {
        Err(error) if error.is::<CompileError>() => {
            terminal::conclude(format_args!("{}\n", program::fault(&error)), false)
        }
        result => result,
    }
}

fn has_real_cases(problem: &ProblemCrate) -> Result<bool> {
    Ok(!problem.all_cases()?.iter().all(is_starter_sample))
}

/// The program to judge. With no file and no command, that is the solution in `problem`.
fn enter(
    args: &Args,
    problem: Option<&ProblemCrate>,
    (judge, limits): (Option<&'static Judge>, Limits),
    scratch: &Path,
) -> Result<Entry> {
    Ok(match (&args.file, &args.command[..]) {
        (Some(file), _) => languages::compile(file, limits, judge, scratch)?,
        (None, [path, rest @ ..]) => {
            Entry::with_room_to_start(Program::here(path).args(rest), limits)
        }
        (None, []) => Entry::new(workspace::build(&Vec::from_iter(problem))?.remove(0)?, limits),
    })
}

/// A score's report, with what may explain a failure.
fn scored(score: &Score, entry: &Entry) -> String {
    let mut lines = vec![score.to_string()];
    if score.passed() {
        lines.extend(entry.caveat.clone());
    } else {
        lines.extend(report::remarks(entry));
        lines.extend(entry.suspicions.iter().map(|&text| text.to_owned()));
    }
    lines.join("\n") + "\n"
}

/// All that can be done without rules. `advice` says where those belong.
fn on_stored_cases(
    problem: &ProblemCrate,
    advice: &str,
    args: &Args,
    scratch: &Path,
) -> Result<ExitCode> {
    let cases = problem.required_cases()?;
    let entry = enter(args, Some(problem), (problem.judge, problem.limits), scratch)?;
    let score = entry.program.score(cases, entry.limits)?;
    let report = format!(
        "{}Only the stored cases were run. With the game's rules, `check` would make thousands \
         more, and find the smallest that fails.\n{advice}\n",
        scored(&score, &entry)
    );
    terminal::conclude(report, score.passed())
}

fn with_referee(referee: &Referee, is_own: bool, args: &Args, scratch: &Path) -> Result<ExitCode> {
    // In a checkout, the game's crate gives the stored cases, in its own format.
    let is_learners_own = args.file.is_some() || !args.command.is_empty();
    let needs_checkout = args.save || !is_learners_own;
    let workspace =
        (needs_checkout || paths::checkout().is_some()).then(Workspace::find).transpose()?;
    let problem =
        workspace.as_ref().map(|found| found.problem(referee.crate_name())).transpose()?;
    let is_elsewhere = referee.is_restated();
    let reader = course::find(referee.crate_name()).filter(|_| is_elsewhere).unwrap_or(referee);
    if args.save && !course::has_format_of_its_crate(referee) {
        let (name, game) = (referee.name(), referee.crate_name());
        return Err(wrong_call(format!(
            "cannot save: {name} has another format than {game}'s testcases"
        )));
    }
    let mut files = problem.as_ref().map_or(Ok(Vec::new()), |problem| problem.cases())?;
    files.retain(|file| !is_starter_sample(file));
    let (held, mut large) = stored::hold(files)?;
    let reach = referee.reach()?;
    // The course's rules are held to its cases by the workspace's tests.
    let audit = if is_own { audit::hold_rules(referee, reach, &held)? } else { String::new() };

    let named = judges::named_in(referee.name());
    let setting = match &problem {
        Some(problem) if !is_elsewhere => (problem.judge.or(named), problem.limits),
        _ => (named, named.map_or_else(Limits::default, Judge::usual_limits)),
    };
    let trial = Trial::new(referee, reach, enter(args, problem.as_ref(), setting, scratch)?)?;
    let (stored, beyond) = stored::cases(held, reader, &trial);
    let (tally, failure) = hunt::hunt(&trial, &stored, Duration::from_secs(args.seconds.into()))?;
    if let Some(failure) = failure {
        let report = report::failure(&trial, &failure, &tally, causes::of(&trial, &failure)?);
        let code = terminal::conclude(report + &audit, false)?;
        if let Some(problem) = problem.filter(|_| args.save) {
            note(stored::save(&problem, &failure)?);
        }
        return Ok(code);
    }

    large.extend(beyond);
    if is_elsewhere || trial.answers_one_case {
        for file in large.drain(..) {
            note(format_args!("skipped {}: it is too large to give to this program", file.name));
        }
    }
    let score = trial.entry.program.score(large, trial.entry.limits)?;
    if !score.passed() {
        return terminal::conclude(scored(&score, &trial.entry), false);
    }
    let next =
        workspace.map(|found| progress::after_pass(&found, referee.crate_name(), is_learners_own));
    let report = report::pass(&trial, &tally, score.cases.len()) + &audit;
    terminal::conclude(report + &next.unwrap_or_default(), true)
}
