//! A position of any game, with its moves. Nothing is listed or searched until it is asked for.

use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;

use super::methods::Method;
use super::moves::Moves;
use super::printed::Printed;
use crate::budget;
use crate::stop::{blaming, shortened};
use crate::worth::{Prospect, Worth};

/// A usual budget pays for showing about as many moves as can be listed.
const STEPS_A_SHOWN_MOVE: u64 = 16;

/// Moves go by their index. They are kept, since rules need not list them in the same order twice.
pub trait Position: Any {
    fn worth(&self) -> Worth;

    fn part_count(&self) -> usize;

    /// One of its parts, as a position of its own.
    fn part(&self, part: usize) -> Rc<dyn Position>;

    /// One of its parts, as `Debug` prints it.
    fn part_text(&self, part: usize) -> String;

    /// It needs no search.
    fn move_count(&self) -> usize;

    /// The most parts that a move puts in the place of one.
    fn most_parts_left(&self) -> usize;

    /// It is the same for the same moves, in any order.
    fn hash_of_moves(&self) -> u64;

    fn after(&self, index: usize) -> Rc<dyn Position>;

    /// The moves with what they are worth. Rules may list a move twice, and a player has no use for both.
    fn steps(&self) -> &[Step];

    fn printed(&self) -> Printed;

    /// The user's own words for it, if there are any.
    fn own_words(&self) -> Option<String>;

    fn own_name(&self, index: usize) -> Option<String>;

    /// Whether it has the same parts, under any rules.
    fn equals(&self, other: &dyn Position) -> bool;
}

pub struct Step {
    /// Among all the moves.
    pub index: usize,
    /// Which part it changes, and how many take its place.
    pub part: usize,
    pub parts_left: usize,
    pub points: Option<i64>,
    /// For the opponent, who moves next.
    pub leaves: Worth,
}

/// How parts make the user's own position, and their words for one and for a move.
pub struct Wording<Part, P> {
    pub whole: fn(&[Part]) -> P,
    pub position: Option<fn(&P) -> String>,
    pub moves: Option<fn(&P, &P) -> String>,
}

/// What all the positions of a case have in common.
pub struct Shared<Part, P> {
    pub method: RefCell<Box<dyn Method<Part>>>,
    pub wording: Wording<Part, P>,
}

/// It is compiled once for each type of position, and not for each game.
pub struct Typed<Part, P> {
    game: Rc<Shared<Part, P>>,
    parts: Vec<Part>,
    worth: OnceCell<Worth>,
    moves: OnceCell<Moves<Part>>,
    steps: OnceCell<Vec<Step>>,
}

impl<Part: Clone + Debug + Eq + Hash + 'static, P: Debug + 'static> Typed<Part, P> {
    pub fn new(game: &Rc<Shared<Part, P>>, parts: Vec<Part>) -> Self {
        let (worth, moves, steps) = Default::default();
        Self { game: Rc::clone(game), parts, worth, moves, steps }
    }

    /// The positions that the winning moves lead to.
    pub fn after_winning_moves(&self) -> Vec<P> {
        let mut positions = Vec::new();
        for index in 0..self.move_count() {
            if self.worth_after(index).prospect == Prospect::Loss {
                budget::charge(self.parts.len() as u64);
                positions.push((self.game.wording.whole)(&self.parts_after(index)));
            }
        }
        positions
    }

    fn moves(&self) -> &Moves<Part> {
        self.moves.get_or_init(|| Moves::of(&**self.game.method.borrow(), &self.parts))
    }

    fn parts_after(&self, index: usize) -> Vec<Part> {
        let (part, left) = self.moves().replacement(index);
        [&self.parts[..part], left, &self.parts[part + 1..]].concat()
    }

    /// In a sum it looks only at the part that changes.
    fn worth_after(&self, index: usize) -> Worth {
        let (whole, (part, left)) = (self.worth(), self.moves().replacement(index));
        let mut method = self.game.method.borrow_mut();
        let (old, new) = (method.worth(&self.parts[part..=part]), method.worth(left));
        match (whole.grundy, old.grundy, new.grundy) {
            (Some(whole), Some(old), Some(new)) => Worth::of_grundy(whole ^ old ^ new),
            _ => new,
        }
    }

    fn distinct_steps(&self) -> Vec<Step> {
        let (mut steps, mut seen) = (Vec::new(), HashSet::new());
        for index in 0..self.move_count() {
            budget::charge(STEPS_A_SHOWN_MOVE);
            let ((part, left), points) =
                (self.moves().replacement(index), self.moves().points(index));
            if seen.insert((part, left, points)) {
                let leaves = self.worth_after(index);
                steps.push(Step { index, part, parts_left: left.len(), points, leaves });
            }
        }
        steps
    }

    fn whole(&self) -> P {
        (self.game.wording.whole)(&self.parts)
    }
}

impl<Part: Clone + Debug + Eq + Hash + 'static, P: Debug + 'static> Position for Typed<Part, P> {
    fn worth(&self) -> Worth {
        *self.worth.get_or_init(|| self.game.method.borrow_mut().worth(&self.parts))
    }

    fn part_count(&self) -> usize {
        self.parts.len()
    }

    fn part(&self, part: usize) -> Rc<dyn Position> {
        Rc::new(Self::new(&self.game, vec![self.parts[part].clone()]))
    }

    fn part_text(&self, part: usize) -> String {
        shortened(&self.parts[part])
    }

    fn move_count(&self) -> usize {
        self.moves().count()
    }

    fn most_parts_left(&self) -> usize {
        let moves = self.moves();
        (0..moves.count()).map(|index| moves.replacement(index).1.len()).max().unwrap_or(0)
    }

    fn hash_of_moves(&self) -> u64 {
        let (moves, hasher) = (self.moves(), BuildHasherDefault::<DefaultHasher>::new());
        let hashes = (0..moves.count()).map(|index| hasher.hash_one(moves.replacement(index)));
        hashes.fold(0, u64::wrapping_add)
    }

    fn after(&self, index: usize) -> Rc<dyn Position> {
        Rc::new(Self::new(&self.game, self.parts_after(index)))
    }

    fn steps(&self) -> &[Step] {
        self.steps.get_or_init(|| self.distinct_steps())
    }

    fn printed(&self) -> Printed {
        Printed::of(&self.whole())
    }

    fn own_words(&self) -> Option<String> {
        let (words, whole) = (self.game.wording.position?, self.whole());
        Some(blaming(|| format!("in `shown_as` for {}", shortened(&whole)), || words(&whole)))
    }

    fn own_name(&self, index: usize) -> Option<String> {
        let (words, from) = (self.game.wording.moves?, self.whole());
        let to = (self.game.wording.whole)(&self.parts_after(index));
        Some(blaming(|| format!("in `moves_named` for {}", shortened(&from)), || words(&from, &to)))
    }

    fn equals(&self, other: &dyn Position) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| other.parts == self.parts)
    }
}
