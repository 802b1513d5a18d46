//! Each problem's format and limits. Makes cases, and answers them from the rules of the game.
//!
//! The referee never calls a closed form of `gametheory`, so it can judge the programs that do.
//!
//! ```
//! let problem = referee::find("hdu1846").unwrap();
//! let cases = [vec![23, 2], vec![4, 3]];
//! assert_eq!(problem.input(&cases), "2\n23 2\n4 3\n");
//! assert_eq!(problem.answers(&cases), ["first", "second"]);
//! ```

mod edges;
mod format;
mod formulas;
mod problems;
mod random;
mod search;
mod small;
mod stored;

use std::ops::RangeInclusive;

pub use problems::PROBLEMS;

/// One case's numbers, in the statement's order. For the Nims, just the heaps.
pub type Case = Vec<u64>;

/// What a statement says.
#[derive(Debug)]
pub struct Problem {
    /// The name of its crate.
    pub name: &'static str,
    /// What is played.
    pub game: Game,
    /// What a case holds.
    pub shape: Shape,
    /// How the cases end.
    pub framing: Framing,
    /// What is printed for a case.
    pub answer: Answer,
    /// What is printed instead for a case outside the limits, where the statement asks for that.
    pub refusal: Option<&'static str>,
    /// The most cases in one run, where the statement gives a limit.
    pub most_cases: Option<usize>,
    /// Tutorials give this game one case a run, so a right program may stop after the first.
    pub one_case_a_run: bool,
}

/// A game, and what a case's numbers mean in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// The heap and the largest take.
    Bash,
    /// The Bash game counted upward: the target and the largest raise.
    Race,
    /// One heap or more.
    Subtraction(Takes),
    /// Rows and columns.
    Board,
    /// Year, month and day.
    Calendar,
    /// The target.
    Multiplication,
    /// The heaps.
    Nim,
    /// The two heaps.
    Wythoff,
    /// The heap at the opening.
    Fibonacci,
}

/// The takes of a subtraction game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// These, ascending.
    Only(&'static [u64]),
    /// 1, 2, 4, 8, ...
    PowersOfTwo,
    /// 1, 2, 3, 5, 8, ...
    Fibonacci,
}

impl Takes {
    /// All that fit `u64`, ascending.
    pub fn list(self) -> Vec<u64> {
        match self {
            Takes::Only(takes) => takes.to_vec(),
            Takes::PowersOfTwo => (0..64).map(|power| 1 << power).collect(),
            Takes::Fibonacci => formulas::FIBONACCI.to_vec(),
        }
    }
}

/// The numbers of a case, and their limits.
#[derive(Debug)]
pub enum Shape {
    /// So many numbers, each with a name and a range.
    Fixed(&'static [(&'static str, RangeInclusive<u64>)]),
    /// A count, and that many heaps.
    Heaps {
        /// How many there may be.
        count: RangeInclusive<u64>,
        /// How large each may be.
        size: RangeInclusive<u64>,
    },
}

/// How an input marks the end of its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// It just ends.
    ToEnd,
    /// It opens with their number.
    Counted,
    /// It closes with a case of zeros, or with a count of no heaps.
    UntilZeros,
}

/// What a problem asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The first text if the first player wins, or else the second.
    Winner(&'static str, &'static str),
    /// Every winning first raise of a [`Game::Race`], ascending, or `none`.
    WinningRaises,
    /// The number of winning first moves of [`Game::Nim`].
    WinningMoveCount,
}

/// The problem of that name, if it has a referee.
pub fn find(name: &str) -> Option<&'static Problem> {
    PROBLEMS.iter().find(|problem| problem.name == name)
}
