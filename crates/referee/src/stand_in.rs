//! Lets a library have a `rules.rs` as a module, and call its `main` to get the problem.
//!
//! The library calls itself `coach`, and imports these two names at its root. The real `coach`
//! depends on such a library, and its `run` would carry out a command.

use crate::Problem;

pub mod prelude {
    pub use crate::prelude::*;

    pub type ExitCode = crate::Problem;
}

pub fn run(problem: impl Into<Problem>) -> Problem {
    problem.into()
}
