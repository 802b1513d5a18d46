//! The problem's stored files: what `check` takes from them, and the one that it adds.

use std::fs;

use anyhow::{Context, Result};
use referee::{Case, Referee};
use runner::paths::shown;
use runner::program::Testcase;
use runner::terminal::note;
use runner::text::read_text;
use runner::workspace::{ProblemCrate, holds};

use super::trial::{Attempt, Trial};

/// The bytes of the largest pair of files that is taken apart into cases, and of all such.
const LARGEST_HELD: u64 = 1 << 20;
const ALL_HELD: u64 = 8 << 20;

/// A pair of files in memory.
pub struct Held {
    pub file: Testcase,
    pub input: String,
    pub answer: String,
}

/// Reads the files that are small enough, and gives the others back.
pub fn hold(files: Vec<Testcase>) -> Result<(Vec<Held>, Vec<Testcase>)> {
    let (mut held, mut large, mut room) = (Vec::new(), Vec::new(), ALL_HELD);
    for file in files {
        let bytes = fs::metadata(&file.input)?.len() + fs::metadata(&file.answer)?.len();
        if bytes > LARGEST_HELD.min(room) {
            large.push(file);
        } else {
            room -= bytes;
            held.push(Held {
                input: read_text(&file.input)?,
                answer: read_text(&file.answer)?,
                file,
            });
        }
    }
    Ok((held, large))
}

/// The cases of each file that the statement allows and the referee can answer, and the files that go
/// beyond the search. The files are in the format of `reader`.
pub fn cases(held: Vec<Held>, reader: &Referee, trial: &Trial) -> (Vec<Vec<Case>>, Vec<Testcase>) {
    let (mut searched, mut beyond) = (Vec::new(), Vec::new());
    for Held { file, input, .. } in held {
        let cases = reader.parse(&input).unwrap_or_else(|cause| {
            note(format_args!("skipped {}: {cause}", file.name));
            Vec::new()
        });
        let allowed = cases.into_iter().filter(|case| trial.referee.allows(case));
        let (near, far): (Vec<_>, Vec<_>) = allowed.partition(|case| trial.reaches(case));
        searched.push(near);
        beyond.extend((!far.is_empty()).then_some(file));
    }
    (searched, beyond)
}

/// Stores the input under a name that is free, unless it is stored already. Says what it did.
pub fn save(problem: &ProblemCrate, failure: &Attempt) -> Result<String> {
    let Some(answer) = &failure.answer else {
        return Ok("not saved: a testcase needs its answer".to_owned());
    };
    if let Some(same) =
        problem.all_cases()?.into_iter().find(|stored| holds(&stored.input, &failure.input))
    {
        return Ok(format!("saved as {}", same.name));
    }
    let mut names = (1..).map(|number| problem.cases_dir.join(format!("found-{number}.in")));
    let input = names.find(|input| !input.exists()).expect("some number is free");
    fs::create_dir_all(&problem.cases_dir)
        .and_then(|()| fs::write(&input, &failure.input))
        .and_then(|()| fs::write(input.with_extension("out"), answer))
        .with_context(|| format!("cannot write {}", shown(&input)))?;
    Ok(format!("saved as {}", shown(&input)))
}
