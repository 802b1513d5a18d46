//! Answers cases by playing them out, and hands those that are too large to the formulas.

use std::collections::HashMap;

use gametheory::search::{Game as Rules, Solver, Sum};
use gametheory::{bash, board, calendar, fibonacci, multiplication, nim, subtraction, wythoff};
use itertools::Itertools;

use crate::{Answer, Case, Game, Problem, formulas};

const NO_CYCLES: &str = "every move brings these games nearer their end";

impl Problem {
    /// The judge's line for each case. Cases answered together share one search.
    ///
    /// A case may be beyond the statement's limits, as long as it is a position of the game.
    pub fn answers(&self, cases: &[Case]) -> Vec<String> {
        let mut search = searcher(self.game);
        let answer = |case: &Case| match self.refusal {
            Some(refusal) if !self.within_limits(case) => refusal.to_owned(),
            _ if is_small(self.game, case) => self.searched(&mut search, case),
            _ => self.by_formula(case).unwrap_or_else(|| self.searched(&mut search, case)),
        };
        cases.iter().map(answer).collect()
    }

    fn searched(&self, search: &mut Searcher, case: &[u64]) -> String {
        match self.answer {
            Answer::Winner(first, second) => if search(case) { first } else { second }.to_owned(),
            Answer::WinningRaises => {
                let mut race = Solver::new(bash::Race { target: case[0], max_raise: case[1] });
                list_or_none(&race.winning_moves(&0).expect(NO_CYCLES))
            }
            Answer::WinningMoveCount => {
                let moves = Sum(nim::Rules).moves(&case.to_vec());
                moves.iter().filter(|heaps| !search(heaps)).count().to_string()
            }
        }
    }

    fn by_formula(&self, case: &[u64]) -> Option<String> {
        Some(match self.answer {
            Answer::Winner(first, second) => {
                if formulas::first_wins(self.game, case)? { first } else { second }.to_owned()
            }
            Answer::WinningRaises => list_or_none(&formulas::winning_raises(case[0], case[1])),
            Answer::WinningMoveCount => formulas::nim_winning_moves(case).to_string(),
        })
    }
}

fn list_or_none(raises: &[u64]) -> String {
    if raises.is_empty() { "none".to_owned() } else { raises.iter().join(" ") }
}

/// Whether the search takes a few milliseconds at most: `check` asks for thousands of answers.
fn is_small(game: Game, case: &[u64]) -> bool {
    let largest = match game {
        Game::Nim if case.len() > 4 => 1,
        Game::Nim => 7,
        Game::Race | Game::Wythoff => 40,
        Game::Bash | Game::Board | Game::Fibonacci => 60,
        Game::Subtraction(_) | Game::Multiplication => 1000,
        Game::Calendar => u64::MAX,
    };
    case.len() <= 8 && case.iter().all(|&number| number <= largest)
}

/// Tells whether the first player wins a case, and remembers what it has searched.
type Searcher = Box<dyn FnMut(&[u64]) -> bool>;

fn searcher(game: Game) -> Searcher {
    match game {
        Game::Bash => {
            let mut solvers = HashMap::new();
            Box::new(move |case| {
                let new_solver = || Solver::new(bash::Rules { max_take: case[1] });
                solvers.entry(case[1]).or_insert_with(new_solver).wins(&case[0]).expect(NO_CYCLES)
            })
        }
        Game::Race => Box::new(|case| {
            let rules = bash::Race { target: case[0], max_raise: case[1] };
            Solver::new(rules).wins(&0).expect(NO_CYCLES)
        }),
        Game::Multiplication => Box::new(|case| {
            Solver::new(multiplication::Rules { target: case[0] }).wins(&1).expect(NO_CYCLES)
        }),
        // Three heaps of 1000 are a billion positions, so each heap is searched by itself.
        Game::Subtraction(takes) => {
            let mut solver = Solver::new(subtraction::Rules { takes: takes.list() });
            Box::new(move |heaps| {
                heaps.iter().fold(0, |xor, heap| xor ^ solver.grundy(heap).expect(NO_CYCLES)) != 0
            })
        }
        Game::Board => search(board::Rules, |case| (case[0], case[1])),
        Game::Calendar => search(calendar::Rules, |case| (case[0], case[1], case[2])),
        Game::Nim => search(Sum(nim::Rules), <[u64]>::to_vec),
        Game::Wythoff => search(wythoff::Rules, |case| (case[0], case[1])),
        Game::Fibonacci => search(fibonacci::Rules, |case| (case[0], case[0].saturating_sub(1))),
    }
}

fn search<G: Rules + 'static>(rules: G, position: fn(&[u64]) -> G::Position) -> Searcher {
    let mut solver = Solver::new(rules);
    Box::new(move |case| solver.wins(&position(case)).expect(NO_CYCLES))
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;
    use std::thread;

    use super::*;
    use crate::{PROBLEMS, Takes, find};

    /// The problem's first small cases, which reach well past what `answers` searches.
    fn searchable_cases(problem: &Problem) -> Vec<Case> {
        let count = match problem.game {
            // These have no formula, and are always searched.
            Game::Calendar | Game::Subtraction(Takes::Fibonacci) => 0,
            Game::Fibonacci => 250,
            Game::Race | Game::Multiplication => 7000,
            Game::Nim | Game::Wythoff => 20_000,
            Game::Bash | Game::Board | Game::Subtraction(_) => 200_000,
        };
        problem.small_cases().take(count).collect()
    }

    fn assert_formula_matches(problem: &Problem, cases: Vec<Case>) {
        let mut search = searcher(problem.game);
        for case in cases {
            let searched = problem.searched(&mut search, &case);
            assert_eq!(problem.by_formula(&case), Some(searched), "{} {case:?}", problem.name);
        }
    }

    #[test]
    fn formulas_match_the_search() {
        let trials = PROBLEMS.iter().map(|problem| (problem, searchable_cases(problem)));
        // The three Bash problems ask the same of the same cases, in other words.
        let distinct = trials.dedup_by(|(a, a_cases), (b, b_cases)| {
            (a.game, discriminant(&a.answer), a_cases) == (b.game, discriminant(&b.answer), b_cases)
        });
        thread::scope(|scope| {
            for (problem, cases) in distinct {
                scope.spawn(move || assert_formula_matches(problem, cases));
            }
        });
    }

    #[test]
    fn large_targets_match_the_search() {
        let problem = find("hdu1517").unwrap();
        assert_formula_matches(problem, problem.edge_cases());
        assert_formula_matches(problem, problem.random_cases(1).take(50).collect());
    }

    #[test]
    fn heaps_searched_apart_match_their_literal_sum() {
        let problem = find("hdu1848").unwrap();
        let rules = Sum(subtraction::Rules { takes: Takes::Fibonacci.list() });
        let (mut apart, mut together) = (searcher(problem.game), search(rules, <[u64]>::to_vec));
        for case in problem.small_cases().take(20_000) {
            assert_eq!(apart(&case), together(&case), "{case:?}");
        }
    }
}
