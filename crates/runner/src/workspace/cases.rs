//! Finds a problem's stored testcases.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::{ProblemCrate, Workspace};
use crate::paths::{TESTCASES, shown};
use crate::program::Testcase;
use crate::terminal::note;
use crate::text::read_text;

/// The made-up sample of a new problem, so that `test` and `bundle` work from the first minute.
pub const STARTER_SAMPLE: [(&str, &str); 2] =
    [("sample.in", "3\n4\n"), ("sample.out", "first\nsecond\n")];

pub fn is_starter_sample(case: &Testcase) -> bool {
    let [(file, input), (_, answer)] = STARTER_SAMPLE;
    case.input.ends_with(file) && holds(&case.input, input) && holds(&case.answer, answer)
}

/// Whether the file has just this text. A much longer one is not read.
pub fn holds(file: &Path, text: &str) -> bool {
    // The most that UTF-16 with CRLF can take.
    let longest = 4 * text.len() as u64 + 16;
    file.metadata().is_ok_and(|found| found.len() <= longest)
        && read_text(file).is_ok_and(|found| found == text)
}

impl ProblemCrate {
    /// The stored cases, without the starter's sample once there are others.
    pub fn cases(&self) -> Result<Vec<Testcase>> {
        let mut cases = self.all_cases()?;
        if cases.len() > 1
            && let Some(place) = cases.iter().position(is_starter_sample)
        {
            let name = cases.remove(place).name;
            note(format_args!(
                "skipped {name}: it is the starter's made-up sample; delete the pair"
            ));
        }
        Ok(cases)
    }

    /// The stored cases in order of name, if any: each `X.in`, with `X.out` or `X.ans`.
    ///
    /// Half a pair is an error, since passing over it would look like success.
    pub fn all_cases(&self) -> Result<Vec<Testcase>> {
        let mut files = Vec::new();
        if self.cases_dir.exists() {
            add_files(&self.cases_dir, &mut HashSet::new(), &mut files)?;
        }
        files.sort();
        // Notepad adds this ending, and Explorer hides it.
        for file in files.iter().filter(|file| has_extension(file, &["txt"])) {
            let was_meant = is_case_file(&stem(file));
            ensure!(!was_meant, "{} would never be read: drop its .txt", shown(file));
        }
        let inputs = files.iter().filter(|file| has_extension(file, &["in"]));
        let answers = files.iter().filter(|file| has_extension(file, &["out", "ans"]));

        let input_stems: HashSet<PathBuf> = inputs.clone().map(|input| stem(input)).collect();
        for answer in answers.clone() {
            ensure!(input_stems.contains(&stem(answer)), "{} has no .in file", shown(answer));
        }
        let answers = answers.into_group_map_by(|answer| stem(answer));
        let case = |input: &PathBuf| {
            let name = shown(input);
            match answers.get(&stem(input)).map(Vec::as_slice) {
                Some([answer]) => {
                    Ok(Testcase { name, input: input.clone(), answer: answer.to_path_buf() })
                }
                None => bail!("{name} has no .out or .ans file"),
                Some(_) => bail!("{name} has both a .out and a .ans file; keep one"),
            }
        };
        inputs.map(case).collect()
    }

    /// The stored cases, of which there must be some: passing none proves nothing.
    pub fn required_cases(&self) -> Result<Vec<Testcase>> {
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

/// The path without its last extension, which an input shares with its answer.
fn stem(file: &Path) -> PathBuf {
    file.with_extension("")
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
