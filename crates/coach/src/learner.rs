//! The learner's folder, which holds their programs, their language and their place in the course.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use runner::text::{read_text, write_with_folders};
use runner::workspace::Workspace;

use crate::route::Step;

/// In the root of the checkout. Git ignores it.
const FOLDER: &str = "my-lessons";
const LANGUAGE_FILE: &str = "language.txt";
const PLACE_FILE: &str = "place.txt";

/// A language, by its files' extension.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Lang {
    Cpp,
    Py,
    Rs,
}

impl Lang {
    fn extension(self) -> &'static str {
        match self {
            Self::Cpp => "cpp",
            Self::Py => "py",
            Self::Rs => "rs",
        }
    }
}

/// Whether somebody can be asked, and can answer.
pub fn is_at_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn folder(workspace: &Workspace) -> PathBuf {
    workspace.root.join(FOLDER)
}

/// A file that cannot be read counts as no choice.
pub fn remembered(workspace: &Workspace) -> Option<Lang> {
    Lang::from_str(&read_note(workspace, LANGUAGE_FILE)?, true).ok()
}

pub fn remember(workspace: &Workspace, lang: Lang) -> Result<()> {
    write_note(workspace, LANGUAGE_FILE, lang.extension())
}

/// The name of the problem that the learner last worked on.
pub fn place(workspace: &Workspace) -> Option<String> {
    read_note(workspace, PLACE_FILE)
}

pub fn move_to(workspace: &Workspace, step: Step) -> Result<()> {
    write_note(workspace, PLACE_FILE, step.name())
}

fn read_note(workspace: &Workspace, file: &str) -> Option<String> {
    Some(read_text(&folder(workspace).join(file)).ok()?.trim().to_owned())
}

fn write_note(workspace: &Workspace, file: &str, word: &str) -> Result<()> {
    write_with_folders(&folder(workspace).join(file), &format!("{word}\n"))
}

pub fn program(workspace: &Workspace, step: Step, lang: Lang) -> PathBuf {
    let stem = match step {
        Step::Lesson(number, name) => format!("{number:02}-{name}"),
        Step::Practice(practice) => practice.name().to_owned(),
    };
    folder(workspace).join(format!("{stem}.{}", lang.extension()))
}
