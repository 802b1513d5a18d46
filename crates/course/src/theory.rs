//! The view of a game on a board, which draws the position, and names and reads the moves. The lesson
//! adds only what its theory knows, so a position can be of any size.

use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use show::board::{Board, Change, Frame};
use show::{Move, Moves, NotAMove, Reason, Typed, View};

pub const HEAPS: Frame = Frame::Heaps("heap");

pub trait Theory: 'static {
    /// The rules, in a sentence or two.
    fn summary(&self) -> String;

    fn reason(&self, board: &Board) -> Reason;

    fn winning(&self, board: &Board) -> Vec<Change>;

    /// Refuses a change that is no move of the game. Unless a game says otherwise, any take is one.
    fn check(&self, board: &Board, change: &Change) -> Result<()> {
        taken(board, change).map(drop)
    }

    /// A move that leaves room for mistakes, or `None` once the game is over.
    fn stalling(&self, board: &Board) -> Option<Change> {
        let index = board.numbers.iter().position(|&heap| heap > 0)?;
        let takes = [stalling_take(board.numbers[index]), 1].map(|take| board.taking(index, take));
        takes.into_iter().find(|take| self.check(board, take).is_ok())
    }

    /// What to type, in a few words.
    fn prompt(&self, _: &Board) -> String {
        "heap and take".to_owned()
    }

    /// False if more moves may win than it knows of.
    fn knows_every_winning_move(&self, _: &Board) -> bool {
        true
    }
}

/// The opening position of a game with these numbers.
pub fn open(theory: impl Theory, frame: Frame, numbers: &[u64]) -> Result<Rc<dyn View>> {
    let board = Board { frame, numbers: numbers.to_vec() };
    Ok(Rc::new(Position { theory: Rc::new(theory), board }))
}

struct Position {
    theory: Rc<dyn Theory>,
    board: Board,
}

impl Position {
    fn make(&self, change: Change) -> Move {
        let next = Self { theory: Rc::clone(&self.theory), board: self.board.after(&change) };
        Move::new(self.board.name(&change), next)
    }
}

impl View for Position {
    fn summary(&self) -> String {
        self.theory.summary()
    }

    fn reason(&self) -> Reason {
        self.theory.reason(&self.board)
    }

    fn right_moves(&self) -> Moves<'_> {
        Box::new(self.theory.winning(&self.board).into_iter().map(|change| self.make(change)))
    }

    fn knows_every_right_move(&self) -> bool {
        self.theory.knows_every_winning_move(&self.board)
    }

    fn stalling_move(&self) -> Option<Move> {
        self.theory.stalling(&self.board).map(|change| self.make(change))
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let allow = |change| self.theory.check(&self.board, &change).map(|()| self.make(change));
        self.board.read(typed, allow)
    }

    fn words(&self) -> String {
        self.board.to_string()
    }

    fn draw(&self) -> String {
        self.board.draw()
    }

    fn prompt(&self) -> String {
        self.theory.prompt(&self.board)
    }
}

/// How many stones a change takes, if it takes from one heap.
pub fn taken(board: &Board, change: &Change) -> Result<u64> {
    match change {
        Change::Replace(index, left) if left.len() == 1 => Ok(board.numbers[*index] - left[0]),
        _ => bail!(NotAMove),
    }
}

/// Refuses a take that is not from 1 to `most`.
pub fn check_take(take: u64, most: u64) -> Result<()> {
    ensure!(take > 0, "You must take at least 1.");
    ensure!(take <= most, "You can take at most {most}.");
    Ok(())
}

/// One stone, or half of a heap so large that the game would otherwise never end.
pub fn stalling_take(heap: u64) -> u64 {
    if heap > 30 { heap / 2 } else { 1 }
}

/// The reason for a sum of heaps. `rule` says what `value` does.
pub fn sum_of_heaps(board: &Board, rule: &str, value: impl Fn(u64) -> u64) -> Reason {
    let parts = board.numbers.iter().enumerate().map(|(index, &it)| (board.part(index), value(it)));
    Reason::of_sum(rule, &parts.collect_vec())
}
