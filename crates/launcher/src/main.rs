//! What `cargo coach` runs: `cargo run --quiet --package coach`, with a progress bar on a terminal.
//!
//! An alias cannot do that. `--quiet` hides cargo's bar, and forcing it draws it into pipes too.

use std::env;
use std::io::{self, IsTerminal};
use std::process::{Command, ExitCode};

fn main() -> io::Result<ExitCode> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["run", "--quiet", "--package=coach"]);
    if io::stderr().is_terminal() {
        let coach = env::current_exe()?.with_file_name(format!("coach{}", env::consts::EXE_SUFFIX));
        if !coach.exists() {
            eprintln!("Building coach. Only the first run takes this long.");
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
