//! Sets `check` to work on a user's files, and adds the commands that lead on from its report.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use check::{Candidate, Check, Entry, Failure, Outcome, Reference, Stored};
use course::Practice;
use itertools::Itertools;
use referee::{Oracle, Referee};
use runner::judges::Judge;
use runner::languages;
use runner::paths;
use runner::program::{self, CompileError, Limits, Program, Testcase};
use runner::terminal;
use runner::workspace::{self, ProblemCrate, is_starter_sample};
use show::Subject;

use crate::{arguments, lookup};

/// How long small and random cases are tried.
pub const USUAL_SECONDS: u16 = 4;
/// A longer case is not offered for `explain`.
const LONGEST_OFFERED: usize = 200;

/// The program to judge.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    File(&'a Path),
    Command(&'a OsString, &'a [OsString]),
    /// The solution in the problem's crate.
    Crate,
}

pub struct Request<'a> {
    pub subject: &'a Subject,
    /// A practice problem has no crate, and nor has an installed `coach`.
    pub problem: Option<&'a ProblemCrate>,
    pub source: Source<'a>,
    /// A program whose output is taken for the right one, in place of the rules' answers.
    pub against: Option<&'a Path>,
    pub seconds: u16,
    /// Whether the report leaves out what was tried.
    pub is_brief: bool,
}

impl Request<'_> {
    pub fn run(&self) -> Result<Outcome> {
        let Self { subject, problem, .. } = *self;
        let scratch = runner::scratch::folder()?;
        let referee = &subject.referee;
        let files = stored_files(subject, problem, scratch.path())?;
        // The files have the format and the limits of the crate's own statement.
        let owner = subject.restates.and_then(course::find).unwrap_or(subject);
        let stored = Stored::read(&owner.referee.format, files)?;

        let reference = match self.against {
            Some(file) => Some(second_program(referee, file, scratch.path())?),
            None => own_function(referee)?,
        };
        let others =
            course::all().iter().sorted_by_key(|it| it.crate_name() != subject.crate_name());
        let check = Check {
            referee,
            oracle: reference
                .as_ref()
                .map_or_else(|| referee.oracle(), |it| Ok(it as &dyn Oracle))?,
            stored,
            has_foreign_files: subject.restates.is_some(),
            needs_audit: subject.is_own || reference.is_some(),
            others: &others.map(|other| &other.referee).collect_vec(),
            time: Duration::from_secs(self.seconds.into()),
            is_brief: self.is_brief,
        };
        // An installed `coach` has no crate to read the limits from.
        let setting = match problem.filter(|_| subject.restates.is_none()) {
            Some(problem) => (problem.judge, problem.limits),
            None => lookup::judge_and_limits(subject.name()),
        };
        check.run(|| enter(self.source, problem, setting, scratch.path())).or_else(not_compiled)
    }
}

/// Refuses a user's rules that a stored case contradicts, as `check` does.
pub fn audit(own: &Subject) -> Result<()> {
    let (Ok(oracle), Some(problem)) = (own.referee.brute_force(), lookup::crate_of(own)?) else {
        return Ok(());
    };
    check::audit(&own.referee, oracle, real_cases(&problem)?)
}

/// Does `work` with the program that answers `against`, or else with the problem's own brute force.
/// What is a user's must first fit the stored cases.
pub fn with_brute_force<T>(
    subject @ Subject { referee, .. }: &Subject,
    against: Option<&Path>,
    work: impl FnOnce(&dyn Oracle) -> Result<T>,
) -> Result<T> {
    let Some(file) = against else {
        if subject.is_own {
            audit(subject)?;
        }
        return work(referee.brute_force()?);
    };
    let scratch = runner::scratch::folder()?;
    let reference = second_program(referee, file, scratch.path())?;
    // Another judge's statement of a lesson has another format than the lesson's files.
    let problem = lookup::crate_of(subject)?.filter(|_| subject.restates.is_none());
    check::audit(referee, &reference, stored_files(subject, problem.as_ref(), scratch.path())?)?;
    work(&reference)
}

