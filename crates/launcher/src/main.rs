//! What `cargo coach` runs: `cargo run --quiet --package coach`, with a progress bar on a terminal.
//!
//! For `test` it runs `coach-runner`, which is much less to build. An alias can do neither:
//! `--quiet` hides cargo's bar, and forcing it draws it into pipes too.

use std::env;
use std::io::{self, IsTerminal};
use std::process::{Command, ExitCode};

fn main() -> io::Result<ExitCode> {
    let is_test = env::args_os().nth(1).is_some_and(|command| command == "test");
    let package = if is_test { "coach-runner" } else { "coach" };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["run", "--quiet", "--package", package]);
    if io::stderr().is_terminal() {
        let binary = format!("{package}{}", env::consts::EXE_SUFFIX);
        if !env::current_exe()?.with_file_name(binary).exists() {
            eprintln!("Building {package}. Only its first run takes this long.");
        }
        cargo.args(["--config=term.progress.when='always'", "--config=term.progress.width=70"]);
    }
    hand_over(cargo.arg("--").args(env::args_os().skip(1)))
}

/// Becomes the command, so that signals reach it.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    std::process::exit(command.status()?.code().unwrap_or(1))
}
