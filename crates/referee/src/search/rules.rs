//! A statement's own rules and answer, behind one interface that has none of their types.

use std::cell::RefCell;
use std::fmt::Debug;
use std::hash::Hash;
use std::rc::Rc;

use itertools::Itertools;
use layout::Case;

use super::methods::Method;
use super::position::{Position, Shared, Typed, Wording};
use super::shelf::Shelved;
use crate::format::OfCase;
use crate::stop::{self, Stop};
use crate::worth::{Aim, Solution, Worth};

pub trait AnyRules: Send + Sync {
    /// Goes on with the search of an `earlier` case, if there is one. Gives the search back with its
    /// bytes, if a later case can use it.
    fn solve(&self, case: &Case, earlier: Option<Shelved>) -> (Solution, Option<(Shelved, usize)>);

    /// The opening of each round.
    fn openings(&self, case: &Case) -> Vec<Rc<dyn Position>>;
}

/// The rules of a case, and the parts of each round's opening.
type Opened<Part> = (Box<dyn Method<Part>>, Vec<Vec<Part>>);
/// Gives the answer from what each round is worth, and from the winning moves of any round.
type Lines<P> = dyn Fn(&Case, &[Worth], &dyn Fn(usize) -> Vec<P>) -> Vec<String> + Send + Sync;

/// The user's own position is a `P`.
pub struct Rules<Part, P> {
    pub aim: Aim,
    pub open: OfCase<Opened<Part>>,
    pub lines: Box<Lines<P>>,
    pub wording: Wording<Part, P>,
}

/// Why rules with this aim cannot be played, if they cannot.
pub fn objection(aim: Aim) -> Option<&'static str> {
    let Aim::Win(convention) = aim else { return None };
    convention.is_for_each_part.then_some(if convention.is_misere {
        "the rules have `Misere` parts, whose values do not add up. Misère play goes around the \
         whole sum: use `rules`, with `(Misere(Sum(rules)), Play::At(parts))`"
    } else {
        "each part has a turn of its own, and partisan games do not add up. Put all the parts in one \
         position, and use `rules`, with `Turns` around the whole"
    })
}

impl<Part, P> Rules<Part, P> {
    fn open(&self, case: &Case) -> Opened<Part> {
        let (method, rounds) = (self.open)(case);
        // Rounds of one part each are no sum, so only a case can show this slip.
        if let Aim::Win(convention) = self.aim
            && rounds.iter().any(|parts| parts.len() > 1)
            && let Some(slip) = objection(Aim::Win(convention.in_each_part()))
        {
            stop::now(Stop::Broken(slip.into()));
        }
        (method, rounds)
    }

    fn shared(&self, method: Box<dyn Method<Part>>) -> Rc<Shared<Part, P>> {
        Rc::new(Shared { method: RefCell::new(method), wording: Wording { ..self.wording } })
    }
}

impl<Part: Clone + Debug + Eq + Hash + 'static, P: Debug + 'static> AnyRules for Rules<Part, P> {
    fn solve(&self, case: &Case, earlier: Option<Shelved>) -> (Solution, Option<(Shelved, usize)>) {
        let (fresh, rounds) = self.open(case);
        let earlier = earlier.map(|it| *it.downcast().expect("these rules have made it"));
        let game = self.shared(earlier.unwrap_or(fresh));

        let openings = rounds.into_iter().map(|parts| Typed::new(&game, parts)).collect_vec();
        let rounds = openings.iter().map(Typed::worth).collect_vec();
        let lines = (self.lines)(case, &rounds, &|round| openings[round].after_winning_moves());

        drop(openings);
        let method = Rc::into_inner(game).expect("its positions are gone").method.into_inner();
        let search = method.reusable_bytes().map(|bytes| (Box::new(method) as Shelved, bytes));
        (Solution { lines, rounds }, search)
    }

    fn openings(&self, case: &Case) -> Vec<Rc<dyn Position>> {
        let (method, rounds) = self.open(case);
        let game = self.shared(method);
        rounds.into_iter().map(|parts| Rc::new(Typed::new(&game, parts)) as _).collect()
    }
}
