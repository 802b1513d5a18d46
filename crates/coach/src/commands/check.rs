//! `check`: find the smallest case that a program gets wrong.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};

use anyhow::{Context, Result};
use check::Run;
use runner::paths::{self, shown};
use runner::program::Testcase;
use runner::terminal::{self, note, wrong_call};
use runner::text::write_new;
use runner::workspace::{ProblemCrate, Workspace, holds, is_starter_sample};
use show::Subject;

use crate::arguments::quoted;
use crate::checking::{self, Request, Source, USUAL_SECONDS};
use crate::learner::{self, is_at_a_terminal};
use crate::lookup::{self, Found};
use crate::watch::{Event, Watch, own_command};
use crate::{progress, starter};

const EXTENSIONS: [&str; 7] = ["c", "cc", "cpp", "cxx", "java", "py", "rs"];

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    name: String,
    /// A .c, .cpp, .java, .py or .rs file [default: the crate]
    file: Option<PathBuf>,
    /// Take this program's output as the right one
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Store the failing input as a new testcase
    #[arg(long)]
    save: bool,
    /// How long to try small and random cases
    #[arg(long, value_name = "N", default_value_t = USUAL_SECONDS)]
    seconds: u16,
    /// Check again each time the file is saved
    #[arg(long, conflicts_with_all = ["save", "command"])]
    watch: bool,
    /// A command to judge, in place of a file
    #[arg(last = true, conflicts_with = "file")]
    command: Vec<OsString>,
}

impl Args {
    fn source(&self) -> Source<'_> {
        match (&self.file, &self.command[..]) {
            (Some(file), _) => Source::File(file),
            (None, [program, arguments @ ..]) => Source::Command(program, arguments),
            (None, []) => Source::Crate,
        }
    }

    fn names_a_program(&self) -> bool {
        !matches!(self.source(), Source::Crate)
    }
}

pub fn run(own: Option<&Subject>, args: &Args) -> Result<ExitCode> {
    let file = Path::new(&args.name);
    if !args.names_a_program()
        && file
            .extension()
            .is_some_and(|it| EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known)))
    {
        let (coach, file) = (terminal::coach(), quoted(file));
        return Err(wrong_call(format!(
            "the problem's name is missing: {coach} check NAME {file}"
        )));
    }
    let found = lookup::find(&args.name, own)?;
    if args.watch {
        return on_each_save(&found, args);
    }
    match found {
        Found::Linked(subject) => with_rules(subject, args),
        Found::InCrate(problem) => match &problem.rules {
            rules
                if args.against.is_some() && rules.as_deref().is_none_or(starter::is_unchanged) =>
            {
                Err(wrong_call(format!(
                    "to make cases for --against, {} must say what the input is. \
                     crates/coach/RULES.md shows how, under \"Any other answer\"",
                    paths::shown(&problem.dir.join("rules.rs"))
                )))
            }
            None => on_stored_cases(&problem, &lookup::how_to_add(&problem), args),
            Some(file) if starter::is_unchanged(file) && has_real_cases(&problem)? => {
                let advice = format!("{} still holds the starter's.", paths::shown(file));
                on_stored_cases(&problem, &advice, args)
            }
            Some(_) => lookup::hand_over(&problem),
        },
    }
}

/// Each check is a new process, so that it takes up changed rules too.
fn on_each_save(found: &Found, args: &Args) -> Result<ExitCode> {
    let (rules, name) = match found {
        Found::Linked(subject) => (None, subject.crate_name()),
        Found::InCrate(problem) => (problem.rules.clone(), &problem.name[..]),
    };
    let file = match &args.file {
        Some(file) => file.clone(),
        None => {
            let workspace = Workspace::find()?;
            workspace.problem(lookup::crate_name(&workspace, name)?)?.dir.join("src/main.rs")
        }
    };
    let mut watch = Watch::new(&Vec::from_iter(
        rules.into_iter().chain(args.against.clone()).chain([file.clone()]),
    ))?;
    let mut check = own_command()?;
    // By its name, the current folder is found even after it is removed and made again.
    check.current_dir(std::env::current_dir()?);
    check.args(["check", &args.name]).args(&args.file).arg(format!("--seconds={}", args.seconds));
    if let Some(reference) = &args.against {
        check.arg("--against").arg(reference);
    }
    let stop = if is_at_a_terminal() { "q" } else { "Ctrl-C" };
    loop {
        let passed = check.stdin(Stdio::null()).status()?.success();
        terminal::print(format!(
            "\nSave {} to check it again, or press {stop} to stop.\n\n",
            paths::shown(&file)
        ))?;
        loop {
            match watch.wait() {
                Event::Saved => break,
                Event::Key('q') => return terminal::conclude("", passed),
                Event::Key(_) => {}
            }
        }
    }
}

