//! `test --submissions`: make both files of each problem, and run its testcases on them.

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use bundler::c::NoWasmTarget;
use console::style;
use itertools::Itertools;

use super::proof::{self, NoCompiler};
use super::submission::{Language, Submission};
use crate::runner;
use crate::terminal::{self, counted};
use crate::workspace::Workspace;

/// Reports a line for each file of the problems called `names`. Without the tools for it C is
/// skipped, which is a failure if the environment variable `NO_SKIP` is set.
pub fn test_submissions(workspace: &Workspace, names: &[&str]) -> Result<ExitCode> {
    let languages = [Language::Rust, Language::C];
    let files = languages.into_iter().cartesian_product(names.iter().copied()).collect_vec();
    let file_name =
        |&(language, name): &(Language, &str)| format!("{name}.{}", language.extension());

    let bar = terminal::progress_bar(files.len());
    let results = runner::in_parallel(&files, |file @ &(language, name)| {
        bar.set_message(file_name(file));
        let result = workspace.problem(name).and_then(|problem| {
            let submission = Submission::make(&problem, language)?;
            Ok((submission.text.len(), proof::run(&problem, &submission)?))
        });
        bar.inc(1);
        Ok(result)
    })?;
    drop(bar);

    let width = files.iter().map(|file| file_name(file).len()).max().unwrap_or(0);
    let (mut lines, mut failed, mut skipped) = (Vec::new(), Vec::new(), None);
    let (mut proved, mut cases) = (0, 0);
    for (file, result) in files.iter().zip(results) {
        let (passed, report) = match result {
            Ok((size, proof)) => {
                cases += proof.cases.len();
                (proof.passed(), format!("{size:>5} bytes  {proof}"))
            }
            Err(error) if error.is::<NoWasmTarget>() || error.is::<NoCompiler>() => {
                skipped = Some(error);
                continue;
            }
            Err(error) => (false, runner::fault(&error)),
        };
        lines.push(format!("{:width$}  {report}", file_name(file)));
        if passed {
            proved += 1;
        } else {
            lines.push(format!("  repeat: {} test --submissions {}", terminal::coach(), file.1));
            failed.push(file_name(file));
        }
    }

    if let Some(cause) = skipped {
        lines.push(format!("C was skipped: {cause}"));
        failed
            .extend(env::var_os("NO_SKIP").map(|_| "C was skipped, and NO_SKIP is set".to_owned()));
    }
    let (files, cases) = (counted(proved, "file"), counted(cases, "case"));
    lines.push(match failed[..] {
        [] => format!("{}: {files}, {cases}", style("passed").green()),
        _ => format!("{}: {}", style("FAILED").red(), failed.join(", ")),
    });
    terminal::conclude(lines.join("\n") + "\n", failed.is_empty())
}
