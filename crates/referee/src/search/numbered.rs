//! Any game, from its rules alone: positions as `Debug` shows them, and numbered moves.

use std::fmt::{self, Debug};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use gametheory::search::{Solver, Split};
use itertools::Itertools;

use super::metered::{Metered, grundy};
use super::replaced;
use super::stop::shortened;
use crate::view::text::span;
use crate::view::{Move, Moves, Position, Typed};

/// The most moves that are drawn.
const MOST_LISTED: usize = 24;

/// A position that is solved, with all that can follow it.
pub struct Numbered<G: Split<Part: Debug>, P> {
    solver: Arc<Mutex<Solver<Metered<G>>>>,
    parts: Vec<G::Part>,
    position: fn(&[G::Part]) -> P,
    summary: &'static str,
    value: u64,
    /// Kept, since rules need not list their moves in the same order twice.
    options: Vec<Replacement<G::Part>>,
}

/// A move: the parts that are `left` of the one at `index`.
struct Replacement<Part> {
    index: usize,
    left: Vec<Part>,
    /// The Grundy value of the whole position after it.
    value: u64,
}

impl<G: Split<Part: Debug> + 'static, P: Debug + 'static> Numbered<G, P> {
    pub fn new(
        shared: Arc<Mutex<Solver<Metered<G>>>>,
        parts: Vec<G::Part>,
        position: fn(&[G::Part]) -> P,
        summary: &'static str,
    ) -> Self {
        let mut solver = shared.lock().expect("no search of it has failed");
        let (value, mut options) = (grundy(&mut solver, &parts), Vec::new());
        for (index, part) in parts.iter().enumerate() {
            let others = value ^ grundy(&mut solver, &parts[index..=index]);
            let mut moves = Vec::new();
            solver.rules().splits(part, |left| moves.push(left.to_vec()));
            for left in moves {
                options.push(Replacement {
                    index,
                    value: others ^ grundy(&mut solver, &left),
                    left,
                });
            }
        }
        drop(solver);
        Self { solver: shared, parts, position, summary, value, options }
    }

    fn parts_after(&self, number: usize) -> Vec<G::Part> {
        let Replacement { index, left, .. } = &self.options[number];
        replaced(&self.parts, *index, left)
    }

    fn shown_after(&self, index: usize) -> String {
        shortened(&(self.position)(&self.parts_after(index)))
    }

    fn choose(&self, index: usize) -> Move {
        let (solver, parts) = (Arc::clone(&self.solver), self.parts_after(index));
        let next = Self::new(solver, parts, self.position, self.summary);
        Move::new(format!("choose {}", index + 1), next)
    }

    fn values(&self) -> impl Iterator<Item = u64> {
        self.options.iter().map(|option| option.value)
    }
}

impl<G: Split<Part: Debug>, P: Debug> fmt::Display for Numbered<G, P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&shortened(&(self.position)(&self.parts)))
    }
}

impl<G: Split<Part: Debug> + 'static, P: Debug + 'static> Position for Numbered<G, P> {
    fn summary(&self) -> String {
        format!("{} Each move is shown with the position that it leaves.", self.summary)
    }

    fn draw(&self) -> String {
        let count = self.options.len();
        let mut lines = vec![format!("  {self}")];
        for index in 0..count.min(MOST_LISTED) {
            lines.push(format!("  {:4} -> {}", index + 1, self.shown_after(index)));
        }
        if count > MOST_LISTED {
            let last = self.shown_after(count - 1);
            lines.push(format!("     ...\n  {count:4} -> {last}, or type `leave {last}`"));
        }
        lines.join("\n")
    }

    fn reason(&self) -> String {
        let values = self.values().sorted().dedup().collect_vec();
        let shown = match values[..] {
            [a, b, c, .., last] if values.len() > 12 => format!("{a}, {b}, {c}, ..., {last}"),
            _ => values.iter().join(", "),
        };
        format!(
            "Its Grundy value is the mex of the values one move away, and only 0 loses.\n\n  \
             mex {{{shown}}} = {}",
            self.value
        )
    }

    fn winning_moves(&self) -> Moves<'_> {
        let indexes = self.values().positions(|value| value == 0);
        Box::new(indexes.map(|index| self.choose(index)))
    }

    fn winning_count(&self) -> u64 {
        self.values().filter(|&value| value == 0).count() as u64
    }

    /// A large value has many moves below it.
    fn stalling_move(&self) -> Option<Move> {
        let index = self.values().position_max()?;
        Some(self.choose(index))
    }

    fn prompt(&self) -> String {
        format!("choose {}", span(1, self.options.len() as u64))
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let count = self.options.len();
        if let Some(wanted) = typed.line.to_lowercase().strip_prefix("leave ") {
            let is_wanted = |&index: &usize| bare(&self.shown_after(index)) == bare(wanted);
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
