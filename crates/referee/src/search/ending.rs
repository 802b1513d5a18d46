//! Who wins when a player has no move.

use std::any;

use gametheory::search::Play;

#[derive(PartialEq)]
pub enum Ending {
    Normal,
    Misere,
    /// A `Sum` or `Parts` around `Misere`, which is always a slip.
    MisereParts,
}

impl Ending {
    /// Rules have no way to say how they end, but the name of a position's type shows it.
    pub fn of<Position>() -> Self {
        let name = any::type_name::<Position>();
        let starts_like = |other: &str| name.starts_with(other.trim_end_matches(['(', ')', '>']));
        if starts_like(any::type_name::<Play<()>>()) {
            Self::Misere
        } else if starts_like(any::type_name::<Vec<Play<()>>>()) {
            Self::MisereParts
        } else {
            Self::Normal
        }
    }

    pub fn in_words(&self) -> &'static str {
        match self {
            Self::Normal => "Whoever cannot move loses.",
            _ => {
                "Whoever makes the last move loses: a player who is left with none claims the win."
            }
        }
    }
}
