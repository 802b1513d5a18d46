//! `test`: run solutions on their stored testcases.

mod scoreboard;
mod submissions;

use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

use crate::paths::TESTCASES;
use crate::workspace::{self, Workspace};
use crate::{runner, terminal};
use scoreboard::Scoreboard;

#[derive(clap::Args)]
pub struct Args {
    /// The problems to test [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Test the Rust and C files that would be submitted
    #[arg(long)]
    submissions: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let named = args.names.iter().map(|typed| workspace.name(typed));
    let named = named.process_results(|names| names.unique().collect_vec())?;
    let names = if named.is_empty() { workspace.names() } else { named };
    ensure!(!names.is_empty(), "there are no problems to test");

    let (mut board, noun) = if args.submissions {
        (submissions::test(&workspace, &names)?, "file")
    } else {
        (test_binaries(&workspace, &names)?, "problem")
    };
    if args.names.is_empty() {
        for name in workspace.stray_cases() {
            board.fail(&name, runner::fault(&anyhow!("{TESTCASES}/{name} belongs to no problem")));
        }
    }
    board.conclude(noun)
}

fn test_binaries(workspace: &Workspace, names: &[&str]) -> Result<Scoreboard> {
    let problems = names.iter().map(|name| workspace.problem(name)).collect_vec();
    let mut programs = workspace::build(&problems.iter().flatten().collect_vec())?.into_iter();

    let (mut board, bar) = (Scoreboard::default(), terminal::progress_bar(names.len()));
    for (&name, problem) in names.iter().zip(problems) {
        bar.set_message(name.to_owned());
        let result = problem.and_then(|problem| {
            let program = programs.next().expect("a program for each problem")?;
            Ok((String::new(), program.score(problem.required_cases()?, problem.limits)?))
        });
        board.add(name, result, name);
        bar.inc(1);
    }
    Ok(board)
}
