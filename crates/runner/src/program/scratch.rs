//! Temporary folders that go however this program ends, on Ctrl-C too.
//!
//! They lie in one that belongs to a keeper: a process apart, which removes it when its stdin closes.
//! A signal handler would be shorter, but it would leave the folders behind after a kill or an abort.

use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::system;

pub(crate) const COMMAND: &str = "keep-scratch";

static KEEPER: Mutex<Option<(Child, PathBuf)>> = Mutex::new(None);

pub fn folder() -> Result<TempDir> {
    let mut keeper = KEEPER.lock().expect("nothing panics under this lock");
    let (_, parent) = match &mut *keeper {
        Some(keeper) => keeper,
        none => none.insert(start_keeper().context("cannot make a temporary folder")?),
    };
    tempfile::tempdir_in(parent).context("cannot make a temporary folder")
}

fn start_keeper() -> Result<(Child, PathBuf)> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut keeper = system::shield(&mut command).spawn()?;
    let mut name = String::new();
    BufReader::new(keeper.stdout.take().expect("stdout is piped")).read_line(&mut name)?;
    let temporary = std::path::absolute(env::temp_dir())?;
    ensure!(!name.is_empty(), "{} cannot be written", temporary.display());
    Ok((keeper, temporary.join(name.trim_end())))
}

/// Waits until every folder has gone.
pub(crate) fn remove_all() {
    if let Some((mut keeper, _)) = KEEPER.lock().expect("nothing panics under this lock").take() {
        let _ = keeper.wait();
    }
}

/// The keeper's side.
pub(crate) fn keep() -> Result<ExitCode> {
    let folder = tempfile::Builder::new().prefix("coach-").tempdir()?;
    let name = folder.path().file_name().unwrap_or_default();
    crate::terminal::print(format!("{}\n", name.display()))?;
    io::copy(&mut io::stdin(), &mut io::sink())?;
    // A program that is being ended may still be writing there.
    for _ in 0..50 {
        if fs::remove_dir_all(&folder).is_ok() || !folder.path().exists() {
            break;
        }
        thread::sleep(Duration::from_millis(100));
    }
    Ok(ExitCode::SUCCESS)
}
