//! Holds the program to the rules one move ahead, on cases that no search reaches.

use anyhow::Result;
use itertools::Itertools;
use layout::Case;
use referee::two_checks::{Ladder, STEPS_A_MOVE, TwoChecks, Verdict, directions};
use referee::{Budget, Referee, Worth};
use runner::program::{self, Verdict as RunVerdict};

use crate::reference::STEPS_A_MILLISECOND;
use crate::trial::{Attempt, Trial};

/// What it takes to start a program.
const STEPS_A_RUN: u64 = 3 * STEPS_A_MILLISECOND;

/// Gives a failing run as well, if the program crashed or the search can tell which answer is wrong.
pub fn run(trial: &Trial, referee: &Referee) -> Result<(Verdict, Option<Attempt>)> {
    let (format, reach) = (trial.format, &trial.reach);
    let is_of_use = !reach.is_whole() && !reach.oracle.is_a_process() && !format.endings.is_empty();
    let search = referee.search.as_ref().filter(|_| is_of_use);
    let Some((search, checks)) =
        search.and_then(|it| Some((it, TwoChecks::new(format, it, false)?)))
    else {
        return Ok((Verdict::default(), None));
    };
    let mut failure = Ok(None);
    let claim = &mut |cases: &[Case], budget: &mut Budget| {
        let mut worths = Vec::new();
        if matches!(failure, Ok(None)) {
            failure = ask(trial, cases, budget, &mut worths);
        }
        worths.resize(cases.len(), None);
        worths
    };
    let steps_a_case = 2 * STEPS_A_MOVE + STEPS_A_RUN / format.run_limit().unwrap_or(u64::MAX);
    let mut ladder = Ladder::new(format, search, &directions(format));
    ladder.rungs.retain(|rung| !reach.covers(&rung.case));
    let verdict = checks.test(&ladder, steps_a_case, claim);
    let mut failure = failure?;
    if let (None, Some(contradiction)) = (&failure, &verdict.contradiction) {
        let cases = contradiction.answerable(reach)?;
        let runs = cases.chunks(1).map(|case| trial.prepare(case, true)).try_collect()?;
        failure = trial.judge(runs)?.into_iter().find(|attempt| !attempt.outcome.passed());
    }
    Ok((verdict, failure))
}

/// Adds what the program says of the first cases to `worths`. Gives the run that crashed, if one does.
fn ask(
    trial: &Trial,
    cases: &[Case],
    budget: &mut Budget,
    worths: &mut Vec<Option<Worth>>,
) -> Result<Option<Attempt>> {
    let format = trial.format;
    for runs in &format.runs(cases.iter().cloned()).chunks(program::cores()) {
        let runs = runs.map(|run| trial.prepare(&run, false)).try_collect()?;
        for attempt in trial.judge(runs)? {
            let (outcome, count) = (&attempt.outcome, attempt.run.cases.len());
            budget.pay(outcome.usage.time_ms * STEPS_A_MILLISECOND);
            if matches!(outcome.verdict, RunVerdict::RuntimeError(_)) {
                return Ok(Some(attempt));
            }
            // So many large cases may take a right program longer than any run of the judge's.
            let lines = outcome.stdout.lines().map(|line| format.unnumbered(line).trim());
            let lines = lines.filter(|line| !line.is_empty()).collect_vec();
            if !outcome.passed() || lines.len() != count {
                return Ok(None);
            }
            worths.extend(lines.iter().map(|line| format.ending(line).map(Worth::of)));
        }
        if budget.steps_left() == 0 && worths.len() > 2 * program::cores() {
            break;
        }
    }
    Ok(None)
}
