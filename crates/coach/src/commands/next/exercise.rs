//! One problem and the learner's program for it: all that `next` can do with them.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use check::Outcome;
use console::style;
use layout::Case;
use runner::paths::shown;
use runner::terminal::{self, print};
use runner::workspace::Workspace;
use show::Subject;

use super::standing;
use crate::checking::{Request, Source, USUAL_SECONDS};
use crate::learner::{self, Lang};
use crate::lesson::Page;
use crate::program_file::ProgramFile;
use crate::route::Step;
use crate::watch::own_command;
use crate::{lookup, progress};

/// A failing case with more numbers is no fun to play.
const LONGEST_PLAYED: u64 = 200;

pub struct Exercise<'a> {
    workspace: &'a Workspace,
    pub step: Step<'a>,
    subject: &'static Subject,
    lang: Lang,
    pub file: PathBuf,
    /// What the file held, if the last check was a pass.
    passed: Option<Vec<u8>>,
    /// The case that the last check found, if it can be played.
    pub failing: Option<Case>,
    /// The hint for the last verdict, if that was not about the game.
    hint: Option<&'static str>,
    hints_given: usize,
}

impl<'a> Exercise<'a> {
    pub fn new(workspace: &'a Workspace, step: Step<'a>, lang: Lang) -> Result<Self> {
        let subject = course::find(step.name()).context("it is no problem of the course")?;
        let file = learner::program(workspace, step, lang);
        let (passed, failing, hint, hints_given) = (None, None, None, 0);
        Ok(Self { workspace, step, subject, lang, file, passed, failing, hint, hints_given })
    }

    pub fn task(&self) -> String {
        let label = match self.step {
            Step::Lesson(number, _) => format!("Lesson {number}"),
            Step::Practice(_) => "Practice".to_owned(),
        };
        format!("{label}: fill in the marked function of {}", shown(&self.file))
    }

    pub fn is_new(&self) -> bool {
        fs::symlink_metadata(&self.file).is_err()
    }

    /// Writes the program to fill in, unless the learner has one. Gives whether it did.
    pub fn create(&self) -> Result<bool> {
        if !self.is_new() {
            return Ok(false);
        }
        ProgramFile::at(&self.file)?.start(&self.subject.referee.format)?;
        Ok(true)
    }

    /// Whether the file is just as it was when it passed. Some editors save a file that has not changed.
    pub fn has_passed_as_it_is(&self) -> bool {
        self.passed.is_some() && fs::read(&self.file).ok() == self.passed
    }

    /// The report is short. A pass is recorded.
    pub fn check(&mut self) -> Result<Outcome> {
        (self.passed, self.hint) = (None, Some(standing::STOPPED));
        ensure!(
            self.file.exists(),
            "{} is gone. Save it again, or start `next` anew for a fresh one",
            shown(&self.file)
        );
        let program = fs::read(&self.file).ok();
        let problem = lookup::crate_of(self.subject)?;
        let request = Request {
            subject: self.subject,
            problem: problem.as_ref(),
            source: Source::File(&self.file),
            against: None,
            seconds: USUAL_SECONDS,
            is_brief: true,
        };
        let mut outcome = request.run()?;
        standing::excuse_slow_python(&mut outcome, self.lang);
        self.hint = standing::hint(&outcome);
        let failing = outcome.failure.as_ref().and_then(|failure| failure.run.cases.last());
        self.failing = failing.filter(|case| case.length() <= LONGEST_PLAYED).cloned();
        if outcome.passed {
            self.passed = program;
            progress::record(self.workspace, self.subject);
        }
        Ok(outcome)
    }

    /// The one for the last verdict, or else the next of the lesson's own.
    pub fn show_hint(&mut self) -> Result<()> {
        let (coach, name) = (terminal::coach(), self.step.name());
        if let Some(hint) = self.hint {
            let hint = terminal::folded(&format!("{} {hint}", style("Hint:").bold()));
            return print(format!(
                "\n{hint}\nFor a hint about the game: {coach} learn {name} --hint\n\n"
            ));
        }
        let hints = Page::new(self.workspace, name, self.lang)?.hints();
        self.hints_given = hints.len().min(self.hints_given + 1);
        let hint = hints[..self.hints_given].last().context("this lesson has no hints")?;
        let advice = match self.step {
            _ if self.hints_given < hints.len() => "Press t for the table, or h for another hint.",
            Step::Lesson(..) => "That is the last hint. The lesson has the whole answer: press l.",
            Step::Practice(_) => "That is the last hint. Press t for the table, or g to play.",
        };
        print(format!("\n{hint}{advice}\n\n"))
    }

    pub fn show_lesson(&self) -> Result<()> {
        print("\n")?;
        Page::new(self.workspace, self.step.name(), self.lang)?.show().map(drop)
    }

    /// Runs another of our commands on this problem.
    pub fn run(&self, command: &str, case: Option<&Case>) -> Result<()> {
        print("\n")?;
        own_command()?
            .args([command, self.step.name()])
            .args(case.map(|case| format!(" {}", self.subject.referee.format.layout.typed(case))))
            .status()?;
        print("\n")
    }
}
