//! Finds a problem's stored testcases.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::{Problem, TESTCASES, Workspace, read_text, shown};
use crate::runner::Case;

impl Problem {
    /// The stored cases in order of name, if any: each `X.in`, with `X.out` or `X.ans`.
    ///
    /// Half a pair is an error, since passing over it would look like success.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let mut files = Vec::new();
        if self.cases_dir.exists() {
            add_files(&self.cases_dir, &mut HashSet::new(), &mut files)?;
        }
        files.sort();
        // Notepad adds this ending, and Explorer hides it.
        for file in files.iter().filter(|file| has_extension(file, &["txt"])) {
            let was_meant = is_case_file(&file.with_extension(""));
            ensure!(!was_meant, "{} would never be read: drop its .txt", shown(file));
        }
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

impl Workspace {
    /// The folders and case files in `testcases/` that no problem would ever run.
    pub fn stray_cases(&self) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(TESTCASES)).into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.path().is_dir() || is_case_file(&entry.path()))
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .filter(|name| !name.starts_with('.') && !self.names().contains(&name.as_str()))
            .sorted()
            .collect()
    }
}

fn is_case_file(file: &Path) -> bool {
    has_extension(file, &["in", "out", "ans"])
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|found| extensions.iter().any(|e| found.eq_ignore_ascii_case(e)))
}

/// Adds the files in `dir` and its subfolders, without hidden ones. Links are followed, but no
/// folder is `visited` twice.
fn add_files(dir: &Path, visited: &mut HashSet<PathBuf>, files: &mut Vec<PathBuf>) -> Result<()> {
    let unreadable = |path: &Path| format!("cannot read {}", shown(path));
    if !visited.insert(dir.canonicalize().with_context(|| unreadable(dir))?) {
        return Ok(());
    }
    for entry in fs::read_dir(dir).with_context(|| unreadable(dir))? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if fs::metadata(&path).with_context(|| unreadable(&path))?.is_dir() {
            add_files(&path, visited, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
