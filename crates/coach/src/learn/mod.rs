//! `learn`: read a problem's lesson, or the course.

mod details;
mod layout;
mod render;

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use console::Term;

use crate::terminal;
use crate::workspace::{PROBLEMS, Workspace, shown};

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
    let mut markdown = read(&dir.join(PAGE))?;
    if !args.answer {
        markdown = details::fold(&markdown, &format!("To see the answer: `{command} --answer`"));
    }
    let width = Term::stdout().size_checked().map_or(WIDTH, |(_, columns)| columns.min(WIDTH));
    terminal::print(render::page(&markdown, width.into(), &|link| follow(&workspace, &dir, link)))?;
    Ok(ExitCode::SUCCESS)
}

/// A page's text, however an editor or a shell saved it.
fn read(file: &Path) -> Result<String> {
    ensure!(file.exists(), "there is no lesson yet: write one in {}", shown(file));
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", shown(file)))?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit))).ok()
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).ok(),
    };
    let text = text.with_context(|| format!("{} is not UTF-8 or UTF-16 text", shown(file)))?;
    Ok(text.trim_matches(['\u{FEFF}', '\u{1A}']).replace("\r\n", "\n").replace('\r', "\n"))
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
