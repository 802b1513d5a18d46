//! `check`: find the smallest case that a program gets wrong.

mod audit;
mod causes;
mod formats;
mod full_runs;
mod hunt;
mod hunter;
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
use runner::terminal::{self, note};
use runner::workspace::{self, ProblemCrate, Workspace, is_starter_sample};

use crate::lookup::{self, Found};
use crate::{progress, starter};
use trial::Trial;

/// A wrong `same_rules` key could pass a program with the same slip, so it is tested on these first.
const SMALL_CASES_FOR_KEY: usize = 2000;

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

impl Args {
    fn names_a_program(&self) -> bool {
        self.file.is_some() || !self.command.is_empty()
    }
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
        lines.extend(entry.caveats.clone());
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
        "{}{}Only the stored cases were run. With the game's rules, `check` would make thousands \
         more, and find the smallest that fails.\n{advice}\n",
        scored(&score, &entry),
        whose(args, Some(problem))
    );
    terminal::conclude(report, score.passed())
}

/// A line that says so, if the program was the crate's and not a file or a command of the user's.
fn whose(args: &Args, problem: Option<&ProblemCrate>) -> String {
    let Some(problem) = problem.filter(|_| !args.names_a_program()) else { return String::new() };
    let (main_rs, coach) = (paths::shown(&problem.dir.join("src/main.rs")), terminal::coach());
    let owner =
        if problem.lesson.is_some() { "the course's own solution" } else { "the crate's solution" };
    format!(
        "This was {owner}, {main_rs}. To check another program:\n    {coach} check {} FILE\n",
        problem.name
    )
}

/// The judge and the limits of a problem. An installed `coach` has no crate to read them from.
fn setting(referee: &Referee, problem: Option<&ProblemCrate>) -> (Option<&'static Judge>, Limits) {
    if let Some(problem) = problem.filter(|_| !referee.is_restated()) {
        return (problem.judge.or(judges::named_in(referee.name())), problem.limits);
    }
    let (name, memory_kb) = course::judged_as(referee.name());
    let judge = judges::named_in(name);
    let usual = judge.map_or_else(Limits::default, Judge::usual_limits);
    (judge, Limits { memory_kb: memory_kb.unwrap_or(usual.memory_kb), ..usual })
}

fn with_referee(referee: &Referee, is_own: bool, args: &Args, scratch: &Path) -> Result<ExitCode> {
    let needs_checkout = args.save || !args.names_a_program();
    let workspace =
        (needs_checkout || paths::checkout().is_some()).then(Workspace::find).transpose()?;
    let problem =
        workspace.as_ref().map(|found| found.problem(referee.crate_name())).transpose()?;
    referee.test_for_cases()?;
    let (held, mut whole_files) = stored::hold(referee, problem.as_ref())?;
    let reach = referee.reach()?;
    let mut audit = String::new();
    // The workspace's tests do this for the course's rules.
    if is_own {
        referee.test_key(&Vec::from_iter(referee.small_cases().take(SMALL_CASES_FOR_KEY)))?;
        audit = audit::hold_rules(referee, reach, &held)?;
    }

    let entry = enter(args, problem.as_ref(), setting(referee, problem.as_ref()), scratch)?;
    let mut trial = Trial::new(referee, reach, entry)?;
    let (stored, beyond) = stored::within_reach(held, &trial);
    let (tally, failure) =
        hunt::hunt(&mut trial, &stored, Duration::from_secs(args.seconds.into()))?;
    if let Some(failure) = failure {
        if failure.answer.is_some() {
            referee.test_key(&failure.cases)?;
        }
        let report =
            report::failure(&trial, &failure, &tally, causes::of(&trial, &failure)?, args.save);
        let code = terminal::conclude(report + &audit + &whose(args, problem.as_ref()), false)?;
        if let Some(problem) = problem.filter(|_| args.save) {
            note(stored::save(referee, &problem, &failure)?);
        }
        return Ok(code);
    }

    whole_files.extend(beyond);
    if referee.is_restated() || trial.answers_one_case {
        for file in whole_files.drain(..) {
            note(format_args!(
                "skipped {}: it cannot be given to this program as it is",
                file.name
            ));
        }
    }
    let score = trial.entry.program.score(whole_files, trial.entry.limits)?;
    if !score.passed() {
        return terminal::conclude(
            scored(&score, &trial.entry) + &whose(args, problem.as_ref()),
            false,
        );
    }
    if !tally.is_enough() {
        return terminal::conclude(report::no_verdict(&trial, &tally), false);
    }
    let ending = match workspace.filter(|_| args.names_a_program()) {
        Some(workspace) => progress::after_pass(&workspace, referee.crate_name()),
        None => whose(args, problem.as_ref()),
    };
    terminal::conclude(report::pass(&trial, &tally, score.cases.len()) + &audit + &ending, true)
}
