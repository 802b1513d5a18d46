//! The commands, a module for each. None imports another.

mod answer;
mod bundle;
mod check;
mod explain;
mod guess;
mod learn;
mod list;
mod new;
mod next;
mod play;
mod solve;
mod start;
mod table;
mod test;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use show::Subject;

use crate::lookup::with_subject;
use crate::{checking, submission};

/// Test, submit and learn impartial-game problems.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Go through the course, and have your file checked on each save
    Next(next::Args),
    /// List the problems, in the order to learn them
    List(list::Args),
    /// Run solutions on their stored testcases
    Test(test::Args),
    /// Make one file to submit
    Bundle(bundle::Args),
    /// Read a lesson, a practice problem, or the course
    Learn(learn::Args),
    /// Write a program to fill in, in C++, Python or Rust
    Start(start::Args),
    /// Show who wins the small positions
    Table(table::Args),
    /// Find the formula that the small cases follow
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
    /// How `bundle` gets large inputs from a `rules.rs`
    #[command(hide = true)]
    WriteInputs { folder: PathBuf },
    /// How `check` runs the function of a `rules.rs`
    #[command(hide = true)]
    Answer,
}

/// `own` is the problem of the `rules.rs` that this program was built from.
pub fn run(own: Option<&Subject>) -> Result<ExitCode> {
    let command = Command::parse();
    if let Some(own) = own {
        own.referee.test()?;
        if matches!(command, Command::Explain(_) | Command::Play(_)) {
            checking::audit(own)?;
        }
    }
    match command {
        Command::Next(args) => next::run(args),
        Command::List(args) => list::run(args),
        Command::Test(args) => test::run(args),
        Command::Bundle(args) => bundle::run(own, args),
        Command::Learn(args) => learn::run(args),
        Command::Start(args) => with_subject(&args.name, own, |it| start::run(it, &args)),
        Command::Table(args) => with_subject(&args.name, own, |it| table::run(it, &args)),
        Command::Guess(args) => with_subject(&args.name, own, |it| guess::run(it, &args)),
        Command::Explain(args) => with_subject(&args.name, own, |it| explain::run(it, &args)),
        Command::Play(args) => with_subject(&args.name, own, |it| play::run(it, &args)),
        Command::Check(args) => check::run(own, &args),
        Command::Solve(args) => solve::run(args),
        Command::New(args) => new::run(args),
        Command::Answer => answer::run(&own.context("it has no rules")?.referee),
        Command::WriteInputs { folder } => {
            submission::write_inputs(&own.context("it has no rules")?.referee.format, &folder)
        }
    }
}
