//! Says what `check` tried, and what it found.

use console::style;
use itertools::Itertools;

use super::hunt::{Count, Tally};
use super::trial::Attempt;
use crate::runner::Verdict;
use crate::terminal::{self, counted};

const INPUT_LINES_SHOWN: usize = 12;

pub fn pass(tally: &Tally) -> String {
    let cut_short = "time ran out before the rest";
    let kinds = [
        (tally.stored, "stored", "", cut_short),
        (tally.edges, "at the edges", "", cut_short),
        (tally.small, "in order of size", "every case within the limits", ""),
        (tally.random, "random", "", ""),
    ];
    let width = tally.tried.to_string().len();
    let line = |(Count { passed, finished }, kind, if_all, if_not)| match if finished {
        if_all
    } else {
        if_not
    } {
        "" => format!("  {passed:>width$} {kind}\n"),
        remark => format!("  {passed:>width$} {kind} ({remark})\n"),
    };
    let cases = counted(tally.tried, "case");
    format!("{}  no mistake in {cases}\n{}", style("AC").green(), kinds.map(line).concat())
}

pub fn failure(referee: &referee::Problem, failure: &Attempt, tally: &Tally) -> String {
    let Attempt { cases, run, outcome } = failure;
    let mut lines = vec![
        format!("{}  {}", style(outcome.verdict.code()).red(), outcome.verdict),
        format!("The smallest failing input found, after {}:", counted(tally.tried, "case")),
    ];
    let mut input = run.input.lines();
    lines.extend(input.by_ref().take(INPUT_LINES_SHOWN).map(|line| format!("    {line}")));
    if let more @ 1.. = input.count() {
        lines.push(format!("    and {}", counted(more, "more line")));
    }
    lines.extend(outcome.evidence(run));
    if matches!(outcome.verdict, Verdict::RuntimeError(_))
        && outcome.stdout.lines().eq(run.answer.lines())
    {
        lines.push("The answers are right: look at how the program ends after the last.".into());
    } else if cases.len() > 1 {
        lines.push("It takes several cases: look at what happens between one and the next.".into());
    }

    let pairs = run.answer.lines().zip(outcome.stdout.lines());
    let first_wrong = pairs.take_while(|(expected, printed)| expected == printed).count();
    let numbers = cases[first_wrong.min(cases.len() - 1)].iter().join(" ");
    lines.push("To see why, and to play it out:".into());
    for command in ["explain", "play"] {
        lines.push(format!("    {} {command} {} {numbers}", terminal::coach(), referee.name));
    }
    lines.join("\n") + "\n"
}
