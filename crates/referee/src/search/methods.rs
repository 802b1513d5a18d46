//! The three ways to search: by Grundy values, backward from the end, and by scores.

use std::fmt::Debug;

use gametheory::search::{Backward, Game, Scored, Scorer, Solver, Split};

use super::metered::{self, Kept, Metered};
use crate::stop::{self, Stop, shortened};
use crate::worth::{Aim, Prospect, Worth};

/// Is told of each move: its points if the game has any, and the parts that it leaves.
pub type Leave<'a, Part> = &'a mut dyn FnMut(Option<i64>, &[Part]);

/// Rules with their search. A position is parts side by side, but only with Grundy values can it have
/// more than one.
pub trait Method<Part>: Send {
    fn worth(&mut self, parts: &[Part]) -> Worth;

    /// Lists the moves with no search.
    fn list(&self, part: &Part, leave: Leave<Part>);

    /// The memory that it holds, if another case with the same rules can use what it has solved.
    fn reusable_bytes(&self) -> Option<usize> {
        None
    }
}

/// What the players want under rules of the type `G`, and how a search of those starts.
pub struct Way<G, Part> {
    pub aim: Aim,
    pub start: fn(G) -> Box<dyn Method<Part>>,
}

pub fn by_grundy<G: Split<Part: Debug + Send> + Send + 'static>() -> Way<G, G::Part> {
    Way { aim: Aim::Win(G::convention_of_part()), start: |rules| Box::new(metered::solver(rules)) }
}

impl<G: Split<Part: Debug + Send> + Send> Method<G::Part> for Solver<Metered<G>> {
    fn worth(&mut self, parts: &[G::Part]) -> Worth {
        let worth = Worth::of_grundy(metered::grundy(self, parts));
        if G::convention_of_part().is_partisan { Worth::of(worth.prospect) } else { worth }
    }

    fn list(&self, part: &G::Part, leave: Leave<G::Part>) {
        self.rules().rules.splits(part, |left| leave(None, left));
    }

    fn reusable_bytes(&self) -> Option<usize> {
        Some(self.rules().bytes.get())
    }
}

struct WithDraws<G: Game> {
    game: Kept<G>,
    solved: Backward<G::Position>,
}

pub fn with_draws<G: Game<Position: Debug + Send> + Send + 'static>() -> Way<G, G::Position> {
    let start = |rules| {
        let game = Kept::new(rules);
        Box::new(WithDraws { solved: Backward::solve(&game, &[]), game }) as _
    };
    Way { aim: Aim::WinOrDraw, start }
}

impl<G: Game<Position: Debug + Send> + Send> Method<G::Position> for WithDraws<G> {
    fn worth(&mut self, parts: &[G::Position]) -> Worth {
        self.solved.extend(&self.game, parts);
        let (outcome, length) = (self.solved.outcome(&parts[0]), self.solved.length(&parts[0]));
        Worth { length, ..Worth::of(outcome.into()) }
    }

    fn list(&self, part: &G::Position, leave: Leave<G::Position>) {
        self.game.rules.splits(part, |left| leave(None, left));
    }
}

pub fn by_scores<G: Scored<Position: Debug + Send> + Send + 'static>() -> Way<G, G::Position> {
    let aim = Aim::Points { for_the_lead: G::PLAYS_FOR_THE_LEAD };
    Way { aim, start: |rules| Box::new(Scorer::new(Kept::new(rules))) }
}

impl<G: Scored<Position: Debug + Send> + Send> Method<G::Position> for Scorer<Kept<G>> {
    fn worth(&mut self, parts: &[G::Position]) -> Worth {
        let Ok((ours, theirs)) = self.scores(&parts[0]) else {
            stop::now(Stop::Broken(format!(
                "the rules have a cycle: a position after {} can come back, and a game for points must end",
                shortened(&parts[0])
            )))
        };
        Worth::of(Prospect::Scores(ours, theirs))
    }

    fn list(&self, part: &G::Position, leave: Leave<G::Position>) {
        for (points, next) in self.rules().rules.moves(part) {
            leave(Some(points), &[next]);
        }
    }
}
