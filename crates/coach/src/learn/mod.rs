//! `learn`: read a problem's lesson, or the course.

mod details;
mod layout;
mod render;

use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use console::Term;

use crate::paths::{PROBLEMS, shown};
use crate::terminal;
use crate::text::read_text;
use crate::workspace::Workspace;

const PAGE: &str = "README.md";
/// Longer lines are hard to read, however wide the terminal is.
const WIDTH: u16 = 80;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as bash-game; without one, the course
    name: Option<String>,
    /// Unfold the exercise's answer
    #[arg(long, requires = "name")]
    answer: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let (dir, command) = match args.name {
        Some(name) => {
            let problem = workspace.problem(&name)?;
            (problem.dir, format!("{} learn {}", terminal::coach(), problem.name))
        }
        None => (workspace.root.join(PROBLEMS), format!("{} learn", terminal::coach())),
    };
    let page = dir.join(PAGE);
    ensure!(page.exists(), "there is no lesson yet: write one in {}", shown(&page));
    let mut markdown = read_text(&page)?;
    if !args.answer {
        markdown = details::fold(&markdown, &format!("To see the answer: `{command} --answer`"));
    }
    let width = Term::stdout().size_checked().map_or(WIDTH, |(_, columns)| columns.min(WIDTH));
    terminal::print(render::page(&markdown, width.into(), &|link| follow(&workspace, &dir, link)))?;
    Ok(ExitCode::SUCCESS)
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
        None => shown(&path),
    }
}
