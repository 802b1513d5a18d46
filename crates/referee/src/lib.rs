//! What a problem is. Makes its cases, and answers them from the rules of the game.
//!
//! A [`Statement`] and rules make a [`Problem`], and a [`Referee`] puts that to work. It never
//! calls a closed form of `gametheory`, so it can judge the programs that do.
//!
//! ```
//! let referee = referee::find("hdu1846").unwrap();
//! let cases = [vec![23, 2], vec![4, 3]];
//! assert_eq!(referee.input(&cases), "2\n23 2\n4 3\n");
//! assert_eq!(referee.output(&cases).unwrap(), "first\nsecond\n");
//! ```

mod answers;
pub mod budget;
mod cases;
mod format;
mod games;
mod problem;
mod search;
pub mod shapes;
mod statement;
mod stored;

use std::sync::{LazyLock, Mutex};

pub use answers::Reach;
pub use problem::{Problem, UsualTable};
pub use search::{Searched, Solved};
pub use statement::{Answer, Framing, Statement};

/// One case's numbers, in the statement's order. For [`Heaps`](shapes::Heaps), just the heaps.
pub type Case = Vec<u64>;

/// Makes and answers the cases of one problem, and keeps the positions that it has solved.
pub struct Referee {
    /// The name of the problem's crate, or its judge's name and number.
    pub name: &'static str,
    problem: Problem,
    /// Searches take turns, so that each finds what the one before has solved.
    turn: Mutex<()>,
}

impl Referee {
    /// It lasts as long as the program, because a search that runs away may do so too.
    pub fn new(name: &str, problem: Problem) -> &'static Self {
        Box::leak(Box::new(Self { name: name.to_owned().leak(), problem, turn: Mutex::new(()) }))
    }

    /// The course's problem that this one restates for another judge, or else its own name.
    pub fn game(&self) -> &'static str {
        self.problem.restates.unwrap_or(self.name)
    }

    /// The rules in a sentence.
    pub fn summary(&self) -> Option<&'static str> {
        self.problem.summary
    }

    /// The cases that show its pattern best.
    pub fn usual_table(&self) -> Option<UsualTable> {
        self.problem.usual_table
    }
}

/// The referees of the course's problems, and of the same games on other judges.
pub fn all() -> &'static [&'static Referee] {
    static ALL: LazyLock<Vec<&Referee>> = LazyLock::new(|| {
        let problems = games::ALL.iter().flat_map(|problems| problems());
        problems.map(|(name, problem)| Referee::new(name, problem)).collect()
    });
    &ALL
}

/// The referees of the course's problems.
pub fn course() -> &'static [&'static Referee] {
    static COURSE: LazyLock<Vec<&Referee>> =
        LazyLock::new(|| all().iter().copied().filter(|each| each.game() == each.name).collect());
    &COURSE
}

/// The one of [`all`] that has that name.
pub fn find(name: &str) -> Option<&'static Referee> {
    all().iter().copied().find(|referee| referee.name == name)
}
