//! The problem's stored files: what `check` takes from them, and the one that it adds.

use std::fs;

use anyhow::{Context, Result};
use referee::Case;

use super::trial::{Attempt, Trial};
use crate::paths::shown;
use crate::runner::Testcase;
use crate::terminal::note;
use crate::workspace::ProblemCrate;

#[derive(Default)]
pub struct Stored {
    /// The cases of each file that the statement allows and the referee can answer.
    pub searched: Vec<Vec<Case>>,
    /// The files that go beyond the search. They are run as they are, against their own answers.
    pub plain: Vec<Testcase>,
    /// How many cases of those files are beyond it.
    pub plain_cases: usize,
}

impl Stored {
    pub fn sort(files: Vec<Testcase>, trial: &Trial) -> Self {
        let mut stored = Self::default();
        for file in files {
            let cases = trial.referee.parse(&file.input).unwrap_or_else(|cause| {
                note(format_args!("skipped {}: {cause}", file.name));
                Vec::new()
            });
            let allowed = cases.into_iter().filter(|case| trial.referee.allows(case));
            let (near, far): (Vec<_>, Vec<_>) = allowed.partition(|case| trial.reaches(case));
            stored.searched.push(near);
            stored.plain_cases += far.len();
            stored.plain.extend((!far.is_empty()).then_some(file));
        }
        stored
    }
}

/// Stores the input under a name that is free, unless it is stored already. Says what it did.
pub fn save(problem: &ProblemCrate, failure: &Attempt) -> Result<String> {
    if failure.answers.is_none() {
        return Ok("not saved: a testcase needs its answer".to_owned());
    }
    let case = &failure.run;
    if let Some(same) = problem.all_cases()?.into_iter().find(|stored| stored.input == case.input) {
        return Ok(format!("saved as {}", same.name));
    }
    let mut names = (1..).map(|number| problem.cases_dir.join(format!("found-{number}.in")));
    let input = names.find(|input| !input.exists()).expect("some number is free");
    fs::create_dir_all(&problem.cases_dir)
        .and_then(|()| fs::write(&input, &case.input))
        .and_then(|()| fs::write(input.with_extension("out"), &case.answer))
        .with_context(|| format!("cannot write {}", shown(&input)))?;
    Ok(format!("saved as {}", shown(&input)))
}
