//! How the coin on a board is shown.

use std::fmt;
use std::rc::Rc;

use anyhow::Result;
use gametheory::board;
use gametheory::search::Game;
use itertools::Itertools;
use referee::searched;
use show::picture::{Cell, Mark, Picture};
use show::text::counted;
use show::{Draw, Reason, Style, Table, View};

use crate::few_moves::{FewMoves, Picked};
use crate::positive;

/// The longest side that is drawn cell by cell.
const LONGEST_DRAWN: u64 = 15;

pub const STYLE: Style = Style::new(open, &[4..=7, 4..=7], TABLE);
const TABLE: Table = Table::new(8, 1..=100, Draw::BySize(table));

fn open(case: &[u64]) -> Result<Rc<dyn View>> {
    let (rows, columns) = (positive(case[0], "rows")?, positive(case[1], "columns")?);
    Ok(Rc::new(Picked(Board { rows, columns })))
}

fn table(size: u64) -> Picture {
    let title = "The coin steps left, down or both; whoever cannot move it loses.";
    let mut grundy = searched(board::Rules);
    let cell = |rows, columns| Cell::valued(grundy((rows, columns)));
    let picture = Picture::board(title, [("rows", 1..=size), ("columns", 1..=size)], cell);
    // The first row has only the axis's name.
    let point = |(rows, columns)| ((size + 1 - rows) as f64, (columns - 1) as f64);
    let coin = point((size, size));
    let arrows =
        board::Rules.moves(&(size, size)).into_iter().map(|to| Mark::Arrow(coin, point(to)));
    let marks = arrows.chain([Mark::Coin(coin)]).collect();
    Picture { marks: (marks, "The coin, where it starts, and its moves."), ..picture }
}

/// The part of the board that the coin can still reach.
struct Board {
    rows: u64,
    columns: u64,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} by {}", counted(self.rows, "row"), counted(self.columns, "column"))
    }
}

impl FewMoves for Board {
    const VERB: &str = "go";
    const VERBS: &str = "go|move|step?";
    const SPELLINGS: &[(&str, &str)] = &[
        ("left", "l"),
        ("down", "d"),
        ("diagonal", "diagonally|diag|both|dl|ld"),
        ("diagonal", "left and|-? down"),
        ("diagonal", "down and|-? left"),
    ];

    fn summary(&self) -> String {
        "Move the coin one cell left, down or diagonally (both). Whoever cannot move it loses."
            .to_owned()
    }

    fn draw(&self) -> String {
        if self.rows.max(self.columns) > LONGEST_DRAWN {
            return format!("  the coin is at the top right of {self}");
        }
        let cells = |count| " .".repeat(count as usize);
        let below = (1..self.rows).map(|_| format!("\n {}", cells(self.columns))).join("");
        format!(" {} O   {self}{below}", cells(self.columns - 1))
    }

    fn reason(&self) -> Reason {
        let parity = |side| if side % 2 == 0 { "even" } else { "odd" };
        let moral = match self.wins() {
            true => "One step shortens just the even sides, and makes both odd.",
            false => "Both sides are odd, and every step makes one of them even.",
        };
        let clue = format!(
            "The game ends at 1 row by 1 column. Like that one, a board loses exactly when both \
             its sides are odd.\n\n  rows:    {}, {}\n  columns: {}, {}",
            self.rows,
            parity(self.rows),
            self.columns,
            parity(self.columns),
        );
        Reason::new(clue, moral)
    }

    fn moves(&self) -> Vec<(String, Self)> {
        let named = |(rows, columns)| match (rows < self.rows, columns < self.columns) {
            (true, true) => ("diagonal".into(), Self { rows, columns }),
            (true, false) => ("down".into(), Self { rows, columns }),
            _ => ("left".into(), Self { rows, columns }),
        };
        board::Rules.moves(&(self.rows, self.columns)).into_iter().map(named).collect()
    }

    fn wins(&self) -> bool {
        board::first_wins(self.rows, self.columns)
    }
}

#[test]
fn the_coin_follows_the_rules() {
    crate::tests::hold_to_rules("hdu2147", &[6, 7], board::Rules, (6, 7), |from, to| {
        ["left", "down", "diagonal"][(2 * (from.0 - to.0) + from.1 - to.1 - 1) as usize].into()
    });
}
