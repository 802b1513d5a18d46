//! `next`: the whole course in one command.

mod exercise;
mod keys;
mod plan;
mod standing;

use std::process::ExitCode;

use anyhow::Result;
use check::Outcome;
use runner::terminal::{self, wrong_call};
use runner::workspace::Workspace;

use crate::learner::{self, Lang, is_at_a_terminal};
use crate::lesson::{self, COURSE, Page};
use crate::progress::{END, Progress};
use crate::route::Step;
use crate::watch;
use exercise::Exercise;
use keys::say;
use plan::Plan;

/// Where the course's page stops defining words, and starts to list the lessons.
const FIRST_CHAPTER: &str = "\n## Chapter ";

#[derive(clap::Args)]
pub struct Args {
    /// A lesson or a practice problem [default: where you left off]
    name: Option<String>,
    /// The language to write in. It is remembered
    #[arg(long, hide_possible_values = true, value_name = "cpp|py|rs")]
    lang: Option<Lang>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let plan = Plan::new(&workspace);
    let mut current = match &args.name {
        Some(typed) => Some(plan.named(typed)?),
        None => plan.resumed(),
    };
    let remembered = learner::remembered(&workspace);
    let is_first_start = remembered.is_none() && !plan.is_begun() && args.name.is_none();
    if is_first_start && is_at_a_terminal() {
        show_opening(&workspace)?;
    }
    let lang = args.lang.or(remembered).map_or_else(ask_for_language, Ok)?;
    learner::remember(&workspace, lang)?;

    while let Some(step) = current {
        // A look back at a problem that has been passed does not lose the learner's place.
        let is_open = !Progress::read(&workspace).has(step.name());
        if is_open {
            learner::move_to(&workspace, step)?;
        }
        let mut exercise = Exercise::new(&workspace, step, lang)?;
        if !is_at_a_terminal() {
            return without_a_terminal(&mut exercise, &plan, is_open, is_first_start);
        }
        current = keys::work_on(&mut exercise, &plan)?;
    }
    let coach = terminal::coach();
    let ending = match plan.open().next() {
        Some(step) => {
            learner::move_to(&workspace, step)?;
            format!("That was the last problem. `{coach} next` goes back to {step}.")
        }
        None => format!("You have passed every problem. To go on alone: {coach} learn {END}"),
    };
    terminal::conclude(ending + "\n", true)
}

/// Shows the part of the course's page that lesson 1 needs.
fn show_opening(workspace: &Workspace) -> Result<()> {
    // The page has no code, so any language will do.
    let mut page = Page::new(workspace, COURSE, Lang::Cpp)?;
    page.markdown = page.markdown.split(FIRST_CHAPTER).take(1).collect();
    let was_read = page.show()?;
    terminal::print("\n")?;
    // Lesson 1 would push the last screenful out of sight.
    if was_read {
        lesson::pause()?;
    }
    Ok(())
}

fn ask_for_language() -> Result<Lang> {
    if !is_at_a_terminal() {
        return Err(wrong_call("choose a language once, with --lang cpp, --lang py or --lang rs"));
    }
    say("Which language do you write in? Press c for C++, p for Python, or r for Rust.")?;
    loop {
        match watch::read_key()? {
            'c' => return Ok(Lang::Cpp),
            'p' => return Ok(Lang::Py),
            'r' => return Ok(Lang::Rs),
            _ => {}
        }
    }
}

/// Makes the file or checks it, and says what comes next.
fn without_a_terminal(
    exercise: &mut Exercise,
    plan: &Plan,
    is_open: bool,
    is_first_start: bool,
) -> Result<ExitCode> {
    let (coach, step, task) = (terminal::coach(), exercise.step, exercise.task());
    // A problem that has been passed comes up only if it is named.
    let again = if is_open { String::new() } else { format!(" {}", step.name()) };
    if exercise.create()? {
        let opening = match is_first_start {
            true => format!("First read the course's opening page, with `{coach} learn`.\n"),
            false => String::new(),
        };
        let noun = if matches!(step, Step::Lesson(..)) { "lesson" } else { "problem" };
        let reading = format!("Read the {noun} with `{coach} learn {}`.", step.name());
        let text = format!("{task}\n{opening}{reading} Then run `{coach} next{again}` again.\n");
        return terminal::conclude(text, true);
    }
    let Outcome { report, passed, .. } = exercise.check()?;
    let mut advice = match passed {
        true => format!("Run `{coach} next` again to go on.\n"),
        false => format!("Run `{coach} next{again}` again when you have changed it.\n"),
    };
    if let Some(later) = plan.skip_from(step) {
        let name = later.name();
        advice += &format!("The game stays the same until {later}. To skip: {coach} next {name}\n");
    }
    terminal::conclude(format!("{task}\n{report}{advice}"), passed)
}