pub fn real_cases(problem: &ProblemCrate) -> Result<Vec<Testcase>> {
    Ok(problem.cases()?.into_iter().filter(|file| !is_starter_sample(file)).collect())
}

/// The crate's cases, or else the sample of a practice problem, as files in `folder`.
fn stored_files(
    subject: &Subject,
    problem: Option<&ProblemCrate>,
    folder: &Path,
) -> Result<Vec<Testcase>> {
    if let Some(problem) = problem {
        return real_cases(problem);
    }
    let practice = Practice::find(subject.name()).filter(|_| subject.restates.is_none());
    let Some(Practice { sample, .. }) = practice else { return Ok(Vec::new()) };
    let [input, answer] = ["sample.in", "sample.out"].map(|file| folder.join(file));
    fs::write(&input, sample[0])?;
    fs::write(&answer, sample[1])?;
    Ok(vec![Testcase { name: "the sample".into(), input, answer }])
}

/// All that can be done without rules.
pub fn on_stored_cases(problem: &ProblemCrate, source: Source) -> Result<Outcome> {
    let (cases, scratch) = (problem.required_cases()?, runner::scratch::folder()?);
    let entry = enter(source, Some(problem), (problem.judge, problem.limits), scratch.path());
    entry.and_then(|entry| check::on_files(&entry, cases)).or_else(not_compiled)
}

fn second_program<'a>(referee: &'a Referee, file: &Path, scratch: &Path) -> Result<Reference<'a>> {
    let folder = scratch.join("reference");
    fs::create_dir(&folder)?;
    match languages::compile(file, Reference::LIMITS, None, &folder) {
        // A fault of the reference must not pass for a verdict on the other program.
        Err(error) if error.is::<CompileError>() => {
            bail!("the reference {} does not compile:\n{}", file.display(), program::fault(&error))
        }
        entry => Ok(Reference::new(&referee.format, Box::new(entry?.program), "reference")?),
    }
}

/// The function of a `rules.rs` that has no game, as a process that can be stopped.
fn own_function(referee: &Referee) -> Result<Option<Reference<'_>>> {
    if referee.search.is_some() {
        return Ok(None);
    }
    let rules = env::current_exe().context("cannot find the program of rules.rs")?;
    let (program, noun) = (Program::new(rules).args(["answer"]), referee.brute_force()?.noun());
    Ok(Some(Reference::new(&referee.format, Box::new(program), noun)?))
}

fn enter(
    source: Source,
    problem: Option<&ProblemCrate>,
    (judge, limits): (Option<&'static Judge>, Limits),
    scratch: &Path,
) -> Result<Entry> {
    let entry = match source {
        Source::File(file) => languages::compile(file, limits, judge, scratch)?,
        Source::Command(path, arguments) => {
            languages::Entry::with_room_to_start(Program::here(path).args(arguments), limits, 0)
        }
        Source::Crate => {
            languages::Entry::new(workspace::build(&Vec::from_iter(problem))?.remove(0)?, limits)
        }
    };
    Ok(entry.map(|program| Box::new(program) as Box<dyn Candidate>))
}

/// A program that does not compile gets a verdict. Any other error stays one.
fn not_compiled(error: anyhow::Error) -> Result<Outcome> {
    if !error.is::<CompileError>() {
        return Err(error);
    }
    Ok(Outcome { report: format!("{}\n", program::fault(&error)), passed: false, failure: None })
}

/// The commands that show more of a failure.
pub fn next_steps(subject: &Subject, failure: &Failure, is_saved: bool) -> String {
    let (coach, name, mut text) = (terminal::coach(), subject.name(), String::new());
    if !failure.is_shown_whole && !is_saved {
        let place = if paths::checkout().is_some() { "" } else { " in a checkout" };
        text += &format!("To get the whole input as a file, run this again{place} with --save.\n");
    }
    let case = arguments::of_case(&subject.referee.format.layout, &failure.run.cases[0]);
    if failure.is_about_the_game && case.len() <= LONGEST_OFFERED {
        text += "To see why, and to play it out:\n";
        text.extend(
            ["explain", "play"].map(|command| format!("    {coach} {command} {name} {case}\n")),
        );
    }
    text
}
