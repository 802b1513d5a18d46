//! How a problem is tabulated, explained and played.
//!
//! Its rules are enough for that: see [`numbered`]. A game of the course may have a hand-made
//! [`Presentation`] instead, in a file of its own. There the reasons and moves come from the closed
//! forms, so that they are there at once for any position. [`case`] chooses between the two, and
//! [`picture`], [`text`] and [`typed`] are what all share.

pub mod case;
pub mod family;
mod numbered;
pub mod picture;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod text;
pub mod typed;

mod bash;
mod board;
mod calendar;
mod fibonacci;
mod multiplication;
mod nim;
mod subtraction;
mod wythoff;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use anyhow::Result;
use referee::Referee;

use picture::Picture;
use typed::Typed;

const ALL: &[&[Presentation]] = &[
    bash::PRESENTATIONS,
    board::PRESENTATIONS,
    calendar::PRESENTATIONS,
    fibonacci::PRESENTATIONS,
    multiplication::PRESENTATIONS,
    nim::PRESENTATIONS,
    subtraction::PRESENTATIONS,
    wythoff::PRESENTATIONS,
];

/// A hand-made way to show some problems.
pub struct Presentation {
    problems: &'static [&'static str],
    open: Opener,
    /// Where each number of a case to practise on lies.
    practice: &'static [RangeInclusive<u64>],
    pub table: Table,
    /// What the judge prints for numbers outside the limits, if it has words for that.
    refusal: Option<&'static str>,
    /// What may stand between a case's numbers in place of spaces.
    separator: Option<char>,
}

/// The opening position of a case that has the right count of numbers, or why it has none.
type Opener = fn(&[u64]) -> Result<Rc<dyn Position>>;

pub struct Table {
    pub usual_size: u64,
    /// Those that a search fills in a few seconds.
    pub sizes: RangeInclusive<u64>,
    pub draw: Draw,
    /// Whether its lesson comes after Grundy values are taught.
    pub shows_values: bool,
}

impl Table {
    const fn new(usual_size: u64, sizes: RangeInclusive<u64>, draw: Draw) -> Self {
        Self { usual_size, sizes, draw, shows_values: false }
    }
}

/// Draws a table, by search.
pub enum Draw {
    BySize(fn(u64) -> Picture),
    BySizeAndTake(fn(u64, u64) -> Picture),
}

impl Presentation {
    const fn new(
        problems: &'static [&'static str],
        open: Opener,
        practice: &'static [RangeInclusive<u64>],
        table: Table,
    ) -> Self {
        Self { problems, open, practice, table, refusal: None, separator: None }
    }

    pub fn of(referee: &Referee) -> Option<&'static Self> {
        ALL.iter().copied().flatten().find(|each| each.problems.contains(&referee.game()))
    }
}

/// A game at one moment. It displays as a few words, such as `23 stones`.
pub trait Position: Display {
    /// The rules, in a sentence or two.
    fn rules(&self) -> String;

    /// The position in indented lines, with all that a player needs to choose a move.
    fn draw(&self) -> String;

    /// Why it wins or loses, worked on its own numbers. Not asked once the game is over.
    fn reason(&self) -> String;

    /// Every move that wins.
    fn winning_moves(&self) -> Moves<'_>;

    /// A move that leaves room for mistakes, or `None` once the game is over.
    fn stalling_move(&self) -> Option<Move>;

    /// What to type, in a few words.
    fn prompt(&self) -> String;

    /// The move that was typed, or why it is none.
    fn read_move(&self, typed: &Typed) -> Result<Move>;

    /// How many moves win.
    fn winning_count(&self) -> u64 {
        self.winning_moves().count() as u64
    }

    /// The judge's answer, if it can be too long to show as it is.
    fn short_answer(&self) -> Option<String> {
        None
    }

    /// Whether the player to move wins.
    fn wins(&self) -> bool {
        self.winning_moves().next().is_some()
    }

    /// The move that `play` answers with.
    fn best_move(&self) -> Option<Move> {
        self.winning_moves().next().or_else(|| self.stalling_move())
    }

    fn is_over(&self) -> bool {
        self.stalling_move().is_none()
    }
}

/// Moves, made on demand because a race can have billions.
pub type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

/// A legal move.
pub struct Move {
    /// Words that can follow "I" or "You", and that can be typed to make this move.
    pub name: String,
    pub next: Rc<dyn Position>,
}

impl Move {
    fn new(name: String, next: impl Position + 'static) -> Self {
        Self { name, next: Rc::new(next) }
    }
}
