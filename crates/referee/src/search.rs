//! Plays a case out by its rules. Past this file nobody knows the type of a position.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::fmt::{self, Debug, Display};
use std::sync::{Arc, Mutex};

use gametheory::search::{Solver, Split};
use itertools::Itertools;

use crate::Answer;
use crate::budget::{self, Stop};

/// What the search found for one case.
pub struct Searched {
    /// The Grundy value of each round.
    pub values: Vec<u64>,
    /// The judge's answer.
    pub lines: Vec<String>,
}

/// A position that is solved, with all that can follow it. It displays as its `Debug` does.
pub trait Solved: Display + Send {
    /// Its Grundy value.
    fn grundy(&self) -> u64;

    /// The Grundy value that each move leaves, in the order of the rules.
    fn options(&self) -> Vec<u64>;

    /// The position after the move with this index.
    fn after(&self, index: usize) -> Box<dyn Solved>;
}

/// A problem's rules. Call them only under a [`budget`].
pub(crate) trait Rules: Send + Sync {
    /// Cases with the same `key` share their solved positions.
    fn search(&self, case: &[u64], key: Option<u64>) -> Searched;

    /// The opening of each round.
    fn solve(&self, case: &[u64]) -> Vec<Box<dyn Solved>>;
}

/// The parts of each round's opening.
type Rounds<G> = Vec<Vec<<G as Split>::Part>>;
type Reader<V> = Box<dyn Fn(&[u64]) -> V + Send + Sync>;
type Opener<V, G> = Box<dyn Fn(V) -> (G, Rounds<G>) + Send + Sync>;

pub(crate) struct Search<V, G: Split<Part: Debug>, P> {
    value: Reader<V>,
    open: Opener<V, G>,
    position: fn(&[G::Part]) -> P,
    answer: Answer<V, P>,
    solvers: Mutex<HashMap<u64, Solver<Metered<G>>>>,
}

impl<V, G: Split<Part: Debug>, P> Search<V, G, P> {
    pub fn new(
        value: impl Fn(&[u64]) -> V + Send + Sync + 'static,
        open: impl Fn(V) -> (G, Rounds<G>) + Send + Sync + 'static,
        position: fn(&[G::Part]) -> P,
        answer: Answer<V, P>,
    ) -> Self {
        let (value, open) = (Box::new(value), Box::new(open));
        Self { value, open, position, answer, solvers: Mutex::default() }
    }

    fn winning(&self, solver: &mut Solver<Metered<G>>, parts: &[G::Part]) -> Vec<P> {
        let moves = solver.winning_splits(parts).expect("the parts are solved");
        let next = |(index, left): &(usize, Vec<_>)| {
            budget::check();
            (self.position)(&replaced(parts, *index, left))
        };
        moves.iter().map(next).collect()
    }
}

impl<V, G, P> Rules for Search<V, G, P>
where
    G: Split<Part: Debug + Send> + Send + 'static,
    P: Debug + 'static,
{
    fn search(&self, case: &[u64], key: Option<u64>) -> Searched {
        let (rules, rounds) = (self.open)((self.value)(case));
        let key = key.or((size_of::<G>() == 0).then_some(0));
        // The solver is taken out while it works, since a search may never come back.
        let solvers = || self.solvers.lock().expect("nothing panics under this lock");
        let kept = key.and_then(|key| solvers().remove(&key));
        let mut solver = kept.unwrap_or_else(|| Solver::new(Metered(rules)));
        if budget::is_full() {
            solvers().clear();
        }

        let values = rounds.iter().map(|parts| grundy(&mut solver, parts)).collect_vec();
        let wins = values.iter().map(|&value| value != 0);
        let lines = match self.answer {
            Answer::Winner(first, second) => {
                wins.map(|wins| if wins { first } else { second }.to_owned()).collect()
            }
            Answer::Results(lines) => lines(&wins.collect_vec()),
            Answer::Moves(lines) => {
                let value = (self.value)(case);
                let each = |parts: &Vec<_>| lines(&value, &self.winning(&mut solver, parts));
                rounds.iter().flat_map(each).collect()
            }
        };
        solvers().extend(key.map(|key| (key, solver)));
        Searched { values, lines }
    }

    fn solve(&self, case: &[u64]) -> Vec<Box<dyn Solved>> {
        let (rules, rounds) = (self.open)((self.value)(case));
        let solver = Arc::new(Mutex::new(Solver::new(Metered(rules))));
        let opening = |parts| {
            let (solver, moves) = (Arc::clone(&solver), OnceCell::new());
            let node = Node { solver, parts, position: self.position, moves };
            // Listed now, while there is a budget.
            node.moves();
            Box::new(node) as Box<dyn Solved>
        };
        rounds.into_iter().map(opening).collect()
    }
}

