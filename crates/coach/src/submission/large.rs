//! Cases at the statement's limits, on which a submission must do what the solution itself does.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use itertools::Itertools;
use referee::Referee;
use runner::program::Testcase;
use runner::terminal;
use runner::workspace::{self, ProblemCrate};

use super::Note;
use crate::starter;

/// How many of the largest edge cases, and how many random cases.
const CASES: usize = 100;
const RUNS_OF_EACH: usize = 3;
/// A run gets no further case after this many numbers.
const MOST_NUMBERS: usize = 500_000;

/// Writes the cases into `folder`. There are none without rules. What is left out gets a note.
pub fn cases(
    problem: &ProblemCrate,
    folder: &Path,
    notes: &mut Vec<Note>,
) -> Result<Vec<Testcase>> {
    if let Some(referee) = course::lessons().find(|referee| referee.name() == problem.name) {
        write_inputs(referee, folder)?;
    } else if problem.rules.as_ref().is_none_or(|rules| starter::is_unchanged(rules)) {
        return Ok(Vec::new());
    } else if !have_written(problem, folder)? {
        notes.push(Note::Gap("the statement's limits, since rules.rs does not work".to_owned()));
        return Ok(Vec::new());
    }
    let solution = workspace::build(&[problem])?.remove(0)?;
    let (mut cases, mut faults) = (Vec::new(), Vec::new());
    let inputs = (1..).map(|number| folder.join(format!("{number}.in")));
    for input in inputs.take_while(|input| input.exists()) {
        let answer = input.with_extension("out");
        if let Some(fault) = solution.record(&File::open(&input)?, &answer, problem.limits)? {
            faults.push(fault.code());
            continue;
        }
        let start = fs::read_to_string(&input)?.split_whitespace().take(4).join(" ");
        let name = format!("a generated input ({start} ...), against the solution's own output");
        cases.push(Testcase { name, input, answer });
    }
    if let Some(fault) = faults.first() {
        let (inputs, coach) =
            (terminal::counted(faults.len(), "generated input"), terminal::coach());
        notes.push(Note::Gap(format!(
            "{inputs}, where the solution itself gets {fault}; see `{coach} check {}`",
            problem.name
        )));
    }
    Ok(cases)
}

/// Has the program of the problem's `rules.rs` write the inputs.
fn have_written(problem: &ProblemCrate, folder: &Path) -> Result<bool> {
    let Some(rules) = workspace::build_rules(problem)? else { return Ok(false) };
    let status = Command::new(rules).arg("write-inputs").arg(folder).status();
    Ok(status.context("cannot run the rules")?.success())
}

/// Writes `1.in`, `2.in` and so on.
pub fn write_inputs(referee: &Referee, folder: &Path) -> Result<ExitCode> {
    let edge_cases = referee.edge_cases().into_iter().rev();
    let kinds: [Box<dyn Iterator<Item = _>>; 2] =
        [Box::new(edge_cases), Box::new(referee.random_cases(1, u64::MAX))];
    let mut written = 0;
    for cases in kinds {
        let mut cases = cases.take(CASES).peekable();
        for _ in 0..RUNS_OF_EACH {
            let mut run = Vec::from_iter(cases.next());
            while let Some(case) = cases.peek()
                && run.iter().map(Vec::len).sum::<usize>() < MOST_NUMBERS
            {
                run.push(case.clone());
                if referee.run_length(&run) < run.len() {
                    run.pop();
                    break;
                }
                cases.next();
            }
            if !run.is_empty() {
                written += 1;
                fs::write(folder.join(format!("{written}.in")), referee.input(&run))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
