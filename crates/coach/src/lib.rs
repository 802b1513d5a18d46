//! The command line: test, submit and learn the problems.
//!
//! It is a library so that a problem's `rules.rs` can link to it. Such a file states the rules, with
//! what is in the [`prelude`], and gives them to [`run`].
//!
//! ```no_run
#![doc = include_str!("starter/rules.rs.template")]
//! ```

mod arguments;
mod checking;
mod commands;
mod learner;
mod lesson;
mod lookup;
mod program_file;
mod progress;
mod route;
mod signature;
mod starter;
mod submission;
mod watch;

use std::process::ExitCode;

use anyhow::Context;
use referee::Problem;
use show::{Style, Subject};

/// All that a `rules.rs` can name. It stays in later releases.
pub mod prelude {
    pub use std::process::ExitCode;

    pub use referee::prelude::*;
}

/// Runs the program's command line on `problem`, which is called what the program is.
pub fn run<C: ?Sized + 'static>(problem: Problem<C>) -> ExitCode {
    let program = std::env::current_exe().unwrap_or_default();
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    run_on(Some(&Subject { is_own: true, ..Subject::new(problem.named(&name), Style::PLAIN) }))
}

/// The `coach` binary's own, and no part of what a `rules.rs` can rely on.
#[doc(hidden)]
pub fn main() -> ExitCode {
    run_on(None)
}

fn run_on(own: Option<&Subject>) -> ExitCode {
    let command = || referee::catching(|| commands::run(own))?;
    runner::main(|| referee::watching(command).context("there is no memory for the search")?)
}
