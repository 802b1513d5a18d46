//! A game at one moment, as it is drawn, explained and played.

use std::fmt;
use std::rc::Rc;

use anyhow::Result;
use referee::Prospect;

use crate::reason::Reason;
use crate::typed::Typed;

pub trait View {
    /// The rules, in a sentence or two.
    fn summary(&self) -> String;

    /// Why it wins or loses, worked on its own numbers. Not asked once the game is over.
    fn reason(&self) -> Reason;

    /// Every move that keeps the prospect, unless that is a loss. The first is as good as any.
    fn right_moves(&self) -> Moves<'_>;

    /// A move that leaves room for mistakes, or `None` once the game is over.
    fn stalling_move(&self) -> Option<Move>;

    /// The move that was typed, or why it is none.
    fn read_move(&self, typed: &Typed) -> Result<Move>;

    /// A few words, such as `23 stones`.
    fn words(&self) -> String;

    /// Indented lines, with all that a player needs to choose a move.
    fn draw(&self) -> String;

    /// What to type, in a few words.
    fn prompt(&self) -> String;

    fn right_count(&self) -> u64 {
        self.right_moves().count() as u64
    }

    /// False if more moves may be right than it knows of.
    fn knows_every_right_move(&self) -> bool {
        true
    }

    /// The judge's answer, if it can be too long to show as it is.
    fn short_answer(&self) -> Option<String> {
        None
    }

    /// For the player to move.
    fn prospect(&self) -> Prospect {
        Prospect::of_win(self.right_moves().next().is_some())
    }

    /// Whether a move can give something away. It is only asked in a game for points.
    fn has_a_wrong_move(&self) -> bool {
        true
    }

    fn wins(&self) -> bool {
        self.prospect() == Prospect::Win
    }

    /// The move that `play` answers with.
    fn best_move(&self) -> Option<Move> {
        self.right_moves().next().or_else(|| self.stalling_move())
    }

    fn is_over(&self) -> bool {
        self.stalling_move().is_none()
    }
}

impl fmt::Display for dyn View + '_ {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words())
    }
}

/// Moves, made on demand because a race can have billions.
pub type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

/// A legal move.
pub struct Move {
    /// Words that can follow "I" or "You", and that can be typed to make this move.
    pub name: String,
    pub next: Rc<dyn View>,
    /// What it gives its player, in a game for points.
    pub points: Option<i64>,
}

impl Move {
    pub fn new(name: String, next: impl View + 'static) -> Self {
        Self { name, next: Rc::new(next), points: None }
    }
}
