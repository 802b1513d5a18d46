//! How Wythoff's game is shown.

use anyhow::Result;
use gametheory::wythoff;
use itertools::{Itertools, iproduct};
use referee::searched;
use show::board::{Board, Change};
use show::picture::{Cell, Mark, Panel, Picture, Row};
use show::{Draw, Reason, Style, Table};

use crate::theory::{HEAPS, Theory, open, taken};

pub const STYLE: Style = Style::new(|case| open(Pair, HEAPS, case), &[6..=15, 6..=15], TABLE);
const TABLE: Table = Table::new(20, 1..=100, Draw::BySize(table));

/// The board of both heaps, and under it the losing pairs.
fn table(size: u64) -> Picture {
    let title = "Take any number from one heap, or the same from both.";
    let mut grundy = searched(wythoff::Rules);
    let cell = |first, second| Cell::valued(grundy((first, second)));
    let mut picture = Picture::board(title, [("heap 1", 0..=size), ("heap 2", 0..=size)], cell);
    let pairs = iproduct!(0..=size, 0..=size).filter(|(small, large)| small <= large);
    let losing = pairs.filter(|&pair| grundy(pair) == 0).collect_vec();
    picture.panels.push(Panel(vec![
        Row::new("smaller", losing.iter().map(|pair| Cell::number(pair.0))),
        Row::new("larger", losing.iter().map(|pair| Cell::number(pair.1))),
        Row::new("gap", losing.iter().map(|pair| Cell::number(pair.1 - pair.0))),
        Row::new("outcome", losing.iter().map(|_| Cell::Losing)),
    ]));
    // The first row has only the axis's name.
    let point = |first: f64, second: f64| (size as f64 + 1.0 - first, second);
    let (far, near) = (size as f64, size as f64 * (5_f64.sqrt() - 1.0) / 2.0);
    let rays = [point(far, near), point(near, far)].map(|end| Mark::Line(point(0.0, 0.0), end));
    Picture { marks: (rays.into(), "The losing pairs keep close to two straight rays."), ..picture }
}

struct Pair;

impl Theory for Pair {
    fn summary(&self) -> String {
        "Take any number from one heap, or the same number from both. \
         Whoever takes the last stone wins."
            .to_owned()
    }

    fn reason(&self, Board { numbers: heaps, .. }: &Board) -> Reason {
        let (small, large) = (heaps[0].min(heaps[1]), heaps[0].max(heaps[1]));
        let gap = large - small;
        let product = match wythoff::losing_pair(gap) {
            Some((losing, _)) => format!("= {losing}"),
            // The losing pair is past the top of `u64`, and so above this one.
            None => format!("> {small}"),
        };
        let moral = match wythoff::first_wins(small, large) {
            true => format!("The smaller heap is {small} instead, so this pair wins."),
            false => "That is the smaller heap, so this pair loses.".to_owned(),
        };
        let clue = format!(
            "A pair loses exactly when its smaller heap is the gap between the heaps times \
             phi = 1.618..., rounded down.\n\n  gap = {large} - {small} = {gap}\n  \
             floor({gap} * phi) {product}"
        );
        Reason::new(clue, moral)
    }

    fn winning(&self, board: &Board) -> Vec<Change> {
        let (first, second) = (board.numbers[0], board.numbers[1]);
        let change = |left: (u64, u64)| match (first - left.0, second - left.1) {
            (take, 0) => board.taking(0, take),
            (0, take) => board.taking(1, take),
            (take, _) => Change::TakeFromBoth(take),
        };
        wythoff::winning_moves(first, second).into_iter().map(change).collect()
    }

    fn check(&self, board: &Board, change: &Change) -> Result<()> {
        match change {
            Change::TakeFromBoth(_) => Ok(()),
            _ => taken(board, change).map(drop),
        }
    }

    fn prompt(&self, _: &Board) -> String {
        "heap 1, 2 or both, and take".to_owned()
    }
}

#[test]
fn pairs_follow_the_rules() {
    crate::tests::hold_to_rules(
        "wythoff-game",
        &[9, 13],
        wythoff::Rules,
        (9, 13),
        |from, to| match (from.0 - to.0, from.1 - to.1) {
            (take, 0) => format!("1 {take}"),
            (0, take) => format!("2 {take}"),
            (take, _) => format!("both {take}"),
        },
    );
}
