//! From a name as it was typed to a problem's crate or to its rules.
//!
//! The course's rules are linked in. A user's are in the crate's `rules.rs`, which is built and
//! then run with this program's arguments.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::Result;
use course::Practice;
use itertools::Itertools;
use runner::judges::{self, Judge};
use runner::paths::{self, shown};
use runner::program::{self, Limits};
use runner::terminal::{self, note, wrong_call};
use runner::workspace::{self, ProblemCrate, Workspace, resolve};
use show::Subject;

pub enum Found<'a> {
    Linked(&'a Subject),
    /// A user's problem, which may have a `rules.rs`.
    InCrate(Box<ProblemCrate>),
}

/// The problem that `typed` means. Those of the course need no checkout.
pub fn find<'a>(typed: &str, own: Option<&'a Subject>) -> Result<Found<'a>> {
    let lesson = |name: &str| course::lessons().find(|each| each.name() == name);
    if let Some(subject) = own.or(lesson(typed)) {
        return Ok(Found::Linked(subject));
    }
    // A user's crate comes before a short name, and before another judge's problem.
    let workspace = paths::checkout().map(|_| Workspace::find()).transpose()?;
    let typed = workspace.as_ref().map_or(typed, |workspace| workspace.unnumbered(typed));
    let crates = workspace.iter().flat_map(Workspace::names);
    let names = crates.chain(course::lessons().map(|each| each.name() as _)).unique().collect_vec();
    if let Some(subject) = on_another_judge(typed, &names)? {
        return Ok(Found::Linked(subject));
    }
    let name = resolve(typed, names)?;
    Ok(match lesson(name) {
        Some(subject) => Found::Linked(subject),
        None => {
            let workspace = workspace.as_ref().expect("what is not the course's is a crate's");
            Found::InCrate(Box::new(workspace.problem(name)?))
        }
    })
}

/// `None` if `typed` is one of `names`. Otherwise it must be one of [`course::others`].
fn on_another_judge(typed: &str, names: &[&str]) -> Result<Option<&'static Subject>> {
    if resolve(typed, names.iter().copied()).is_ok() {
        return Ok(None);
    }
    let others = course::others().map(|other| other.name() as _);
    Ok(course::find(resolve(typed, names.iter().copied().chain(others).unique())?))
}

/// The practice problem that `typed` means, if it means one. A user's crate comes first.
pub fn practice(workspace: &Workspace, typed: &str) -> Result<Option<&'static Practice>> {
    let other = on_another_judge(workspace.unnumbered(typed), &workspace.names())?;
    Ok(other.and_then(|other| Practice::find(other.name())))
}

/// The practice problems, in order, without those whose name a user's crate has taken.
pub fn practice_in(workspace: &Workspace) -> impl Iterator<Item = &'static Practice> {
    let names = workspace.names();
    course::practice().iter().filter(move |each| !names.contains(&each.name()))
}

/// The lesson whose game `other` is. A practice problem with a game of its own has none.
fn lesson_of(other: &Subject) -> Result<&'static str> {
    other.restates.ok_or_else(|| {
        let (coach, name) = (terminal::coach(), other.name());
        wrong_call(format!(
            "{name} is a practice problem, so it has no crate and no solution. To write one: \
             {coach} start {name} -o {name}.cpp"
        ))
    })
}

/// The name of the crate that `typed` means. Another judge's name means the lesson's crate.
pub fn crate_name<'a>(workspace: &'a Workspace, typed: &str) -> Result<&'a str> {
    let Some(other) = on_another_judge(workspace.unnumbered(typed), &workspace.names())? else {
        return workspace.name(typed);
    };
    let (name, lesson) = (other.name(), lesson_of(other)?);
    let caveat = if course::has_format_of_its_crate(other) {
        ""
    } else {
        ", but its input or answers differ"
    };
    note(format_args!("note: {name} is the game of {lesson}{caveat}; this is for {lesson}"));
    workspace.name(lesson)
}

/// The crate that `typed` means, with the judge and the limits that go with that name.
pub fn crate_to_submit(workspace: &Workspace, typed: &str) -> Result<ProblemCrate> {
    let Some(other) = on_another_judge(workspace.unnumbered(typed), &workspace.names())? else {
        return workspace.problem(typed);
    };
    let (name, lesson) = (other.name(), lesson_of(other)?);
    if !course::has_format_of_its_crate(other) {
        let coach = terminal::coach();
        return Err(wrong_call(format!(
            "{name} is the game of {lesson}, but its input or answers differ, so that solution would \
             fail there. To write one in its format: {coach} start {name} -o {name}.cpp"
        )));
    }
    let (judge, limits) = judge_and_limits(name);
    Ok(ProblemCrate { judge, limits, ..workspace.problem(lesson)? })
}

/// A practice problem with a game of its own has none.
pub fn has_crate(subject: &Subject) -> bool {
    subject.is_own || Practice::find(subject.crate_name()).is_none()
}

/// The crate that has the subject's stored cases. An installed `coach` has none.
pub fn crate_of(subject: &Subject) -> Result<Option<ProblemCrate>> {
    let checkout = paths::checkout().filter(|_| has_crate(subject));
    checkout.map(|_| Workspace::find()?.problem(subject.crate_name())).transpose()
}

/// Those of one of the course's problems, or of another judge's statement of it.
pub fn judge_and_limits(name: &str) -> (Option<&'static Judge>, Limits) {
    let (name, own) = course::judged_as(name);
    let judge = judges::named_in(name);
    let usual = judge.map_or_else(Limits::default, Judge::usual_limits);
    let (time_ms, memory_kb) = own.unwrap_or((usual.time_ms, usual.memory_kb));
    (judge, Limits { time_ms, memory_kb, ..usual })
}

/// Runs a command that needs the rules: here, or in the program that has them.
pub fn with_subject(
    typed: &str,
    own: Option<&Subject>,
    command: impl FnOnce(&Subject) -> Result<ExitCode>,
) -> Result<ExitCode> {
    match find(typed, own)? {
        Found::Linked(subject) => command(subject),
        Found::InCrate(problem) => hand_over(&problem),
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
    let Some(rules) = workspace::build_rules(problem)? else { return Ok(ExitCode::FAILURE) };
    program::hand_over(Command::new(rules).args(env::args_os().skip(1)))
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
