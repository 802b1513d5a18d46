//! Says what `check` tried, and what it found.

use console::style;
use itertools::Itertools;
use referee::Budget;
use runner::languages::Entry;
use runner::program::Verdict;
use runner::terminal::{self, counted};

use super::hunt::{Count, Tally};
use super::trial::{Attempt, Trial};

const INPUT_LINES_SHOWN: usize = 12;
/// A longer line of input is cut, and a longer case is not offered for `explain`.
const LONGEST_LINE: usize = 12_000;

/// `large_files` were run as they are.
pub fn pass(trial: &Trial, tally: &Tally, large_files: usize) -> String {
    let cut_short = "time ran out before the rest";
    let kinds = [
        (tally.stored, "stored", "", cut_short),
        (tally.edge_cases, "edge cases", "", cut_short),
        (
            tally.small,
            "in order of size",
            "every case within the limits",
            "not every case within the limits",
        ),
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
    if large_files > 0 {
        lines.push(format!("It passed {} too.", counted(large_files, "large stored file")));
    }
    if trial.answers_one_case {
        lines.push("It answers only the first case of an input, so each run had just one.".into());
    }
    lines.extend(trial.entry.caveat.clone());
    if is_partial {
        if let Some(reach) = trial.reach {
            lines.push(format!("The search reaches numbers up to about {}.", reach.number));
            lines.extend(reach.was_slow.then(|| Budget::SLOW_RULES.to_owned()));
        }
        let larger = counted(tally.too_large, "larger case");
        lines.push(format!("Not checked: the answers to {larger}, run only for crashes and time."));
    }
    lines.join("\n") + "\n"
}

/// `causes` are those that have nothing to do with the game.
pub fn failure(trial: &Trial, failure: &Attempt, tally: &Tally, causes: Vec<String>) -> String {
    let Attempt { cases, input, outcome, .. } = failure;
    let mut lines = vec![
        format!("{}  {}", style(outcome.verdict.code()).red(), outcome.verdict),
        format!("The smallest failing input found, after {}:", counted(tally.tried, "case")),
    ];
    let mut input = input.lines();
    for line in input.by_ref().take(INPUT_LINES_SHOWN) {
        lines.push(format!("    {}", console::truncate_str(line, LONGEST_LINE, " ...")));
    }
    if let more @ 1.. = input.count() {
        lines.push(format!("    and {}", counted(more, "more line")));
    }
    lines.extend(outcome.evidence());
    lines.extend(remarks(&trial.entry));

    let numbers = cases[0].iter().join(" ");
    if !causes.is_empty() {
        lines.extend(causes);
    } else if cases.len() > 1 {
        lines.push("It takes several cases: look at what happens between one and the next.".into());
    } else if is_about_the_game(trial, failure) && numbers.len() <= LONGEST_LINE {
        lines.push("To see why, and to play it out:".into());
        for command in ["explain", "play"] {
            lines.push(format!(
                "    {} {command} {} {numbers}",
                terminal::coach(),
                trial.referee.name()
            ));
        }
    }
    lines.join("\n") + "\n"
}

/// What goes with any failure of the program.
pub fn remarks(entry: &Entry) -> Vec<String> {
    let warnings = entry.warnings.iter().map(|warning| format!("compiler: {warning}"));
    warnings.chain(entry.caveat.clone()).collect()
}

/// Whether it gave an answer, and that is wrong.
fn is_about_the_game(trial: &Trial, Attempt { outcome, .. }: &Attempt) -> bool {
    let printed = outcome.comparison.differences.first().and_then(|line| line.printed.as_deref());
    let names_a_winner =
        |winners: [&str; 2]| printed.is_some_and(|line| winners.contains(&line.trim()));
    outcome.verdict == Verdict::WrongAnswer && trial.referee.winners().is_none_or(names_a_winner)
}
