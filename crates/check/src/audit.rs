//! Holds a user's oracle to the stored cases, so that wrong rules are not taken for a wrong program.

use std::collections::HashMap;

use anyhow::{Result, bail};
use itertools::Itertools;
use layout::Case;
use layout::text::{counted, excerpt};
use referee::{Budget, Reach, Referee, Solution};

use crate::stored::Held;

const SUDDEN_WINS: &str = "\nIn the rules, whoever cannot move loses. If the statement has a move that wins at \
                           once, see \"Other ways to win\" in crates/coach/RULES.md.";

/// Gives a line that says how much the files confirm, or an error that shows where they do not.
pub fn audit(referee: &Referee, reach: &mut Reach, files: &[Held]) -> Result<String> {
    let (format, oracle) = (reach.format, reach.oracle);
    let all = files.iter().flat_map(|held| &held.cases).collect_vec();
    reach.extend(all.iter().copied())?;
    // The smallest go first, so that no large case takes the budget from them.
    let reached = all.iter().copied().filter(|case| reach.covers(case)).unique();
    let reached = reached.cloned().sorted_by_cached_key(|case| format.size(case)).collect_vec();
    let solutions = oracle.solutions(&reached, &mut { Budget::USUAL })?;
    let solutions: HashMap<Case, Solution> = reached.into_iter().zip(solutions).collect();

    let (name, does, agrees, it_is) = match oracle.is_a_process() || referee.search.is_none() {
        true => (oracle.noun(), "does", "agrees", "that is"),
        false => ("rules", "do", "agree", "they are"),
    };
    let has_a_line_a_case = format.winners.is_some()
        && !format.has_rounds
        && format.printed(0, &Solution::of_text("\n")).lines().count() == 1;
    let mut agreed = 0;
    for Held { file, cases, answer } in files {
        let printed = |(index, case)| Some(format.printed(index, solutions.get(case)?));
        let printed = cases.iter().enumerate().map(printed).collect_vec();
        let known =
            printed.iter().map(|text| Some(text.as_ref()?.lines().map(str::trim_end).collect()));
        let stored = answer.trim_end().lines().map(str::trim_end).collect_vec();
        let typed = |index| format.layout.typed(&cases[index]);
        match agreeing(name, typed, &known.collect_vec(), &stored, has_a_line_a_case) {
            Ok(count) => agreed += count,
            Err(cause) => {
                let searched = cases.iter().filter(|&case| solutions.contains_key(case));
                oracle.test_sharing(&searched.cloned().collect_vec())?;
                let advice = if name == "rules" { SUDDEN_WINS } else { "" };
                bail!("the {name} {does} not fit {}:\n  {cause}{advice}", file.name);
            }
        }
    }
    let agreement = format!("The {name} {agrees} with {}.", counted(agreed, "stored case"));
    Ok(match all.len() - agreed {
        _ if agreed == 0 => {
            format!("No stored case confirms the {name}, so this is only as right as {it_is}.\n")
        }
        0 => format!("{agreement}\n"),
        more => format!("{agreement} The {} does not reach {more} more.\n", oracle.noun()),
    })
}

/// How many cases have the `stored` lines as their `known` answer. It is an error if one has not.
fn agreeing(
    name: &str,
    typed: impl Fn(usize) -> String,
    known: &[Option<Vec<&str>>],
    mut stored: &[&str],
    has_a_line_a_case: bool,
) -> Result<usize> {
    // After an answer of unknown length, there is no telling where the next one starts.
    let mut is_in_step = true;
    for (index, lines) in known.iter().enumerate() {
        let Some(lines) = lines else {
            is_in_step = has_a_line_a_case;
            stored = stored.get(usize::from(has_a_line_a_case)..).unwrap_or_default();
            continue;
        };
        if !is_in_step {
            let later: Option<usize> =
                known[index..].iter().map(|lines| lines.as_ref().map(Vec::len)).sum();
            // The last answers are counted from the end. One between two unknown ones must be somewhere.
            let start = match later {
                Some(later) => Some(stored.len().saturating_sub(later)),
                None => (0..=stored.len()).find(|&start| stored[start..].starts_with(lines)),
            };
            (stored, is_in_step) = (&stored[start.unwrap_or(0)..], later.is_some());
        }
        for line in lines {
            let expected = stored.split_off_first().copied().unwrap_or_default();
            if *line != expected {
                let [case, expected, line] = [&typed(index), expected, line].map(excerpt);
                bail!(
                    "case {}:  {case}\n  stored:  {expected}\n  {:8} {line}",
                    index + 1,
                    format!("{name}:")
                );
            }
        }
    }
    match stored.first().filter(|_| is_in_step) {
        Some(line) => {
            bail!("the stored answer goes on after that of the {name}, with `{}`", excerpt(line))
        }
        None => Ok(known.iter().flatten().count()),
    }
}
