//! `list`: list the problems, in the order to learn them.

use std::process::ExitCode;

use anyhow::Result;
use runner::terminal;
use runner::workspace::Workspace;

use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let (problems, progress) = (workspace.problems()?, Progress::read(&workspace));
    let width = problems.iter().map(|problem| problem.name.len()).max().unwrap_or(0);
    for problem in problems {
        let lesson = problem.lesson.map(|lesson| lesson.to_string()).unwrap_or_default();
        let mark = if progress.has(&problem.name) { "  (passed)" } else { "" };
        let line = format!("{lesson:>2}  {:width$}  {}{mark}", problem.name, problem.title);
        terminal::print(format_args!("{}\n", line.trim_end()))?;
    }
    Ok(ExitCode::SUCCESS)
}
