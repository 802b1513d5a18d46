//! A layout, rules and an answer make a problem. This answers its cases, and never by a closed form
//! of `gametheory`, so that it can judge the programs that use those.
//!
//! ```
//! use gametheory::bash::Rules;
//! use layout::{Framing::Counted, layout};
//! use referee::{Answer::Winner, Statement};
//!
//! let statement = Statement::new(layout! { stones: 1..=99 }, Counted, Winner("A", "B"));
//! let referee = statement.rules(|case| (Rules { max_take: 3 }, case.stones)).named("mine");
//! let cases = referee.format.parse("2 23 4").unwrap();
//! assert_eq!(referee.output(&cases).unwrap(), "A\nB\n");
//! ```

#![allow(missing_docs, reason = "what a `rules.rs` can name has docs, and the rest serves `coach`")]

mod answer;
mod budget;
pub mod cases;
mod format;
mod oracle;
mod problem;
mod reach;
mod referee;
mod search;
pub mod stand_in;
mod statement;
mod stop;
pub mod two_checks;
mod watch;
mod worth;

pub use answer::Answer;
pub use budget::Budget;
pub use format::{Format, Numbering, Quirks};
pub use oracle::Oracle;
pub use problem::Problem;
pub use reach::{Frontier, Reach};
pub use referee::Referee;
pub use search::{Position, Printed, Search, Step, searched};
pub use statement::Statement;
pub use stop::{Stop, catching, shortened};
pub use watch::watching;
pub use worth::{Aim, Prospect, Solution, Worth};

/// The names of `coach::prelude`, but for `ExitCode`.
pub mod prelude {
    pub use gametheory::search::{Game, Misere, Outcome, Parts, Play, Scored, Split, Sum};
    pub use gametheory::search::{Partisan, Player, Turn, Turns};
    pub use layout::Framing::{self, Counted, OneCase, ToEnd, UntilZeros};
    pub use layout::{Custom, Graph, Heaps, Input, Numbers, Tokens, Tree, layout};

    pub use crate::Answer::{self, Moves, Outcomes, Results, Scores, Winner, WinnerOrDraw};
    pub use crate::{Problem, Statement};
}
