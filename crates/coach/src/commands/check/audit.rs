//! Holds a user's rules to the stored cases, so that wrong rules are not taken for a wrong program.

use std::slice;
use std::time::Instant;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use referee::{Case, Reach, Referee};
use runner::terminal::counted;

use super::stored::Held;
use super::trial::SEARCH_TIME;
use crate::games::typed::shown;
use crate::search;

/// A stored case is worth a search if its numbers are within so many times the usual reach.
const STRETCH: u64 = 16;

/// Gives a line that says how much the files confirm, or an error that shows where they do not.
pub fn hold_rules(
    referee: &'static Referee,
    reach: Option<Reach>,
    files: &[Held],
) -> Result<String> {
    let largest = reach.map_or(u64::MAX, |reach| reach.number.max(1).saturating_mul(STRETCH));
    let audit = Audit { referee, largest, ends: Instant::now() + search::TIME };
    let (mut agreed, mut all) = (0, 0);
    for Held { file, input, answer } in files {
        let blame = |cause| {
            anyhow!("the rules do not fit {}, so no program was judged:\n  {cause}", file.name)
        };
        let cases = referee.parse(input).map_err(blame)?;
        agreed += audit.agreeing(&cases, answer).map_err(|cause| blame(cause.to_string()))?;
        all += cases.len();
    }
    Ok(match agreed {
        0 => {
            "No stored case confirms the rules, so this is only as right as they are.\n".to_owned()
        }
        _ => format!("The rules agree with {agreed} of {}.\n", counted(all, "stored case")),
    })
}

struct Audit {
    referee: &'static Referee,
    largest: u64,
    ends: Instant,
}

impl Audit {
    /// How many of a file's cases the rules reach. It is an error if they answer one otherwise.
    fn agreeing(&self, cases: &[Case], answer: &str) -> Result<usize> {
        let mut stored = answer.trim_end().lines().map(str::trim_end);
        let has_a_line_a_case =
            self.referee.winners().is_some() && stored.clone().count() == cases.len();
        let mut agreed = 0;
        for (number, case) in (1..).zip(cases) {
            let Some(lines) = self.search(case)? else {
                // Otherwise there is no telling where the next answer starts.
                if !has_a_line_a_case {
                    return Ok(agreed);
                }
                stored.next();
                continue;
            };
            for line in lines.iter().flat_map(|line| line.split('\n')) {
                let expected = stored.next().unwrap_or_default();
                ensure!(
                    line.trim_end() == expected,
                    "case {number}:  {}\n  stored:  {}\n  rules:   {}",
                    shown(&case.iter().join(" ")),
                    shown(expected),
                    shown(line)
                );
            }
            agreed += 1;
        }
        if let Some(line) = stored.next() {
            bail!("the stored answer goes on after theirs, with `{}`", shown(line));
        }
        Ok(agreed)
    }

    fn search(&self, case: &Case) -> Result<Option<Vec<String>>> {
        let is_near = case.iter().all(|&number| number <= self.largest);
        if !is_near || !self.referee.allows(case) || Instant::now() > self.ends {
            return Ok(None);
        }
        Ok(self.referee.answers(slice::from_ref(case), SEARCH_TIME)?.pop())
    }
}
