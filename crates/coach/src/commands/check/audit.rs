//! Holds a user's rules to the stored cases, so that wrong rules are not taken for a wrong program.

use std::slice;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use referee::view::text::excerpt;
use referee::{Budget, Case, Reach, Referee};
use runner::terminal::counted;

use super::stored::Held;

/// Gives a line that says how much the files confirm, or an error that shows where they do not.
pub fn hold_rules(referee: &Referee, reach: Option<Reach>, files: &[Held]) -> Result<String> {
    let mut audit = Audit { referee, reach, near: Budget::USUAL, far: Budget::USUAL };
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

struct Audit<'a> {
    referee: &'a Referee,
    reach: Option<Reach>,
    /// The cases within the search's reach have their own budget, so that no larger one takes it.
    near: Budget,
    far: Budget,
}

impl Audit<'_> {
    /// How many of a file's cases the rules reach. It is an error if they answer one otherwise.
    fn agreeing(&mut self, cases: &[Case], answer: &str) -> Result<usize> {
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
                    excerpt(&case.iter().join(" ")),
                    excerpt(expected),
                    excerpt(line)
                );
            }
            agreed += 1;
        }
        if let Some(line) = stored.next() {
            bail!("the stored answer goes on after theirs, with `{}`", excerpt(line));
        }
        Ok(agreed)
    }

    fn search(&mut self, case: &Case) -> Result<Option<Vec<String>>> {
        let referee = self.referee;
        let is_near = referee.reaches(self.reach, case);
        let budget = if is_near { &mut self.near } else { &mut self.far };
        if !referee.allows(case) || !is_near && !referee.can_approach(case, budget)? {
            return Ok(None);
        }
        Ok(referee.answers(slice::from_ref(case), budget)?.pop())
    }
}
