//! Which problems the learner's own programs have passed: a file of names, one a line.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use runner::terminal::{self, note};
use runner::workspace::Workspace;
use show::Subject;

use crate::route::{self, Step};

/// In the root of the checkout.
const FILE: &str = "progress.txt";
/// What `learn` calls the page after the last lesson.
pub const END: &str = "end";

pub struct Progress {
    path: PathBuf,
    text: String,
}

impl Progress {
    /// What cannot be read counts as not passed.
    pub fn read(workspace: &Workspace) -> Self {
        Self::at(workspace.root.join(FILE))
    }

    /// Names are appended in UTF-8 however an editor saved the file, so it may be in no one encoding.
    fn at(path: PathBuf) -> Self {
        let mut bytes = fs::read(&path).unwrap_or_default();
        bytes.retain(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
        Self { text: bytes.into_iter().map(char::from).collect(), path }
    }

    pub fn has(&self, name: &str) -> bool {
        self.text.split_whitespace().any(|word| word == name)
    }

    /// It only appends, so nothing that is in the file can be lost.
    fn add(&self, name: &str) -> io::Result<()> {
        if self.has(name) {
            return Ok(());
        }
        let line_end = if self.text.is_empty() || self.text.ends_with('\n') { "" } else { "\n" };
        let mut file = File::options().create(true).append(true).open(&self.path)?;
        file.write_all(format!("{line_end}{name}\n").as_bytes())
    }
}

/// Records a pass of a lesson or a practice problem. A lesson's game on another judge counts for that
/// lesson too.
pub fn record(workspace: &Workspace, subject: &Subject) {
    for step in route::steps(workspace).into_iter().filter(|&step| counts_for(subject, step)) {
        if let Err(error) = Progress::read(workspace).add(step.name()) {
            note(format_args!("note: your progress was not saved in {FILE}: {error}"));
        }
    }
}

/// A line that names what follows the problem, if it is a lesson or a practice problem.
pub fn what_follows(workspace: &Workspace, subject: &Subject) -> String {
    let (steps, coach) = (route::steps(workspace), terminal::coach());
    let Some(place) = steps.iter().rposition(|&step| counts_for(subject, step)) else {
        return String::new();
    };
    match steps.get(place + 1) {
        Some(next) => format!("Next is {next}: {coach} learn {}\n", next.name()),
        None => format!("That was the last problem. To go on alone: {coach} learn {END}\n"),
    }
}

fn counts_for(subject: &Subject, step: Step) -> bool {
    [subject.name(), subject.crate_name()].contains(&step.name())
}

#[cfg(test)]
mod tests {
    use super::Progress;

    #[test]
    fn names_that_were_appended_to_utf_16_are_all_read() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for utf16 in [b"\xFF\xFEn\0i\0m\0\r\0\n\0", b"\xFE\xFF\0n\0i\0m\0\r\0\n"] {
            std::fs::write(&file, [&utf16[..], b"\nbash-game\n"].concat()).unwrap();
            Progress::at(file.path().into()).add("hdu1846").unwrap();
            let progress = Progress::at(file.path().into());
            let found = ["nim", "bash-game", "hdu1846", "bash"].map(|name| progress.has(name));
            assert_eq!(found, [true, true, true, false]);
        }
    }
}
