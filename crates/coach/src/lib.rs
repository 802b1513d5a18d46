//! The command line: test, submit and learn the problems.
//!
//! It is a library so that a problem's `rules.rs` can link to it. Such a file states the rules, with
//! what is in the [`prelude`], and gives them to [`run`].
//!
//! ```no_run
#![doc = include_str!("new/rules.rs.template")]
//! ```

mod bundle;
mod check;
mod explain;
mod games;
mod guess;
mod judges;
mod learn;
mod list;
mod new;
mod paths;
mod play;
mod progress;
mod rules;
mod runner;
mod search;
mod solve;
mod start;
mod table;
mod terminal;
mod test;
mod text;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use referee::{Problem, Referee};

/// All that a `rules.rs` can name. It stays in later releases.
pub mod prelude {
    pub use std::process::ExitCode;

    pub use gametheory::search::{Game, Misere, Parts, Play, Split, Sum};
    pub use referee::Answer::{self, Moves, Results, Winner};
    pub use referee::Framing::{self, Counted, OneCase, ToEnd, UntilZeros};
    pub use referee::shapes::{Custom, Graph, Heaps, Input, Numbers, Tokens, Tree};
    pub use referee::{Problem, Statement};
}

/// Test, submit and learn impartial-game problems.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// List the problems, in the order to learn them
    List(list::Args),
    /// Run solutions on their stored testcases
    Test(test::Args),
    /// Make one file to submit
    Bundle(bundle::Args),
    /// Read a problem's lesson, or the course
    Learn(learn::Args),
    /// Write a program to fill in, in C++, Python or Rust
    Start(start::Args),
    /// Show who wins the small positions
    Table(table::Args),
    /// Guess the pattern that the small positions follow
    Guess(guess::Args),
    /// Say who wins one case, why, and how
    Explain(explain::Args),
    /// Play against a perfect opponent
    Play(play::Args),
    /// Find the smallest case that a program gets wrong
    Check(check::Args),
    /// Analyse any subtraction game
    Solve(solve::Args),
    /// Make a crate for your next problem
    New(new::Args),
    /// How the runner starts the keeper of its temporary folders
    #[command(hide = true)]
    KeepScratch,
    /// How `bundle` gets large inputs from a `rules.rs`
    #[command(hide = true)]
    WriteInputs { folder: PathBuf },
}

/// Runs the program's command line on `problem`, which is called what the program is.
pub fn run(problem: Problem) -> ExitCode {
    let program = std::env::current_exe().unwrap_or_default();
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    run_command(Some(Referee::new(&name, problem)))
}

/// The `coach` binary's own, and no part of what a `rules.rs` can rely on.
#[doc(hidden)]
pub fn main() -> ExitCode {
    run_command(None)
}

/// `own` has the rules of the `rules.rs` that this program was built from.
fn run_command(own: Option<&'static Referee>) -> ExitCode {
    // Every run of a program starts a supervisor, which need not wait for the whole parser.
    if let Some(job) = runner::supervisor::job() {
        return terminal::finish(runner::supervisor::supervise(&job));
    }
    let code = terminal::finish(match Command::parse() {
        Command::List(args) => list::run(args),
        Command::Test(args) => test::run(args),
        Command::Bundle(args) => bundle::run(args),
        Command::Learn(args) => learn::run(args),
        Command::Start(args) => rules::with(&args.name, own, |rules| start::run(rules, &args)),
        Command::Table(args) => rules::with(&args.name, own, |rules| table::run(rules, &args)),
        Command::Guess(args) => rules::with(&args.name, own, |rules| guess::run(rules, &args)),
        Command::Explain(args) => rules::with(&args.name, own, |rules| explain::run(rules, &args)),
        Command::Play(args) => rules::with(&args.name, own, |rules| play::run(rules, &args)),
        Command::Check(args) => check::run(own, &args),
        Command::Solve(args) => solve::run(args),
        Command::New(args) => new::run(args),
        Command::KeepScratch => runner::scratch::keep(),
        Command::WriteInputs { folder } => {
            own.context("it has no rules").and_then(|rules| bundle::write_inputs(rules, &folder))
        }
    });
    runner::scratch::remove_all();
    code
}
