//! `test`: run solutions on their stored testcases.

use std::fs;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use console::style;
use itertools::Itertools;

use crate::bundle;
use crate::runner::{self, Outcome, Program};
use crate::terminal::{self, counted};
use crate::workspace::{self, Problem, TESTCASES, Workspace, shown};

#[derive(clap::Args)]
pub struct Args {
    /// The problems to test [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Bundle each problem, and test the Rust and C files that would be submitted
    #[arg(long)]
    submissions: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let named = args.names.iter().map(|typed| workspace::resolve(typed, workspace.names()));
    let named = named.process_results(|names| names.unique().collect_vec())?;
    let names = if named.is_empty() { workspace.names() } else { named };
    ensure!(!names.is_empty(), "there are no problems to test");
    if args.submissions {
        return bundle::test_submissions(&workspace, &names);
    }

    let mut problems =
        names.iter().map(|&name| (name.to_owned(), workspace.problem(name))).collect_vec();
    if args.names.is_empty() {
        problems.extend(stray_folders(&workspace).into_iter().map(|name| {
            let error = anyhow!("{TESTCASES}/{name} belongs to no problem");
            (name, Err(error))
        }));
    }
    test_all(problems)
}

/// Reports a line for each name, whatever becomes of the others.
fn test_all(problems: Vec<(String, Result<Problem>)>) -> Result<ExitCode> {
    let readable = problems.iter().flat_map(|(_, problem)| problem).collect_vec();
    let mut programs = workspace::build(&readable)?.into_iter();

    let width = problems.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let total = counted(problems.len(), "problem");
    let bar = terminal::progress_bar(problems.len());
    let (mut lines, mut failed, mut cases) = (Vec::new(), Vec::new(), 0);
    for (name, problem) in problems {
        bar.set_message(name.clone());
        let repeat =
            problem.is_ok().then(|| format!("  repeat: {} test {name}", terminal::coach()));
        let tested = problem.and_then(|problem| {
            test(&problem, programs.next().expect("a program for each problem")?)
        });
        let (passed, report) = match tested {
            Ok((outcomes, report)) => {
                cases += outcomes.len();
                (outcomes.iter().all(Outcome::passed), report)
            }
            Err(error) => (false, runner::fault(&error)),
        };
        lines.push(format!("{name:width$}  {}", report.trim_end()));
        if !passed {
            lines.extend(repeat);
            failed.push(name);
        }
        bar.inc(1);
    }
    drop(bar);

    lines.push(match failed[..] {
        [] => format!("{}: {total}, {}", style("passed").green(), counted(cases, "case")),
        _ => format!("{}: {}", style("FAILED").red(), failed.join(", ")),
    });
    terminal::conclude(lines.join("\n") + "\n", failed.is_empty())
}

fn test(problem: &Problem, program: Program) -> Result<(Vec<Outcome>, String)> {
    let cases = problem.cases()?;
    ensure!(
        !cases.is_empty(),
        "no cases: put sample.in and sample.out in {}",
        shown(&problem.cases_dir)
    );
    let outcomes = program.judge_all(&cases, problem.limits)?;
    let report = format!("{}\n{}", runner::summary(&outcomes), runner::failures(&cases, &outcomes));
    Ok((outcomes, report))
}

/// Folders of testcases that no problem would ever run.
fn stray_folders(workspace: &Workspace) -> Vec<String> {
    let entries = fs::read_dir(workspace.root.join(TESTCASES)).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .filter(|name| !name.starts_with('.') && !workspace.names().contains(&name.as_str()))
        .sorted()
        .collect()
}
