//! Tables, drawings, explanations, and the turns of a game. It knows no terminal.
//!
//! A problem's rules are enough for those: its layout then draws the position, and the search gives
//! the reason. A [`Style`] can replace each with something in the game's own words.

#![allow(missing_docs, reason = "it serves `coach` alone")]

pub mod board;
mod explanation;
mod opening;
pub mod picture;
mod reason;
mod searched;
mod session;
mod style;
mod table;
#[cfg(test)]
mod tests;
pub mod text;
mod typed;
mod view;

pub use explanation::{Explanation, explain};
pub use opening::{openings, practice_case, read_case, refusal};
pub use reason::{Reason, xor_columns};
pub use session::Session;
pub use style::{Draw, Opener, Style, Subject, Table};
pub use table::{TableRequest, table};
pub use typed::{NotAMove, Typed};
pub use view::{Move, Moves, View};