/// Rules that keep to the budget, and say where they panic.
struct Metered<G>(G);

impl<G: Split<Part: Debug>> Split for Metered<G> {
    type Part = G::Part;

    fn splits(&self, part: &G::Part, mut leave: impl FnMut(&[G::Part])) {
        budget::check();
        let mut moves = 0_usize;
        let metered = |left: &[G::Part]| {
            moves += 1;
            if moves.is_multiple_of(1024) {
                budget::check();
            }
            leave(left);
        };
        let place = || format!("at the position {}", shown(part));
        budget::blaming(place, || self.0.splits(part, metered));
    }
}

fn grundy<G: Split<Part: Debug>>(solver: &mut Solver<G>, parts: &[G::Part]) -> u64 {
    solver.grundy_of_sum(parts).unwrap_or_else(|_| {
        let position = shown(solver.repeated().expect("a cycle has a position"));
        let cause = format!("the rules have a cycle: the position {position} can come back");
        budget::stop(Stop::Broken(cause))
    })
}

fn replaced<Part: Clone>(parts: &[Part], index: usize, left: &[Part]) -> Vec<Part> {
    [&parts[..index], left, &parts[index + 1..]].concat()
}

/// A position or a case, cut to what a message can hold.
pub(crate) fn shown(position: &dyn Debug) -> String {
    const LONGEST: usize = 200;
    let text = format!("{position:?}");
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

struct Node<G: Split<Part: Debug>, P> {
    solver: Arc<Mutex<Solver<Metered<G>>>>,
    parts: Vec<G::Part>,
    position: fn(&[G::Part]) -> P,
    /// Kept, since rules need not list their moves in the same order twice.
    moves: OnceCell<Vec<Replacement<G::Part>>>,
}

/// The index of a part, and the parts that take its place.
type Replacement<Part> = (usize, Vec<Part>);

impl<G: Split<Part: Debug>, P> Node<G, P> {
    fn moves(&self) -> &[Replacement<G::Part>] {
        self.moves.get_or_init(|| {
            self.value(&self.parts);
            let (solver, mut moves) = (self.solver.lock().expect("it is solved"), Vec::new());
            for (index, part) in self.parts.iter().enumerate() {
                solver.rules().splits(part, |left| moves.push((index, left.to_vec())));
            }
            moves
        })
    }

    fn value(&self, parts: &[G::Part]) -> u64 {
        grundy(&mut self.solver.lock().expect("no search of it has failed"), parts)
    }
}

impl<G: Split<Part: Debug>, P: Debug> Display for Node<G, P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&shown(&(self.position)(&self.parts)))
    }
}

impl<G, P> Solved for Node<G, P>
where
    G: Split<Part: Debug + Send> + Send + 'static,
    P: Debug + 'static,
{
    fn grundy(&self) -> u64 {
        self.value(&self.parts)
    }

    fn options(&self) -> Vec<u64> {
        let whole = self.grundy();
        let option = |(index, left): &Replacement<_>| {
            whole ^ self.value(&self.parts[*index..=*index]) ^ self.value(left)
        };
        self.moves().iter().map(option).collect()
    }

    fn after(&self, index: usize) -> Box<dyn Solved> {
        let (index, left) = &self.moves()[index];
        let (solver, parts) = (Arc::clone(&self.solver), replaced(&self.parts, *index, left));
        Box::new(Self { solver, parts, position: self.position, moves: OnceCell::new() })
    }
}
