//! `test --submissions`: make both files of each problem, and run its testcases on them.

use std::env;

use anyhow::Result;
use bundler::c::NoWasmTarget;
use itertools::Itertools;

use super::scoreboard::Scoreboard;
use crate::bundle::{self, Language, Submission};
use crate::runner::{self, NotInstalled};
use crate::terminal;
use crate::workspace::Workspace;

/// Without the tools for it C is skipped, which is a failure if `NO_SKIP` is set.
pub fn test(workspace: &Workspace, names: &[&str]) -> Result<Scoreboard> {
    let files = [Language::Rust, Language::C].into_iter().cartesian_product(names);
    let files = files
        .map(|(language, name)| (format!("{name}.{}", language.extension()), language, name))
        .collect_vec();

    let bar = terminal::progress_bar(files.len());
    let results = runner::in_parallel(&files, |(file, language, name)| {
        bar.set_message(file.clone());
        let result = workspace.problem(name).and_then(|problem| {
            let mut submission = Submission::make(&problem, *language)?;
            let size = format!("{:>5} bytes  ", submission.file.text.len());
            let score = bundle::prove(&problem, &mut submission)?;
            for gap in submission.notes.iter().filter(|note| note.starts_with("not ")) {
                bar.suspend(|| terminal::note(format_args!("{file}: {gap}")));
            }
            Ok((size, score))
        });
        bar.inc(1);
        Ok(result)
    })?;

    let mut board = Scoreboard::default();
    for ((file, _, name), result) in files.iter().zip(results) {
        match result {
            Err(cause) if cause.is::<NoWasmTarget>() || cause.is::<NotInstalled>() => {
                board.skipped = Some(format!("C was skipped: {cause}"));
            }
            result => board.add(file, result, &format!("--submissions {name}")),
        }
    }
    if board.skipped.is_some() && env::var_os("NO_SKIP").is_some() {
        board.fail("C", "must not be skipped, since NO_SKIP is set".to_owned());
    }
    Ok(board)
}
