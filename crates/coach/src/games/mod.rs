//! How each of the eight games is tabulated, explained and played: one file a game.
//!
//! Tables come from the rules, by search. Reasons and moves come from the closed forms, so that
//! they are there at once for any position. [`setup`] says which game a problem is, and [`case`]
//! reads its numbers. [`picture`], [`text`] and [`typed`] are what the games share.

mod bash;
mod board;
mod calendar;
pub mod case;
mod fibonacci;
mod multiplication;
mod nim;
pub mod picture;
#[cfg(test)]
pub mod searched_games;
pub mod setup;
mod subtraction;
#[cfg(test)]
mod tests;
pub mod text;
pub mod typed;
mod wythoff;

use std::fmt::Display;
use std::rc::Rc;

use anyhow::Result;

use typed::Typed;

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

    /// Whether the player to move wins.
    fn wins(&self) -> bool {
        self.winning_moves().next().is_some()
    }

    fn is_over(&self) -> bool {
        self.stalling_move().is_none()
    }
}

/// Moves, made on demand because a race can have billions. Its `size_hint` is their number.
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
