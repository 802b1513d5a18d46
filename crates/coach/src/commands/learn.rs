//! `learn`: read a lesson, a practice problem, or the course.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use itertools::Itertools;
use runner::terminal::{self, counted, wrong_call};
use runner::workspace::Workspace;

use crate::learner::{self, Lang};
use crate::lesson::{COURSE, Page, problem_name};
use crate::progress::{END, Progress};

#[derive(clap::Args)]
pub struct Args {
    /// A lesson or a practice problem; without one, the course
    name: Option<String>,
    /// Show all, with the filled-in function and no pause
    #[arg(long, requires = "name")]
    answer: bool,
    /// Show only the first hint, or the Nth
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1", requires = "name", conflicts_with = "answer")]
    hint: Option<NonZeroUsize>,
    /// The language for code [default: as in `next`]
    #[arg(long, hide_possible_values = true, value_name = "cpp|py|rs")]
    lang: Option<Lang>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let name = match args.name.as_deref() {
        None => COURSE,
        Some(END) => END,
        Some(typed) => problem_name(&workspace, typed)?,
    };
    let lang = args.lang.or_else(|| learner::remembered(&workspace)).unwrap_or(Lang::Cpp);
    let page = Page::new(&workspace, name, lang)?;
    if let Some(number) = args.hint {
        let hints = page.hints();
        let too_few = || format!("{name} has {}", counted(hints.len(), "hint"));
        terminal::print(hints.get(number.get() - 1).ok_or_else(|| wrong_call(too_few()))?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let was_read = if args.answer { page.show_with_answers()? } else { page.show()? };
    if was_read && let Some(footer) = footer(&workspace, name) {
        terminal::print(format!("\n{}", page.rendered(&footer)))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// What the learner has passed, if anything: this problem, or under the course's page the lessons.
fn footer(workspace: &Workspace, page: &str) -> Option<String> {
    let (progress, coach) = (Progress::read(workspace), terminal::coach());
    if page != COURSE {
        let noun = if workspace.names().contains(&page) { "lesson" } else { "problem" };
        return progress.has(page).then(|| format!("*Your program has passed this {noun}.*"));
    }
    let passed = workspace.lessons().filter(|(_, name)| progress.has(name));
    let numbers = passed.map(|(number, _)| number).join(", ");
    let footer =
        format!("**Lessons that your programs have passed: {numbers}.** To go on: `{coach} next`");
    (!numbers.is_empty()).then_some(footer)
}
