//! `test`: run solutions on their stored testcases.

mod scoreboard;
mod submissions;

use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

use crate::paths::TESTCASES;
use crate::runner::{self, Score};
use crate::terminal;
use crate::workspace::{self, ProblemCrate, Workspace};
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

    let prepare = |problem: Result<ProblemCrate>| {
        let problem = problem?;
        let program = programs.next().expect("a program for each problem")?;
        Ok((program, problem.required_cases()?, problem.limits))
    };
    let prepared: Vec<Result<_>> = problems.into_iter().map(prepare).collect();

    // All cases share one queue, so that no core waits for the end of a problem.
    let mut queue = Vec::new();
    for (program, cases, limits) in prepared.iter().flatten() {
        queue.extend(cases.iter().map(|case| (program, case, *limits)));
    }
    let bar = terminal::progress_bar(queue.len());
    let outcomes = runner::in_parallel(&queue, |&(program, case, limits)| {
        bar.set_message(case.name.clone());
        bar.inc(1);
        Ok(program.judge_stored(case, limits))
    })?;

    let (mut board, mut outcomes) = (Scoreboard::default(), outcomes.into_iter());
    for (&name, problem) in names.iter().zip(prepared) {
        let result = problem.and_then(|(_, cases, _)| {
            let own = outcomes.by_ref().take(cases.len()).collect_vec();
            Ok((String::new(), Score { cases, outcomes: own.into_iter().try_collect()? }))
        });
        board.add(name, result, name);
    }
    Ok(board)
}
