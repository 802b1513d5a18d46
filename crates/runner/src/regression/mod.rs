//! The regression: runs solutions on their stored testcases.

mod scoreboard;

use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

use crate::paths::TESTCASES;
use crate::program::{self, Score};
use crate::terminal;
use crate::workspace::{self, ProblemCrate, Workspace};
pub use scoreboard::Scoreboard;

/// Reports how the `chosen` problems do on `test`. If none is chosen, all are tested.
pub fn run(
    workspace: &Workspace,
    chosen: &[&str],
    test: fn(&Workspace, &[&str]) -> Result<Scoreboard>,
) -> Result<ExitCode> {
    let names = match chosen {
        [] => workspace.names(),
        _ => chosen.iter().copied().unique().collect(),
    };
    ensure!(!names.is_empty(), "there are no problems to test");
    let mut board = test(workspace, &names)?;
    if chosen.is_empty() {
        for name in workspace.stray_cases() {
            board.fail(&name, program::fault(&anyhow!("{TESTCASES}/{name} belongs to no problem")));
        }
    }
    board.conclude()
}

pub fn test_binaries(workspace: &Workspace, names: &[&str]) -> Result<Scoreboard> {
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
    let outcomes = program::in_parallel(&queue, |&(program, case, limits)| {
        bar.set_message(case.name.clone());
        bar.inc(1);
        Ok(case.judged(|input, answer| program.judge(input, Some(answer), limits)))
    })?;

    let (mut board, mut outcomes) = (Scoreboard::of("problem"), outcomes.into_iter());
    for (&name, problem) in names.iter().zip(prepared) {
        let result = problem.and_then(|(_, cases, _)| {
            let own = outcomes.by_ref().take(cases.len()).collect_vec();
            Ok((String::new(), Score { cases, outcomes: own.into_iter().try_collect()? }))
        });
        board.add(name, result, name);
    }
    Ok(board)
}
