//! From a problem to its game: the position that a case stands for, the table, and a case to play.

use std::ops::RangeInclusive;
use std::rc::Rc;

use anyhow::{Result, ensure};
use gametheory::calendar::is_playable;
use referee::{Answer, Case, Game, Problem, Shape};

use super::picture::Picture;
use super::{
    Position, bash, board, calendar, fibonacci, multiplication, nim, subtraction, wythoff,
};

/// As many winning bids as the solution of an auction will list.
const MOST_BIDS: u64 = 1_000_000;

/// What each number of a case is called. Empty if there may be any number of heaps.
pub fn names(problem: &Problem) -> Vec<&'static str> {
    match problem.shape {
        Shape::Fixed(fields) => fields.iter().map(|field| field.0).collect(),
        Shape::Heaps { .. } => Vec::new(),
    }
}

/// The opening position of a case that has the right count of numbers, or why it has none.
pub fn position(problem: &Problem, case: &[u64]) -> Result<Rc<dyn Position>> {
    let names = names(problem);
    let positive = |index: usize| {
        ensure!(case[index] > 0, "expected at least 1 for the {}, found 0", names[index]);
        Ok(case[index])
    };
    Ok(match problem.game {
        Game::Bash => Rc::new(bash::Heap { heap: case[0], max_take: positive(1)? }),
        Game::Race => {
            let (target, max_raise) = (positive(0)?, positive(1)?);
            let auction = problem.answer == Answer::WinningRaises;
            ensure!(
                !auction || max_raise.saturating_sub(target) < MOST_BIDS,
                "expected a largest raise that gives at most {MOST_BIDS} winning bids, \
                 found {max_raise}"
            );
            Rc::new(bash::Race { total: 0, target, max_raise, auction })
        }
        Game::Subtraction(takes) => {
            let noun = if names == ["cards"] { "card" } else { "stone" };
            Rc::new(subtraction::Heaps::new(case, takes, noun)?)
        }
        Game::Board => Rc::new(board::Board { rows: positive(0)?, columns: positive(1)? }),
        Game::Calendar => {
            let date @ (year, month, day) = (case[0], case[1], case[2]);
            ensure!(
                is_playable(date),
                "expected a real date up to 2001 11 4, found {year} {month} {day}"
            );
            Rc::new(calendar::Day(date))
        }
        Game::Multiplication => {
            Rc::new(multiplication::Product { product: 1, target: positive(0)? })
        }
        Game::Nim => Rc::new(nim::Nim { heaps: case.to_vec(), pieces: has_pieces(problem) }),
        Game::Wythoff => Rc::new(wythoff::Pair(case[0], case[1])),
        Game::Fibonacci => Rc::new(fibonacci::Heap::opening(case[0])),
    })
}

/// The one Nim whose statement speaks of pieces on cells.
fn has_pieces(problem: &Problem) -> bool {
    problem.name == "hdu1849"
}

/// A table's usual size, and the sizes that a search fills in a few seconds.
pub fn table_sizes(game: Game) -> (u64, RangeInclusive<u64>) {
    match game {
        Game::Bash | Game::Race | Game::Subtraction(_) => (22, 1..=1000),
        Game::Board => (8, 1..=100),
        // Back to January 1900.
        Game::Calendar => (15, 1..=1223),
        Game::Multiplication => (5832, 2..=200_000),
        Game::Nim => (7, 1..=100),
        Game::Wythoff => (20, 1..=100),
        Game::Fibonacci => (22, 1..=200),
    }
}

/// Who wins the small positions. Only the Bash game and the race use `max_take`.
pub fn table(problem: &Problem, size: u64, max_take: u64) -> Picture {
    match problem.game {
        Game::Bash => bash::heap_table(size, max_take),
        Game::Race => bash::race_table(size, max_take),
        Game::Subtraction(takes) => subtraction::table(size, takes),
        Game::Board => board::table(size),
        Game::Calendar => calendar::table(size),
        Game::Multiplication => multiplication::table(size),
        Game::Nim => nim::table(size, has_pieces(problem)),
        Game::Wythoff => wythoff::table(size),
        Game::Fibonacci => fibonacci::table(size),
    }
}

/// A small case, which the first player can win, but not in one move.
pub fn practice_case(problem: &Problem, random: &mut fastrand::Rng) -> Case {
    let ranges = match (problem.game, &problem.shape) {
        (Game::Bash | Game::Race, _) => vec![10..=20, 3..=4],
        (Game::Subtraction(_) | Game::Fibonacci, Shape::Fixed([_])) => vec![10..=20],
        (Game::Board, _) => vec![4..=7, 4..=7],
        (Game::Calendar, _) => vec![2001..=2001, 9..=9, 20..=30],
        (Game::Multiplication, _) => vec![40..=2000],
        (Game::Wythoff, _) => vec![6..=15, 6..=15],
        (_, Shape::Fixed(heaps)) => vec![1..=7; heaps.len()],
        (_, Shape::Heaps { .. }) => vec![1..=7; 3],
    };
    let suits = |case: &Case| {
        position(problem, case).is_ok_and(|start| {
            start.wins() && start.winning_moves().all(|each| !each.next.is_over())
        })
    };
    let cases =
        std::iter::repeat_with(|| ranges.iter().map(|range| random.u64(range.clone())).collect());
    cases.take(10_000).find(suits).expect("many small positions win")
}
