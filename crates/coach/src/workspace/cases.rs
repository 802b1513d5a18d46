//! Finds a problem's stored testcases.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Problem, read_text, shown};
use crate::runner::Case;

impl Problem {
    /// The stored cases in order of name, if any: each `X.in`, with `X.out` or `X.ans`.
    ///
    /// Half a pair is an error, since passing over it would look like success.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let files = files_below(&self.cases_dir)?;
        let is_input = |file: &&PathBuf| has_extension(file, &["in"]);
        let is_answer = |file: &&PathBuf| has_extension(file, &["out", "ans"]);
        let paired =
            |a: &Path, b: &Path| a.file_stem() == b.file_stem() && a.parent() == b.parent();

        for answer in files.iter().filter(is_answer) {
            let has_input = files.iter().filter(is_input).any(|input| paired(input, answer));
            ensure!(has_input, "{} has no .in file", shown(answer));
        }
        let case = |input: &PathBuf| {
            let name = shown(input);
            let answers = files.iter().filter(is_answer).filter(|answer| paired(input, answer));
            match answers.collect::<Vec<_>>()[..] {
                [answer] => Ok(Case { name, input: read_text(input)?, answer: read_text(answer)? }),
                [] => bail!("{name} has no .out or .ans file"),
                _ => bail!("{name} has both a .out and a .ans file; keep one"),
            }
        };
        files.iter().filter(is_input).map(case).collect()
    }

    /// The stored cases, of which there must be some: passing none proves nothing.
    pub fn required_cases(&self) -> Result<Vec<Case>> {
        let (cases, folder) = (self.cases()?, shown(&self.cases_dir));
        ensure!(!cases.is_empty(), "no cases: put sample.in and sample.out in {folder}");
        Ok(cases)
    }
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|found| extensions.iter().any(|e| found.eq_ignore_ascii_case(e)))
}

/// The files in `dir` and its subfolders, sorted, without hidden ones.
fn files_below(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if dir.exists() {
        for entry in fs::read_dir(dir).with_context(|| format!("cannot read {}", shown(dir)))? {
            match entry? {
                entry if entry.file_name().as_encoded_bytes().starts_with(b".") => {}
                entry if entry.path().is_dir() => files.extend(files_below(&entry.path())?),
                entry => files.push(entry.path()),
            }
        }
    }
    files.sort();
    Ok(files)
}
