//! `test`: run solutions on their stored testcases.

use std::fs;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use console::style;
use itertools::Itertools;

use crate::runner::{self, Outcome, Program};
use crate::terminal::{self, counted};
use crate::workspace::{self, Problem, TESTCASES, Workspace, shown};

#[derive(clap::Args)]
pub struct Args {
    /// The problems to test [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// How the runner starts the supervisor of each run
    #[arg(long, hide = true)]
    supervise: Option<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(job) = args.supervise {
        return runner::supervisor::supervise(&job);
    }
    let workspace = Workspace::find()?;
    let mut names = workspace.names();
    let mut strays = Vec::new();
    if args.names.is_empty() {
        strays = stray_folders(&workspace);
    } else {
        let resolved = args.names.iter().map(|typed| workspace::resolve(typed, workspace.names()));
        names = resolved.process_results(|names| names.unique().collect())?;
    }
    ensure!(!names.is_empty(), "there are no problems to test");

    let problems: Vec<_> = names.iter().map(|name| workspace.problem(name)).collect();
    let mut programs = workspace::build(&problems.iter().flatten().collect_vec())?.into_iter();

    let width = names.iter().map(|name| name.len()).max().unwrap_or(0);
    let bar = terminal::progress_bar(names.len());
    let (mut lines, mut failed, mut cases) = (Vec::new(), Vec::new(), 0);
    for (name, problem) in names.iter().zip(problems) {
        bar.set_message(name.to_string());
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
            lines.push(format!("  repeat: {} test {name}", terminal::coach()));
            failed.push(name.to_string());
        }
        bar.inc(1);
    }
    drop(bar);

    for name in strays {
        let error = anyhow::anyhow!("{TESTCASES}/{name} belongs to no problem");
        lines.push(format!("{name:width$}  {}", runner::fault(&error)));
        failed.push(name);
    }
    let problems = counted(names.len(), "problem");
    lines.push(match failed[..] {
        [] => format!("{}: {problems}, {}", style("passed").green(), counted(cases, "case")),
        _ => format!("{}: {}", style("FAILED").red(), failed.join(", ")),
    });
    terminal::conclude(lines.join("\n") + "\n", failed.is_empty())
}

fn test(problem: &Problem, program: Program) -> Result<(Vec<Outcome>, String)> {
    let cases = problem.cases()?;
    ensure!(
        !cases.is_empty(),
        "no cases: put NAME.in and NAME.out in {}",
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
