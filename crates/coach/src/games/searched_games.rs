//! For tests: a small game of each problem, with every position in it solved from the rules.

use std::collections::BTreeMap;
use std::rc::Rc;

use gametheory::search::{Game, Solver, Sum};
use gametheory::{bash, board, calendar, fibonacci, multiplication, nim, subtraction, wythoff};

use super::typed::Typed;
use super::{Position, setup};

/// Every position of one game, by how it displays.
pub type Searched = BTreeMap<String, Node>;

pub struct Node {
    pub position: Rc<dyn Position>,
    /// By the search.
    pub wins: bool,
    /// Each move of the rules, as a player might type it, and where it leads.
    pub moves: Vec<(String, String)>,
}

pub fn all() -> Vec<Searched> {
    let take = |from: &u64, to: &u64| format!("{}", from - to);
    let takes = |takes: &[u64]| subtraction::Rules { takes: takes.to_vec() };
    let changed = |from: &[u64], to: &[u64]| (0..).find(|&index| from[index] != to[index]).unwrap();
    let heap_and_take = |from: &Vec<u64>, to: &Vec<u64>| {
        let index = changed(from, to);
        format!("{} {}", index + 1, from[index] - to[index])
    };
    let race = bash::Race { target: 23, max_raise: 4 };
    vec![
        search("bash-game", &[30, 3], bash::Rules { max_take: 3 }, 30, take),
        search("hdu1846", &[9, 1], bash::Rules { max_take: 1 }, 9, take),
        search("alex-bob", &[9, 12], bash::Rules { max_take: 12 }, 9, take),
        search("hdu2188", &[23, 4], race, 0, |from, to| take(to, from)),
        search("hdu2149", &[23, 4], race, 0, |_, to| to.to_string()),
        search("hdu1847", &[70], takes(&[1, 2, 4, 8, 16, 32, 64]), 70, take),
        search("take-1-3-4", &[40], takes(&[1, 3, 4]), 40, take),
        search("hdu2147", &[6, 7], board::Rules, (6, 7), |from, to| {
            ["left", "down", "diagonal"][(2 * (from.0 - to.0) + from.1 - to.1 - 1) as usize].into()
        }),
        search("hdu1079", &[2000, 2, 1], calendar::Rules, (2000, 2, 1), |from, to| {
            if from.2 == to.2 { "month" } else { "day" }.into()
        }),
        search("hdu1517", &[700], multiplication::Rules { target: 700 }, 1, |from, to| {
            (to / from).to_string()
        }),
        search("nim-game", &[3, 4, 5], Sum(nim::Rules), vec![3, 4, 5], heap_and_take),
        search("hdu1849", &[4, 0, 4, 2], Sum(nim::Rules), vec![4, 0, 4, 2], |from, to| {
            let index = changed(from, to);
            format!("{} {}", index + 1, to[index])
        }),
        search("hdu1850", &[9, 6], Sum(nim::Rules), vec![9, 6], heap_and_take),
        search("hdu1848", &[2, 5, 10], Sum(takes(&[1, 2, 3, 5, 8])), vec![2, 5, 10], heap_and_take),
        search("wythoff-game", &[9, 13], wythoff::Rules, (9, 13), |from, to| {
            match (from.0 - to.0, from.1 - to.1) {
                (take, 0) => format!("1 {take}"),
                (0, take) => format!("2 {take}"),
                (take, _) => format!("both {take}"),
            }
        }),
        search("fibonacci-game", &[25], fibonacci::Rules, (25, 24), |from, to| {
            take(&from.0, &to.0)
        }),
    ]
}

/// Walks the rules and our position side by side, by typing each legal move.
fn search<G: Game + Clone>(
    name: &str,
    case: &[u64],
    rules: G,
    start: G::Position,
    words: impl Fn(&G::Position, &G::Position) -> String,
) -> Searched {
    let mut solver = Solver::new(rules.clone());
    let mut searched = Searched::new();
    let mut waiting = vec![(start, setup::position(referee::find(name).unwrap(), case).unwrap())];
    while let Some((from, position)) = waiting.pop() {
        let wins = solver.wins(&from).unwrap();
        if let Some(known) = searched.get(&position.to_string()) {
            assert_eq!(known.wins, wins, "{name}: two positions display as {position}");
            continue;
        }
        let mut moves = Vec::new();
        for to in rules.moves(&from) {
            let typed = words(&from, &to);
            let read = position.read_move(&Typed::new(&typed));
            let next = read.unwrap_or_else(|why| panic!("{name}, {position}: {typed}: {why}")).next;
            moves.push((typed, next.to_string()));
            waiting.push((to, next));
        }
        searched.insert(position.to_string(), Node { position, wins, moves });
    }
    searched
}
