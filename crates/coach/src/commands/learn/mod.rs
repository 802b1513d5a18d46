//! `learn`: read a problem's lesson, or the course.

mod columns;
mod details;
mod render;

use std::io::{self, IsTerminal};
use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use console::{Term, style};
use itertools::Itertools;
use runner::paths::{PROBLEMS, shown};
use runner::terminal::{self, WIDTH};
use runner::text::read_text;
use runner::workspace::Workspace;

use crate::lookup;
use crate::progress::{END, Progress};

const PAGE: &str = "README.md";
const LAST_PAGE: &str = "on-your-own.md";
/// Where a lesson starts to give its answer away.
const SPOILER: &str = "\n## The pattern\n";

#[derive(clap::Args)]
pub struct Args {
    /// A lesson's name or number; without one, the course
    name: Option<String>,
    /// Show it all at once, with the exercise's answer
    #[arg(long, requires = "name")]
    answer: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let (course, progress) = (workspace.root.join(PROBLEMS), Progress::read(&workspace));
    let (page, name, footer) = match args.name.as_deref() {
        None => (course.join(PAGE), String::new(), passed_lessons(&workspace, &progress)),
        Some(END) if !workspace.names().contains(&END) => {
            (course.join(LAST_PAGE), END.into(), "".into())
        }
        Some(name) => {
            let problem = workspace.problem(lookup::crate_name(&workspace, name)?)?;
            let footer = if progress.has(&problem.name) {
                "*Your program has passed this lesson.*"
            } else {
                ""
            };
            (problem.dir.join(PAGE), problem.name, footer.to_owned())
        }
    };
    ensure!(page.exists(), "there is no lesson yet: write one in {}", shown(&page));
    let mut markdown = read_text(&page)?;
    if !args.answer {
        let hint = format!("To see the answer: `{} learn {name} --answer`", terminal::coach());
        markdown = details::fold(&markdown, &hint);
    }

    let width = Term::stdout().size_checked().map_or(WIDTH, |size| WIDTH.min(size.1.into()));
    let dir = page.parent().expect("a file is in a folder");
    let show = |part| render::page(part, width, &|link| follow(&workspace, dir, link));
    let mut rest = &markdown[..];
    let can_ask = !args.answer && io::stdin().is_terminal() && io::stdout().is_terminal();
    if let Some(place) = rest.find(SPOILER).filter(|_| can_ask) {
        terminal::print(show(&rest[..place]))?;
        if !wants_the_rest()? {
            return Ok(ExitCode::SUCCESS);
        }
        rest = &rest[place..];
    }
    terminal::print(show(rest))?;
    if !footer.is_empty() {
        terminal::print(format!("\n{}", show(&footer)))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn wants_the_rest() -> Result<bool> {
    let question = "The answer comes next. Press Enter to read on, or type q to try first: ";
    terminal::print(format!("\n{}", style(question).bold()))?;
    let line = io::stdin().lines().next().and_then(Result::ok);
    terminal::print("\n")?;
    Ok(line.is_some_and(|line| !line.trim().to_lowercase().starts_with(['q', 'n'])))
}

/// Empty if there are none.
fn passed_lessons(workspace: &Workspace, progress: &Progress) -> String {
    let (passed, open): (Vec<_>, Vec<_>) =
        workspace.lessons().partition(|(_, name)| progress.has(name));
    if passed.is_empty() {
        return String::new();
    }
    let next = open.first().map_or(END, |(_, name)| name);
    let numbers = passed.iter().map(|(number, _)| number).join(", ");
    format!(
        "**Lessons that your programs have passed: {numbers}.** Next: `{} learn {next}`",
        terminal::coach()
    )
}

/// How to follow a link from a page in `dir`: a `learn` command, a file's path or an address.
fn follow(workspace: &Workspace, dir: &Path, link: &str) -> String {
    if link.contains(':') {
        return link.to_owned();
    }
    let mut path = PathBuf::new();
    for part in dir.join(link.split('#').next().unwrap_or_default()).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            part => path.push(part),
        }
    }
    let course = workspace.root.join(PROBLEMS);
    let is_page_of = |dir: &Path| path == dir || path == dir.join(PAGE);
    match workspace.names().into_iter().find(|name| is_page_of(&course.join(name))) {
        Some(name) => format!("{} learn {name}", terminal::coach()),
        None if is_page_of(&course) => format!("{} learn", terminal::coach()),
        None if path == course.join(LAST_PAGE) => format!("{} learn {END}", terminal::coach()),
        None => shown(&path),
    }
}
