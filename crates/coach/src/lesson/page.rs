//! The pages of the course, where the text of each comes from, and where its links lead.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use course::Practice;
use runner::paths::{PROBLEMS, shown};
use runner::terminal;
use runner::text::read_text;
use runner::workspace::Workspace;

use super::alternatives;
use crate::learner::Lang;
use crate::lookup;
use crate::progress::END;

/// The name of the course's own page, which `learn` shows if it is given none.
pub const COURSE: &str = "";
const PAGE: &str = "README.md";
const LAST_PAGE: &str = "on-your-own.md";

pub struct Page<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) name: &'a str,
    pub markdown: String,
    /// The folder that its links start from.
    dir: PathBuf,
}

/// The name of the crate or of the practice problem that `typed` means.
pub fn problem_name<'a>(workspace: &'a Workspace, typed: &str) -> Result<&'a str> {
    match lookup::practice(workspace, typed)? {
        Some(practice) => Ok(practice.name()),
        None => lookup::crate_name(workspace, typed),
    }
}

impl<'a> Page<'a> {
    /// `name` is a problem's, or [`COURSE`] or [`END`]. Where code has several forms, it is in `lang`.
    pub fn new(workspace: &'a Workspace, name: &'a str, lang: Lang) -> Result<Self> {
        let mut dir = workspace.root.join(PROBLEMS);
        let markdown = if workspace.names().contains(&name) {
            dir = workspace.problem(name)?.dir;
            read(&dir.join(PAGE))?
        } else if let Some(practice) = Practice::find(name) {
            practice_page(workspace, practice)
        } else {
            read(&dir.join(if name == END { LAST_PAGE } else { PAGE }))?
        };
        Ok(Self { workspace, name, markdown: alternatives::only(lang, &markdown), dir })
    }

    /// How to follow a link: a `learn` command, a file's path or an address.
    pub(super) fn follow(&self, link: &str) -> String {
        if link.contains(':') {
            return link.to_owned();
        }
        let file = link.split('#').next().unwrap_or_default();
        let mut path = PathBuf::new();
        for part in self.dir.join(file).components() {
            match part {
                Component::ParentDir => _ = path.pop(),
                part => path.push(part),
            }
        }
        let (course, coach) = (self.workspace.root.join(PROBLEMS), terminal::coach());
        let is_page_of = |dir: &Path| path == dir || path == dir.join(PAGE);
        match self.workspace.names().into_iter().find(|name| is_page_of(&course.join(name))) {
            Some(name) => format!("{coach} learn {name}"),
            None if is_page_of(&course) => format!("{coach} learn"),
            None if path == course.join(LAST_PAGE) => format!("{coach} learn {END}"),
            None => shown(&path),
        }
    }
}

fn read(path: &Path) -> Result<String> {
    ensure!(path.exists(), "there is no lesson yet: write one in {}", shown(path));
    read_text(path)
}

/// It is written as a lesson is, so that it is shown as one.
fn practice_page(workspace: &Workspace, practice: &Practice) -> String {
    let Practice { title, statement, lesson, hint, .. } = *practice;
    let (coach, name) = (terminal::coach(), practice.name());
    let found = workspace.lessons().find(|&(_, name)| name == lesson);
    let label = found.map_or(lesson.to_owned(), |(number, _)| format!("lesson {number}"));
    format!(
        "# {title}\n\n{statement}\n\n\
         ## Your turn\n\n\
         This problem builds on [{label}]({lesson}/{PAGE}), and has no solution to read. \
         `{coach} next {name}` gives you a program to fill in, and checks it.\n\n\
         <details><summary>Hint</summary>\n\n{hint}\n\n</details>\n"
    )
}
