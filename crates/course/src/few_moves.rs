//! The view of a game that has so few moves that a player picks one by its name, or by the
//! numbers of the position that it leaves.

use std::fmt::Display;

use anyhow::{Context, Result};
use show::text::choices;
use show::{Move, Moves, Reason, Typed, View};

/// A position. It displays as a few words.
pub trait FewMoves: Display + Sized + 'static {
    /// The words that start each move's name.
    const VERB: &str;
    /// What may be typed in their place, as a pattern for [`Typed::is`].
    const VERBS: &str;
    /// The last word of a name, and a pattern for what may be typed in its place.
    const SPELLINGS: &[(&str, &str)] = &[];

    /// The rules, in a sentence or two.
    fn summary(&self) -> String;

    /// Each legal move, as the last word of its name and the position that it leaves.
    fn moves(&self) -> Vec<(String, Self)>;

    /// For the player to move.
    fn wins(&self) -> bool;

    fn reason(&self) -> Reason;

    fn draw(&self) -> String {
        format!("  {self}")
    }
}

pub struct Picked<P>(pub P);

fn make<P: FewMoves>((word, next): (String, P)) -> Move {
    Move::new(format!("{} {word}", P::VERB), Picked(next))
}

impl<P: FewMoves> View for Picked<P> {
    fn summary(&self) -> String {
        self.0.summary()
    }

    fn reason(&self) -> Reason {
        self.0.reason()
    }

    fn right_moves(&self) -> Moves<'_> {
        Box::new(self.0.moves().into_iter().filter(|(_, next)| !next.wins()).map(make))
    }

    fn stalling_move(&self) -> Option<Move> {
        self.0.moves().into_iter().next().map(make)
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let numbers = typed.numbers()?;
        let is_meant = |(word, next): &(String, P)| {
            let others = P::SPELLINGS.iter().filter(|it| it.0 == word).map(|it| it.1);
            let mut spellings = others.chain([&word[..]]);
            spellings.any(|spelling| typed.is(&format!("{} {spelling}", P::VERBS)))
                || Typed::new(&next.to_string()).numbers().is_ok_and(|it| it == numbers)
        };
        let named = self.0.moves().into_iter().find(is_meant).map(make);
        named.with_context(|| format!("You can only {} {}.", P::VERB, self.prompt()))
    }

    fn words(&self) -> String {
        self.0.to_string()
    }

    fn draw(&self) -> String {
        self.0.draw()
    }

    fn prompt(&self) -> String {
        choices(self.0.moves().into_iter().map(|(word, _)| word))
    }
}
