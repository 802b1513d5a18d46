//! Any game, from its rules alone: positions as `Debug` shows them, and numbered moves.

use std::fmt;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use referee::{Referee, Solved};

use super::text::span;
use super::typed::Typed;
use super::{Move, Moves, Position};
use crate::search;

/// The most moves that are drawn.
const MOST_LISTED: usize = 24;

pub fn openings(referee: &'static Referee, case: &[u64]) -> Result<Vec<Rc<dyn Position>>> {
    let solved = referee.solve(case, search::TIME).map_err(|stop| search::refusal("case", stop))?;
    Ok(solved.into_iter().map(|solved| Rc::new(Numbered(solved, referee)) as _).collect())
}

struct Numbered(Box<dyn Solved>, &'static Referee);

impl Numbered {
    fn choose(&self, index: usize) -> Move {
        Move::new(format!("choose {}", index + 1), Self(self.0.after(index), self.1))
    }
}

impl fmt::Display for Numbered {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Position for Numbered {
    fn rules(&self) -> String {
        let rules = self.1.summary().unwrap_or("Whoever cannot move loses.");
        format!("{rules} Each move is shown with the position that it leaves.")
    }

    fn draw(&self) -> String {
        let count = self.0.options().len();
        let mut lines = vec![format!("  {self}")];
        for index in 0..count.min(MOST_LISTED) {
            lines.push(format!("  {:4} -> {}", index + 1, self.0.after(index)));
        }
        if count > MOST_LISTED {
            let last = self.0.after(count - 1);
            lines.push(format!("     ...\n  {count:4} -> {last}, or type `leave {last}`"));
        }
        lines.join("\n")
    }

    fn reason(&self) -> String {
        let values = self.0.options().into_iter().sorted().dedup().collect_vec();
        let shown = match values[..] {
            [a, b, c, .., last] if values.len() > 12 => format!("{a}, {b}, {c}, ..., {last}"),
            _ => values.iter().join(", "),
        };
        format!(
            "Its Grundy value is the mex of the values one move away, and only 0 loses.\n\n  \
             mex {{{shown}}} = {}",
            self.0.grundy()
        )
    }

    fn winning_moves(&self) -> Moves<'_> {
        let indexes = self.0.options().into_iter().positions(|value| value == 0);
        Box::new(indexes.map(|index| self.choose(index)))
    }

    fn winning_count(&self) -> u64 {
        self.0.options().into_iter().filter(|&value| value == 0).count() as u64
    }

    /// A large value has many moves below it.
    fn stalling_move(&self) -> Option<Move> {
        let index = self.0.options().into_iter().position_max()?;
        Some(self.choose(index))
    }

    fn prompt(&self) -> String {
        format!("choose {}", span(1, self.0.options().len() as u64))
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let count = self.0.options().len();
        if let Some(wanted) = typed.line.to_lowercase().strip_prefix("leave ") {
            let is_wanted = |&index: &usize| bare(&self.0.after(index).to_string()) == bare(wanted);
            let index = (0..count).find(is_wanted).context("No move leaves that position.")?;
            return Ok(self.choose(index));
        }
        let [number] = typed.numbers("choose|move? #")?;
        let numbers = 1..=count as u64;
        ensure!(
            numbers.contains(&number),
            "There is no move {number}, only {}.",
            span(1, count as u64)
        );
        Ok(self.choose(number as usize - 1))
    }
}

/// A position's words, without the brackets and commas that nobody wants to type.
fn bare(position: &str) -> String {
    position.to_lowercase().replace(['(', ')', '[', ']', ','], " ").split_whitespace().join(" ")
}

#[test]
fn moves_follow_the_rules_by_number_and_by_what_they_leave() {
    use gametheory::search::Game;
    use gametheory::wythoff::Rules;

    use super::testing::hold_position_to_rules;

    let opening = || openings(referee::find("wythoff-game").unwrap(), &[7, 9]).unwrap().remove(0);
    hold_position_to_rules(opening(), Rules, (7, 9), |from, to| {
        (Rules.moves(from).iter().position(|next| next == to).unwrap() + 1).to_string()
    });
    hold_position_to_rules(opening(), Rules, (7, 9), |_, to| format!("Leave {} {}", to.0, to.1));
}