fn has_real_cases(problem: &ProblemCrate) -> Result<bool> {
    Ok(!problem.all_cases()?.iter().all(is_starter_sample))
}

/// All that can be done without rules. `advice` says where those belong.
fn on_stored_cases(problem: &ProblemCrate, advice: &str, args: &Args) -> Result<ExitCode> {
    let outcome = checking::on_stored_cases(problem, args.source())?;
    let report = format!(
        "{}{}Only the stored cases were run. With the game's rules, `check` would make thousands \
         more, and find the smallest that fails.\n{advice}\n",
        outcome.report,
        whose(args, Some(problem))
    );
    terminal::conclude(report, outcome.passed)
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

fn with_rules(subject: &Subject, args: &Args) -> Result<ExitCode> {
    let needs_checkout = args.save || !args.names_a_program();
    let workspace =
        (needs_checkout || paths::checkout().is_some()).then(Workspace::find).transpose()?;
    let problem = match &workspace {
        Some(workspace) if lookup::has_crate(subject) || !args.names_a_program() => {
            Some(workspace.problem(lookup::crate_name(workspace, subject.crate_name())?)?)
        }
        _ => None,
    };
    let request = Request {
        subject,
        problem: problem.as_ref(),
        source: args.source(),
        against: args.against.as_deref(),
        seconds: args.seconds,
        is_brief: false,
    };
    let outcome = request.run()?;
    let is_solved = outcome.passed && args.names_a_program() && args.against.is_none();
    let ending = match workspace.as_ref().filter(|_| is_solved) {
        Some(workspace) => {
            progress::record(workspace, subject);
            progress::what_follows(workspace, subject)
        }
        None => whose(args, problem.as_ref()),
    };
    let next_steps = outcome.failure.iter().map(|it| checking::next_steps(subject, it, args.save));
    let report = outcome.report + &next_steps.collect::<String>() + &ending;
    let code = terminal::conclude(report, outcome.passed)?;
    if let (Some(failure), Some(workspace)) = (outcome.failure, workspace.filter(|_| args.save)) {
        let (dir, stored) = match problem {
            Some(problem) => (problem.cases_dir.clone(), problem.all_cases()?),
            None => (learner::folder(&workspace).join(subject.name()), Vec::new()),
        };
        note(save(subject, &dir, stored, &failure.run)?);
    }
    Ok(code)
}

/// Stores the input in `dir` under a name that is free, unless it is stored already. Says what it did.
fn save(subject: &Subject, dir: &Path, stored: Vec<Testcase>, failure: &Run) -> Result<String> {
    let is_same = |stored: &Testcase| holds(&stored.input, &failure.input);
    if let Some(same) = stored.into_iter().find(is_same) {
        return Ok(format!("saved as {}", same.name));
    }
    let (files, remark) = match &failure.answer {
        None => (vec![("txt", &failure.input)], ", which is no testcase: its answer is not known"),
        Some(_) if !course::has_format_of_its_crate(subject) => {
            (vec![("txt", &failure.input)], ", which is no testcase: it has another judge's format")
        }
        Some(answer) => (vec![("in", &failure.input), ("out", answer)], ""),
    };
    let is_free = |stem: &PathBuf| {
        ["in", "out", "ans", "txt"].iter().all(|end| !stem.with_extension(end).exists())
    };
    let mut stems = (1..).map(|number| dir.join(format!("found-{number}")));
    let stem = stems.find(is_free).expect("some number is free");
    fs::create_dir_all(dir).with_context(|| format!("cannot write {}", shown(dir)))?;
    write_new(&Vec::from_iter(
        files.iter().map(|(end, text)| (stem.with_extension(end), &text[..])),
    ))?;
    Ok(format!("saved as {}{remark}", shown(&stem.with_extension(files[0].0))))
}
