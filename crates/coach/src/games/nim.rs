//! Nim: with heaps of stones, and with pieces on a row of cells.

use std::fmt;
use std::rc::Rc;

use anyhow::{Result, ensure};
use gametheory::nim;
use gametheory::search::Sum;
use itertools::Itertools;
use runner::terminal::counted;

use super::picture::{Cell, Picture, searched};
use super::text::{check_take, listed, numbered, span, stones, xor_columns};
use super::typed::Typed;
use super::{Draw, Move, Moves, Opener, Position, Presentation, Table};

/// The most cells that are drawn before a piece.
const LONGEST_TRACK: u64 = 20;

pub const PRESENTATIONS: &[Presentation] =
    &[presentation::<false>(&["nim-game", "hdu1850"]), presentation::<true>(&["hdu1849"])];

const fn presentation<const PIECES: bool>(problems: &'static [&'static str]) -> Presentation {
    let open: Opener = |case| Ok(Rc::new(Nim { heaps: case.to_vec(), pieces: PIECES }));
    let draw = Draw::BySize(|size| table(size, PIECES));
    let table = Table::new(7, 1..=100, draw);
    Presentation::new(problems, open, &[1..=7, 1..=7, 1..=7], table)
}

fn table(size: u64, pieces: bool) -> Picture {
    let (title, axes) = match pieces {
        true => ("Two pieces: move one any distance towards cell 0.", ["piece 1", "piece 2"]),
        false => ("Two heaps: take any number from one.", ["heap 1", "heap 2"]),
    };
    let mut grundy = searched(Sum(nim::Rules));
    let cell = |first, second| Cell::valued(grundy(vec![first, second]));
    Picture::board(title, axes.map(|name| (name, 0..=size)), cell).with_values()
}

#[derive(Clone)]
struct Nim {
    heaps: Vec<u64>,
    /// Whether each heap is told as a piece, on the cell of that number.
    pieces: bool,
}

impl Nim {
    fn take(&self, index: usize, take: u64) -> Move {
        let mut next = self.clone();
        next.heaps[index] -= take;
        let name = match self.pieces {
            true => format!("move piece {} to cell {}", index + 1, next.heaps[index]),
            false => format!("take {take} from heap {}", index + 1),
        };
        Move::new(name, next)
    }

    fn read_slide(&self, typed: &Typed) -> Result<(usize, u64)> {
        // `5 to 2` could start from a piece or from a cell, so it needs the word `piece`.
        let pattern = if typed.is("# ,? #") { "# ,? #" } else { "move? piece # ,? to? cell? #" };
        let [piece, cell] = typed.numbers(pattern)?;
        let index = index_of("piece", piece, &self.heaps)?;
        let from = self.heaps[index];
        ensure!(cell < from, "Piece {piece} is on cell {from}, and can only go to a lower one.");
        Ok((index, from - cell))
    }
}

/// One stone, or half of a heap so large that the game would otherwise never end.
pub fn stalling_take(heap: u64) -> u64 {
    if heap > 30 { heap / 2 } else { 1 }
}

/// A legal Nim move on `heaps`, as an index and a take.
pub fn read_take(typed: &Typed, heaps: &[u64]) -> Result<(usize, u64)> {
    let [heap, take] = if typed.is("take? # from heap? #") {
        typed.numbers("take? # from heap? #").map(|[take, heap]| [heap, take])?
    } else {
        typed.numbers("heap? # ,|:? take? #")?
    };
    let index = index_of("heap", heap, heaps)?;
    ensure!(heaps[index] > 0, "Heap {heap} is empty.");
    check_take(take, heaps[index])?;
    Ok((index, take))
}

fn index_of(noun: &str, number: u64, heaps: &[u64]) -> Result<usize> {
    let count = heaps.len() as u64;
    ensure!((1..=count).contains(&number), "There is no {noun} {number}, only {}.", span(1, count));
    Ok(number as usize - 1)
}

/// `heaps 5 7 9`, cut short if there are many.
pub fn describe(noun: &str, heaps: &[u64]) -> String {
    match heaps {
        [heap] => format!("{noun} {heap}"),
        [a, b, c, ..] if heaps.len() > 10 => {
            format!("{noun}s {a} {b} {c} and {} more", heaps.len() - 3)
        }
        _ => format!("{noun}s {}", heaps.iter().join(" ")),
    }
}

/// A piece, and the cells between it and the wall.
fn track(cell: u64) -> String {
    let gap = if cell > LONGEST_TRACK { "~ " } else { "" };
    format!("|{}{gap}o", ". ".repeat(cell.min(LONGEST_TRACK) as usize))
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.heaps[..] {
            [heap] if !self.pieces => f.write_str(&counted(heap, "stone")),
            _ => f.write_str(&describe(if self.pieces { "cell" } else { "heap" }, &self.heaps)),
        }
    }
}

impl Position for Nim {
    fn rules(&self) -> String {
        match self.pieces {
            true => "Move one piece any distance towards cell 0. Whoever cannot move loses.",
            false => "Take any number from one heap. Whoever takes the last stone wins.",
        }
        .to_owned()
    }

    fn draw(&self) -> String {
        match self.pieces {
            true => numbered("piece", &self.heaps, track),
            false => numbered("heap", &self.heaps, stones),
        }
    }

    fn reason(&self) -> String {
        let opening = if self.pieces { "A piece on cell n is a Nim heap of n. " } else { "" };
        let xor = nim::grundy(&self.heaps);
        let shrinks = nim::winning_moves(&self.heaps).into_iter().map(|(index, take)| {
            format!("{0} XOR {xor} = {1}", self.heaps[index], self.heaps[index] - take)
        });
        let moral = match xor {
            0 => "Every column is even, and any move makes one of them odd.".to_owned(),
            _ => format!(
                "A heap with a 1 in the leftmost odd column can shrink to make them all \
                 even:\n\n{}",
                listed(shrinks, self.winning_count())
            ),
        };
        format!(
            "{opening}A position loses exactly when the XOR of its heaps is 0: when each binary \
             column has an even number of ones.\n\n{}\n\n{moral}",
            xor_columns(&self.heaps)
        )
    }

    fn winning_moves(&self) -> Moves<'_> {
        let moves = nim::winning_moves(&self.heaps);
        Box::new(moves.into_iter().map(|(index, take)| self.take(index, take)))
    }

    fn winning_count(&self) -> u64 {
        nim::winning_moves(&self.heaps).len() as u64
    }

    fn stalling_move(&self) -> Option<Move> {
        let index = self.heaps.iter().position(|&heap| heap > 0)?;
        Some(self.take(index, stalling_take(self.heaps[index])))
    }

    fn prompt(&self) -> String {
        if self.pieces { "piece and cell" } else { "heap and take" }.to_owned()
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let (index, take) =
            if self.pieces { self.read_slide(typed)? } else { read_take(typed, &self.heaps)? };
        Ok(self.take(index, take))
    }
}

#[test]
fn heaps_and_pieces_follow_the_rules() {
    use super::testing::{changed_heap, heap_and_take, hold_to_rules};

    hold_to_rules("nim-game", &[3, 4, 5], Sum(nim::Rules), vec![3, 4, 5], heap_and_take);
    hold_to_rules("hdu1850", &[9, 6], Sum(nim::Rules), vec![9, 6], heap_and_take);
    hold_to_rules("hdu1849", &[4, 0, 4, 2], Sum(nim::Rules), vec![4, 0, 4, 2], |from, to| {
        let index = changed_heap(from, to);
        format!("{} {}", index + 1, to[index])
    });
}
