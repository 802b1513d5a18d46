//! Solves any finite impartial game from its rules alone.

use std::collections::HashMap;
use std::error::Error;
use std::fmt;
use std::hash::Hash;

use crate::mex;

/// The rules of a game in which both players have the same moves, and whoever cannot move loses.
///
/// ```
/// use gametheory::search::{Game, Solver};
///
/// /// Take one stone, or half of an even heap.
/// struct Halving;
///
/// impl Game for Halving {
///     type Position = u64;
///
///     fn moves(&self, &heap: &u64) -> Vec<u64> {
///         (0..heap).filter(|&left| left + 1 == heap || left * 2 == heap).collect()
///     }
/// }
///
/// assert_eq!(Solver::new(Halving).winning_moves(&4), Ok(vec![2]));
/// ```
pub trait Game {
    /// All that decides how play can go on.
    type Position: Clone + Eq + Hash;

    /// The positions one move away.
    fn moves(&self, position: &Self::Position) -> Vec<Self::Position>;
}

/// Any number of copies of a game, side by side: a move is made in exactly one of them.
///
/// This is the literal product, with no XOR in it, so that it can test the XOR rule.
///
/// ```
/// use gametheory::{bash, search::{Game, Sum}};
///
/// assert_eq!(Sum(bash::Rules { max_take: 1 }).moves(&vec![2, 5]), [[1, 5], [2, 4]]);
/// ```
#[derive(Clone, Debug)]
pub struct Sum<G>(pub G);

impl<G: Game> Game for Sum<G> {
    type Position = Vec<G::Position>;

    fn moves(&self, parts: &Self::Position) -> Vec<Self::Position> {
        let mut moves = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            for next in self.0.moves(part) {
                let mut parts = parts.clone();
                parts[index] = next;
                moves.push(parts);
            }
        }
        moves
    }
}

/// The search came back to a position on its own path, so play need not end.
///
/// ```
/// use gametheory::{search::{Cycle, Solver}, subtraction};
///
/// let may_pass = subtraction::Rules { takes: vec![0, 1] };
/// assert_eq!(Solver::new(may_pass).wins(&3), Err(Cycle));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle;

impl fmt::Display for Cycle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the game has a cycle: a position can come back")
    }
}

impl Error for Cycle {}

/// A search that remembers every position that it has solved.
///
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
pub struct Solver<G: Game> {
    game: G,
    states: HashMap<G::Position, State>,
}

enum State {
    OnPath,
    Solved(u64),
}

/// A position on the current path, with the values of its first few moves.
struct Visit<P> {
    position: P,
    moves: Vec<P>,
    values: Vec<u64>,
}

impl<G: Game> Solver<G> {
    /// A solver that knows only the rules.
    pub fn new(game: G) -> Self {
        Solver { game, states: HashMap::new() }
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, position: &G::Position) -> Result<bool, Cycle> {
        Ok(self.grundy(position)? != 0)
    }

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

    /// The Grundy value, which is 0 exactly when the player to move loses.
    pub fn grundy(&mut self, position: &G::Position) -> Result<u64, Cycle> {
        if let Some(&State::Solved(value)) = self.states.get(position) {
            return Ok(value);
        }
        // Our own stack: recursion would overflow on a heap of a million.
        let mut path = vec![self.visit(position.clone())];
        let mut value = 0;
        while let Some(mut visit) = path.pop() {
            let next = match visit.moves.get(visit.values.len()) {
                Some(next) => next,
                None => {
                    value = mex(&visit.values);
                    self.states.insert(visit.position, State::Solved(value));
                    continue;
                }
            };
            match self.states.get(next) {
                Some(&State::Solved(solved)) => {
                    visit.values.push(solved);
                    path.push(visit);
                }
                Some(State::OnPath) => {
                    self.states.retain(|_, state| matches!(state, State::Solved(_)));
                    return Err(Cycle);
                }
                None => {
                    let deeper = self.visit(next.clone());
                    path.extend([visit, deeper]);
                }
            }
        }
        Ok(value)
    }

    fn visit(&mut self, position: G::Position) -> Visit<G::Position> {
        self.states.insert(position.clone(), State::OnPath);
        Visit { moves: self.game.moves(&position), position, values: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Random;

    /// A game given as each position's list of moves.
    #[derive(Clone)]
    struct Graph(Vec<Vec<usize>>);

    impl Game for Graph {
        type Position = usize;

        fn moves(&self, &position: &usize) -> Vec<usize> {
            self.0[position].clone()
        }
    }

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
        }
        assert_eq!(solver.grundy(&1), Ok(1));
    }

    #[test]
    fn the_value_of_a_sum_is_the_xor_of_its_parts() {
        let mut random = Random(1);
        for _ in 0..50 {
            let moves = |from| (0..from).filter(|_| random.below(2) == 0).collect();
            let graph = Graph((0..10).map(moves).collect());
            let (mut one, mut sum) = (Solver::new(graph.clone()), Solver::new(Sum(graph)));
            for code in 0..1000 {
                let parts = vec![code % 10, code / 10 % 10, code / 100];
                let xor = parts.iter().fold(0, |xor, part| xor ^ one.grundy(part).unwrap());
                assert_eq!(sum.grundy(&parts), Ok(xor));
            }
        }
    }
}
