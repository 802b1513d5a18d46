//! The text of a problem's one file, with its header, held against its judge's rules.

use anyhow::{Result, bail};

use crate::terminal;
use crate::workspace::ProblemCrate;

/// Stands in the header of every bundle.
const SIGNATURE: &str = "Made by `cargo coach bundle ";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    #[value(aliases = ["cpp", "c++"])]
    C,
}

impl Language {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Rust => "rs",
            Self::C => "c",
        }
    }
}

pub struct Submission {
    pub language: Language,
    pub text: String,
    /// What to know before sending it.
    pub notes: Vec<String>,
}

impl Submission {
    pub fn make(problem: &ProblemCrate, language: Language) -> Result<Self> {
        let ProblemCrate { name, title, dir, edition, limits, judge, .. } = problem;
        let mut rust = bundler::rust::bundle(dir)?;
        let heading = format!("{name}: {title}").replace(char::is_control, " ");
        let heading = heading.trim_end_matches([':', ' ']);

        let (text, notes) = match language {
            Language::Rust => {
                if let Some(judge) = judge.filter(|judge| !judge.takes_rust) {
                    let command = format!("{} bundle {name} --lang c", terminal::coach());
                    rust.notes.push(format!("{} takes no Rust; `{command}` makes C", judge.name));
                }
                (format!("// {heading}\n// {SIGNATURE}{name}`.\n\n{}", rust.text), rust.notes)
            }
            Language::C => {
                let c = bundler::c::translate(&rust, edition, limits.memory_kb)?;
                let text = format!("/* {SIGNATURE}{} --lang c`. */\n{c}", name.escape_default());
                (text, bundler::c::notes(&rust))
            }
        };

        let size = text.len();
        if let Some(judge) = judge
            && let Some(limit) = judge.source_limit.filter(|&limit| size > limit)
        {
            bail!("the file has {size} bytes, and {} takes at most {limit}", judge.name);
        }
        Ok(Self { language, text, notes })
    }
}

/// Whether `text` opens as a bundle does.
pub fn is_bundle(text: &str) -> bool {
    text.lines().take(2).any(|line| line.get(3..).is_some_and(|rest| rest.starts_with(SIGNATURE)))
}
