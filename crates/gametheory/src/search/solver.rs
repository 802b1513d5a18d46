//! The memoised search.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::hash::CheapHasher;
use super::{Cycle, Game, Split};
use crate::mex;

/// Stands in place of a value while a position waits for the positions after it.
const ON_PATH: u64 = u64::MAX;

/// The index of a part, and the parts that take its place.
type Replacement<P> = (usize, Vec<P>);

/// A search that remembers every position that it has solved.
///
/// It takes the rules of a [`Game`], or those of a [`Split`] game, whose parts it solves one by one.
/// Time grows with the moves, and memory with the positions, that can be reached.
///
/// ```
/// use gametheory::{bash, search::Solver};
///
/// let mut solver = Solver::new(bash::Rules { max_take: 3 });
/// assert_eq!(solver.wins(&6), Ok(true));
/// assert_eq!(solver.grundy(&6), Ok(2));
/// assert_eq!(solver.winning_moves(&6), Ok(vec![4]));
/// ```
pub struct Solver<G: Split> {
    game: G,
    values: HashMap<G::Part, u64, BuildHasherDefault<CheapHasher>>,
    /// What is still to be solved. Recursion would overflow on a heap of a million.
    stack: Vec<G::Part>,
    repeated: Option<G::Part>,
}

impl<G: Split> Solver<G> {
    /// A solver that knows only the rules.
    pub fn new(game: G) -> Self {
        Solver { game, values: HashMap::default(), stack: Vec::new(), repeated: None }
    }

    /// The rules that it was given.
    pub fn rules(&self) -> &G {
        &self.game
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, position: &G::Part) -> Result<bool, Cycle> {
        Ok(self.grundy(position)? != 0)
    }

    /// The Grundy value, which is 0 exactly when the player to move loses.
    pub fn grundy(&mut self, position: &G::Part) -> Result<u64, Cycle> {
        Ok(self.grundy_within(position, usize::MAX)?.expect("no memory holds that many positions"))
    }

    /// The Grundy value, or `None` if the search would have to hold more than `most` positions.
    ///
    /// ```
    /// use gametheory::{bash, search::Solver};
    ///
    /// let mut solver = Solver::new(bash::Rules { max_take: 3 });
    /// assert_eq!(solver.grundy_within(&5000, 100), Ok(None));
    /// assert_eq!(solver.grundy_within(&5, 100), Ok(Some(1)));
    /// ```
    pub fn grundy_within(&mut self, position: &G::Part, most: usize) -> Result<Option<u64>, Cycle> {
        self.forget_unfinished();
        if let Some(&value) = self.values.get(position) {
            return Ok(Some(value));
        }
        self.stack.push(position.clone());
        while let Some(top) = self.stack.last().cloned() {
            if self.values.len() + self.stack.len() > most {
                return Ok(None);
            } else if *self.values.entry(top.clone()).or_insert(ON_PATH) != ON_PATH {
                self.stack.pop();
            } else if let Some(options) = self.options(&top)? {
                self.values.insert(top, mex(&options));
                self.stack.pop();
            }
        }
        Ok(Some(self.values[position]))
    }

    /// The Grundy value of parts that lie side by side: the XOR of theirs.
    pub fn grundy_of_sum(&mut self, parts: &[G::Part]) -> Result<u64, Cycle> {
        parts.iter().try_fold(0, |xor, part| Ok(xor ^ self.grundy(part)?))
    }

    /// Every move that wins among `parts`: the index of a part, and the parts that replace it.
    pub fn winning_splits(
        &mut self,
        parts: &[G::Part],
    ) -> Result<Vec<Replacement<G::Part>>, Cycle> {
        let xor = self.grundy_of_sum(parts)?;
        let mut winning = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let wanted = self.values[part] ^ xor;
            self.game.splits(part, |left| {
                if left.iter().fold(0, |xor, part| xor ^ self.values[part]) == wanted {
                    winning.push((index, left.to_vec()));
                }
            });
        }
        Ok(winning)
    }

    /// The position that came back, the last time that a search met a [`Cycle`].
    pub fn repeated(&self) -> Option<&G::Part> {
        self.repeated.as_ref()
    }

    /// The value that each move leaves. If some are not known yet, it stacks what they wait for.
    fn options(&mut self, position: &G::Part) -> Result<Option<Vec<u64>>, Cycle> {
        let (values, stack) = (&self.values, &mut self.stack);
        let (height, mut options, mut repeated) = (stack.len(), Vec::new(), None);
        self.game.splits(position, |parts| {
            let mut xor = 0;
            for part in parts {
                match values.get(part) {
                    Some(&ON_PATH) => repeated = Some(part.clone()),
                    Some(value) => xor ^= value,
                    None => stack.push(part.clone()),
                }
            }
            options.push(xor);
        });
        if repeated.is_some() {
            self.repeated = repeated;
            return Err(Cycle);
        }
        Ok(if self.stack.len() == height { Some(options) } else { None })
    }

    /// A search that was cut short has left its path behind.
    fn forget_unfinished(&mut self) {
        while let Some(position) = self.stack.pop() {
            if self.values.get(&position) == Some(&ON_PATH) {
                self.values.remove(&position);
            }
        }
    }
}

impl<G: Game> Solver<G> {
    /// The positions one move away that the opponent loses, in the order of [`Game::moves`].
    pub fn winning_moves(&mut self, position: &G::Position) -> Result<Vec<G::Position>, Cycle> {
        let mut winning = Vec::new();
        for next in self.game.moves(position) {
            if !self.wins(&next)? {
                winning.push(next);
            }
        }
        Ok(winning)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Sum;
    use crate::testing::{Graph, Random};

    #[test]
    fn a_game_a_million_moves_deep_is_solved() {
        let mut solver = Solver::new(crate::bash::Rules { max_take: 1 });
        assert_eq!(solver.wins(&1_000_000), Ok(false));
    }

    #[test]
    fn a_cycle_is_an_error_and_spoils_no_other_position() {
        let mut solver = Solver::new(Graph(vec![vec![], vec![0], vec![1, 3], vec![2], vec![3]]));
        for position in [4, 2, 3, 4] {
            assert_eq!(solver.grundy(&position), Err(Cycle));
            assert!(matches!(solver.repeated(), Some(2 | 3)));
        }
        assert_eq!(solver.grundy(&1), Ok(1));
    }

    #[test]
    fn the_value_of_a_sum_is_the_xor_of_its_parts() {
        let mut random = Random(1);
        for _ in 0..50 {
            let graph = Graph::random(&mut random, 10);
            let (mut one, mut sum) = (Solver::new(graph.clone()), Solver::new(Sum(graph)));
            for code in 0..1000 {
                let parts = vec![code % 10, code / 10 % 10, code / 100];
                assert_eq!(sum.grundy(&parts), one.grundy_of_sum(&parts));
            }
        }
    }
}
