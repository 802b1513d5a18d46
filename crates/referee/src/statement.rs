//! What a statement says of input and output, and the ways to give it rules.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use gametheory::search::{Game, Scored, Split};
use layout::{Declared, Framing, Shape};

use crate::answer::Answer;
use crate::oracle::Function;
use crate::problem::Problem;
use crate::referee::Referee;
use crate::search::methods::{Way, by_grundy, by_scores, with_draws};
use crate::search::{self, Rules, Search, Wording};

/// A problem's input and output. With rules it becomes a [`Problem`].
pub struct Statement<S: Shape, P> {
    shape: S,
    framing: Framing,
    answer: Answer<S::Value, P>,
    position_words: Option<fn(&P) -> String>,
    move_words: Option<fn(&P, &P) -> String>,
}

/// How many games a case holds, and whether each is a sum.
#[derive(Clone, Copy)]
struct Holds {
    has_rounds: bool,
    has_parts: bool,
}

const ONE_GAME: Holds = Holds { has_rounds: false, has_parts: false };
const GAMES: Holds = Holds { has_rounds: true, has_parts: false };
const ONE_SUM: Holds = Holds { has_rounds: false, has_parts: true };
const SUMS: Holds = Holds { has_rounds: true, has_parts: true };

impl<S: Shape + 'static, P: Debug + 'static> Statement<S, P> {
    /// What a case holds, how the cases end, and what is printed for each.
    pub fn new(shape: S, framing: Framing, answer: Answer<S::Value, P>) -> Self {
        Self { shape, framing, answer, position_words: None, move_words: None }
    }

    /// Gives your own words for a position, for `explain` and `play` to show.
    pub fn shown_as(self, words: fn(&P) -> String) -> Self {
        Self { position_words: Some(words), ..self }
    }

    /// Gives your own words for the move from one position to another. A player types them too.
    pub fn moves_named(self, words: fn(&P, &P) -> String) -> Self {
        Self { move_words: Some(words), ..self }
    }

    /// A case is one game: `open` gives its rules and its opening position.
    pub fn rules<G>(
        self,
        open: impl Fn(S::Value) -> (G, P) + Send + Sync + 'static,
    ) -> Problem<S::Seen>
    where
        G: Game<Position = P> + Send + 'static,
        P: Clone + Eq + Hash + Send,
    {
        self.searched(by_grundy(), ONE_GAME, only_part, move |case| one_game(open(case)))
    }

    /// A case is one game in which a position may come back. Play that never ends is a draw.
    pub fn with_draws<G>(
        self,
        open: impl Fn(S::Value) -> (G, P) + Send + Sync + 'static,
    ) -> Problem<S::Seen>
    where
        G: Game<Position = P> + Send + 'static,
        P: Clone + Eq + Hash + Send,
    {
        self.searched(with_draws(), ONE_GAME, only_part, move |case| one_game(open(case)))
    }

    /// A case is any number of such games under the same rules: `open` gives the opening of each.
    pub fn rounds_with_draws<G>(
        self,
        open: impl Fn(S::Value) -> (G, Vec<P>) + Send + Sync + 'static,
    ) -> Problem<S::Seen>
    where
        G: Game<Position = P> + Send + 'static,
        P: Clone + Eq + Hash + Send,
    {
        self.searched(with_draws(), GAMES, only_part, move |case| {
            let (rules, openings) = open(case);
            (rules, openings.into_iter().map(|opening| vec![opening]).collect())
        })
    }

    /// A case is one game that is played for points.
    pub fn scored<G>(
        self,
        open: impl Fn(S::Value) -> (G, P) + Send + Sync + 'static,
    ) -> Problem<S::Seen>
    where
        G: Scored<Position = P> + Send + 'static,
        P: Clone + Eq + Hash + Send,
    {
        self.searched(by_scores(), ONE_GAME, only_part, move |case| one_game(open(case)))
    }

