//! The command line: test, submit and learn the problems.

mod bundle;
mod check;
mod explain;
mod games;
mod learn;
mod list;
mod new;
mod paths;
mod play;
mod runner;
mod search;
mod solve;
mod table;
mod terminal;
mod test;
mod text;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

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
    /// Show who wins the small positions
    Table(table::Args),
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
    /// How the runner starts the supervisor of each run
    #[command(hide = true)]
    Supervise { job: String },
}

fn main() -> ExitCode {
    terminal::finish(match Command::parse() {
        Command::List(args) => list::run(args),
        Command::Test(args) => test::run(args),
        Command::Bundle(args) => bundle::run(args),
        Command::Learn(args) => learn::run(args),
        Command::Table(args) => table::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Play(args) => play::run(args),
        Command::Check(args) => check::run(args),
        Command::Solve(args) => solve::run(args),
        Command::New(args) => new::run(args),
        Command::Supervise { job } => runner::supervisor::supervise(&job),
    })
}
