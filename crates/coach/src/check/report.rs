//! Says what `check` tried, and what it found.

use console::style;
use itertools::Itertools;
use referee::budget::MEMORY_MIB;

use super::hunt::{Count, Tally};
use super::trial::{Attempt, SEARCH_TIME, Trial};
use crate::runner::Verdict;
use crate::terminal::{self, counted};

const INPUT_LINES_SHOWN: usize = 12;
/// A longer line of input is cut, and a longer case is not offered for `explain`.
const LONGEST_LINE: usize = 12_000;

pub fn pass(trial: &Trial, tally: &Tally) -> String {
    let cut_short = "time ran out before the rest";
    let kinds = [
        (tally.stored, "stored", "", cut_short),
        (tally.edges, "at the edges", "", cut_short),
        (tally.small, "in order of size", "every case within the limits", ""),
        (tally.random, "random", "", ""),
    ];
    let width = tally.tried.to_string().len();
    let cases = counted(tally.tried - tally.too_large, "case");
    let is_partial = tally.too_large > 0 || trial.reach.is_some() && !tally.small.finished;
    let proviso = if is_partial { ", as far as the search reaches" } else { "" };
    let mut lines = vec![format!("{}  no mistake in {cases}{proviso}", style("AC").green())];
    for (Count { passed, finished }, kind, if_all, if_not) in kinds {
        lines.push(match if finished { if_all } else { if_not } {
            "" => format!("  {passed:>width$} {kind}"),
            remark => format!("  {passed:>width$} {kind} ({remark})"),
        });
    }
    if is_partial {
        let (seconds, larger) = (SEARCH_TIME.as_secs(), counted(tally.too_large, "larger case"));
        let mut budget = format!("The search gets {seconds} s and {MEMORY_MIB} MiB for a run.");
        if let Some(reach) = trial.reach {
            budget += &format!(" It reaches numbers up to about {}.", reach.number);
        }
        lines.push(budget);
        lines.push(format!("Not checked: the answers to {larger}, run only for crashes and time."));
    }
    lines.join("\n") + "\n"
}

pub fn failure(name: &str, failure: &Attempt, tally: &Tally) -> String {
    let Attempt { cases, run, outcome, .. } = failure;
    let mut lines = vec![
        format!("{}  {}", style(outcome.verdict.code()).red(), outcome.verdict),
        format!("The smallest failing input found, after {}:", counted(tally.tried, "case")),
    ];
    let mut input = run.input.lines();
    for line in input.by_ref().take(INPUT_LINES_SHOWN) {
        lines.push(format!("    {}", console::truncate_str(line, LONGEST_LINE, " ...")));
    }
    if let more @ 1.. = input.count() {
        lines.push(format!("    and {}", counted(more, "more line")));
    }
    let Some(wrong_case) = failure.first_wrong_case() else {
        lines.extend(outcome.end_of_stderr());
        lines.push("It is too large to search, so its answer is not known.".into());
        return lines.join("\n") + "\n";
    };
    lines.extend(outcome.evidence(run));
    if matches!(outcome.verdict, Verdict::RuntimeError(_))
        && outcome.stdout.lines().eq(run.answer.lines())
    {
        lines.push("The answers are right: look at how the program ends after the last.".into());
    } else if cases.len() > 1 {
        lines.push("It takes several cases: look at what happens between one and the next.".into());
    }

    let numbers = wrong_case.iter().join(" ");
    if numbers.len() <= LONGEST_LINE {
        lines.push("To see why, and to play it out:".into());
        for command in ["explain", "play"] {
            lines.push(format!("    {} {command} {name} {numbers}", terminal::coach()));
        }
    }
    lines.join("\n") + "\n"
}