    fn searched<G: 'static, Part: Clone + Debug + Eq + Hash + 'static>(
        self,
        Way { aim, start }: Way<G, Part>,
        Holds { has_rounds, has_parts }: Holds,
        whole: fn(&[Part]) -> P,
        open: impl Fn(S::Value) -> (G, Vec<Vec<Part>>) + Send + Sync + 'static,
    ) -> Problem<S::Seen> {
        let (declared, mut problem) = stated(self.shape, self.framing);
        let (referee, answer) = (&mut problem.referee, self.answer);
        referee.slip = answer.objection(aim).or(search::objection(aim)).map(String::from);
        referee.format.has_rounds = has_rounds;
        referee.format.set_words(&answer.words());

        let for_answer = Arc::clone(&declared);
        let rules = Rules {
            aim,
            open: Box::new(move |case| {
                let (rules, rounds) = open(declared.value(case));
                (start(rules), rounds)
            }),
            lines: Box::new(move |case, rounds, winning| {
                answer.lines(rounds, &|| for_answer.value(case), winning)
            }),
            wording: Wording { whole, position: self.position_words, moves: self.move_words },
        };
        referee.search = Some(Search {
            layout: Arc::clone(&referee.format.layout),
            rules: Box::new(rules),
            aim,
            has_parts,
            has_no_data: size_of::<G>() == 0,
            key: None,
            is_quick: false,
            shelf: Default::default(),
        });
        problem
    }
}

impl<S: Shape + 'static, Part: Clone + Debug + Eq + Hash + Send + 'static> Statement<S, Vec<Part>> {
    /// A case is one game of parts side by side, such as heaps: `open` gives the rules of a part,
    /// and the parts. Each part is searched alone, which reaches much further than their product.
    pub fn sum<G>(
        self,
        open: impl Fn(S::Value) -> (G, Vec<Part>) + Send + Sync + 'static,
    ) -> Problem<S::Seen>
    where
        G: Split<Part = Part> + Send + 'static,
    {
        self.searched(by_grundy(), ONE_SUM, <[_]>::to_vec, move |case| {
            let (rules, parts) = open(case);
            (rules, vec![parts])
        })
    }

    /// A case is any number of such games under the same rules, as when it has queries.
    pub fn rounds<G>(
        self,
        open: impl Fn(S::Value) -> (G, Vec<Vec<Part>>) + Send + Sync + 'static,
    ) -> Problem<S::Seen>
    where
        G: Split<Part = Part> + Send + 'static,
    {
        self.searched(by_grundy(), SUMS, <[_]>::to_vec, open)
    }
}

impl<S: Shape + 'static> Statement<S, ()> {
    /// A problem with no rules of a game. `answer` gives the output for a case, in any way at all.
    pub fn answered_by(
        shape: S,
        framing: Framing,
        answer: fn(S::Value) -> String,
    ) -> Problem<S::Seen> {
        let (declared, mut problem) = stated(shape, framing);
        let layout = Arc::clone(&problem.referee.format.layout);
        let text = Box::new(move |case: &_| answer(declared.value(case)));
        problem.referee.function = Some(Function { layout, text });
        problem
    }

    /// A problem that has only its input, for `start` and for `check --against`.
    pub fn unanswered(shape: S, framing: Framing) -> Problem<S::Seen> {
        stated(shape, framing).1
    }
}

/// The problem that has only its input.
fn stated<S: Shape + 'static>(
    shape: S,
    framing: Framing,
) -> (Arc<Declared<S::Value>>, Problem<S::Seen>) {
    let declared = Arc::new(shape.declared());
    let (referee, for_closures) = (Referee::new(&declared.layout, framing), Arc::clone(&declared));
    (declared, Problem { referee, seen: Arc::new(move |case| S::seen(&for_closures, case)) })
}

fn one_game<G, P>((rules, opening): (G, P)) -> (G, Vec<Vec<P>>) {
    (rules, vec![vec![opening]])
}

fn only_part<P: Clone>(parts: &[P]) -> P {
    parts[0].clone()
}
