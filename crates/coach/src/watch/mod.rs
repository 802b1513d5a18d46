//! Waits until a file is saved or a key is pressed.
//!
//! It looks at the files again and again, since WSL's Windows drives, a container's mounts and
//! network drives send no events.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod keyboard;

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use console::Key;
use runner::paths::shown;
use runner::terminal::Quit;

use crate::learner::is_at_a_terminal;

pub const ENTER: char = '\n';
pub const ESCAPE: char = '\u{1B}';
const CTRL_D: char = '\u{4}';
const BETWEEN_LOOKS: Duration = Duration::from_millis(150);

pub enum Event {
    Saved,
    Key(char),
}

pub struct Watch {
    files: Vec<PathBuf>,
    last_saved: Vec<Option<Version>>,
}

impl Watch {
    pub fn new(files: &[PathBuf]) -> Result<Self> {
        // A relative path would lead nowhere once the current folder is removed and made again.
        let absolute = |file: &PathBuf| {
            let found = fs::metadata(file).and_then(|_| path::absolute(file));
            found.with_context(|| format!("cannot read {}", shown(file)))
        };
        let files: Vec<PathBuf> = files.iter().map(absolute).collect::<Result<_>>()?;
        Ok(Self { last_saved: versions(&files), files })
    }

    /// With no terminal there are no keys.
    pub fn wait(&mut self) -> Event {
        loop {
            let before = versions(&self.files);
            if !is_at_a_terminal() {
                thread::sleep(BETWEEN_LOOKS);
            } else if let Some(key) = key_within(BETWEEN_LOOKS) {
                return Event::Key(key);
            }
            // An editor saves in several steps, so a change counts once it has lasted.
            if before != self.last_saved && before == versions(&self.files) {
                self.last_saved = before;
                return Event::Saved;
            }
        }
    }
}

#[derive(PartialEq)]
struct Version {
    modified: Option<SystemTime>,
    /// Some drives keep times only to the second, and two saves may share one.
    bytes: Vec<u8>,
}

/// `None` for a file that is gone.
fn versions(files: &[PathBuf]) -> Vec<Option<Version>> {
    let version = |file: &Path| {
        let found = fs::metadata(file).ok().filter(fs::Metadata::is_file)?;
        Some(Version { modified: found.modified().ok(), bytes: fs::read(file).ok()? })
    };
    files.iter().map(|file| version(file)).collect()
}

/// Waits for a key. For `q` the error is [`Quit`].
pub fn read_key() -> Result<char> {
    loop {
        match key_within(BETWEEN_LOOKS) {
            Some('q') => bail!(Quit),
            Some(key) => return Ok(key),
            None => {}
        }
    }
}

/// If the terminal goes away, that counts as `q`.
fn key_within(time: Duration) -> Option<char> {
    Some(match keyboard::key_within(time).transpose()? {
        Ok(Key::Char(CTRL_D)) | Err(_) => 'q',
        Ok(Key::Char(letter)) => letter.to_ascii_lowercase(),
        Ok(Key::Enter) => ENTER,
        Ok(Key::Escape) => ESCAPE,
        Ok(_) => ' ',
    })
}

/// This very program, to be run with other arguments. Its errors are its own, and end no watch.
pub fn own_command() -> Result<Command> {
    Ok(Command::new(env::current_exe().context("cannot find this program")?))
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::time::SystemTime;

    use super::versions;

    #[test]
    fn a_save_shows_in_the_time_or_in_the_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let files = [folder.path().join("a.cpp")];
        let save = |text, time| {
            fs::write(&files[0], text).unwrap();
            File::options().write(true).open(&files[0]).unwrap().set_modified(time).unwrap();
            versions(&files)
        };
        let (earlier, later) = (SystemTime::UNIX_EPOCH, SystemTime::now());
        let first = save("n % 3", earlier);
        assert!(first == versions(&files));
        assert!(first != save("n % 4", earlier));
        assert!(first != save("n % 3", later));
    }
}
