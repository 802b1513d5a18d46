//! How Nim is shown: as heaps of stones, or as pieces on a row of cells.

use gametheory::nim;
use gametheory::search::Sum;
use referee::searched;
use show::board::{Board, Change, Frame};
use show::picture::{Cell, Picture};
use show::text::listed;
use show::{Draw, Opener, Reason, Style, Table, xor_columns};

use crate::theory::{self, Theory, open};

pub const HEAPS: Style = view(
    |case| open(Nim::Heaps, theory::HEAPS, case),
    |size| table(size, "Two heaps: take any number from one.", ["heap 1", "heap 2"]),
);
pub const PIECES: Style = view(
    |case| open(Nim::Pieces, Frame::Cells, case),
    |size| table(size, "Two pieces: move one any distance towards cell 0.", ["piece 1", "piece 2"]),
);

const fn view(open: Opener, draw: fn(u64) -> Picture) -> Style {
    Style::new(open, &[1..=7, 1..=7, 1..=7], Table::new(7, 1..=100, Draw::BySize(draw)))
}

fn table(size: u64, title: &str, axes: [&str; 2]) -> Picture {
    let mut grundy = searched(Sum(nim::Rules));
    let cell = |first, second| Cell::valued(grundy(vec![first, second]));
    Picture::board(title, axes.map(|name| (name, 0..=size)), cell)
}

#[derive(PartialEq)]
enum Nim {
    Heaps,
    Pieces,
}

impl Theory for Nim {
    fn summary(&self) -> String {
        match self {
            Self::Heaps => "Take any number from one heap. Whoever takes the last stone wins.",
            Self::Pieces => {
                "Move one piece any distance towards cell 0. Whoever cannot move loses."
            }
        }
        .to_owned()
    }

    fn prompt(&self, _: &Board) -> String {
        if *self == Self::Heaps { "heap and take" } else { "piece and cell" }.to_owned()
    }

    fn winning(&self, board: &Board) -> Vec<Change> {
        let takes = nim::winning_moves(&board.numbers);
        takes.into_iter().map(|(index, take)| board.taking(index, take)).collect()
    }

    fn reason(&self, Board { numbers: heaps, .. }: &Board) -> Reason {
        let (xor, moves) = (nim::grundy(heaps), nim::winning_moves(heaps));
        let shrunk = |&(index, take): &(usize, u64)| {
            format!("{} XOR {xor} = {}", heaps[index], heaps[index] - take)
        };
        let moral = match xor {
            0 => "Every column is even, and any move makes one of them odd.".to_owned(),
            _ => format!(
                "A heap with a 1 in the leftmost odd column can shrink to make them all even:\n\n{}",
                listed(moves.iter().map(shrunk), moves.len() as u64)
            ),
        };
        let clue = format!(
            "{}A position loses exactly when the XOR of its heaps is 0: when each binary column has \
             an even number of ones.\n\n{}",
            if *self == Self::Pieces { "A piece on cell n is a Nim heap of n. " } else { "" },
            xor_columns(heaps)
        );
        Reason::new(clue, moral)
    }
}

#[test]
fn heaps_and_pieces_follow_the_rules() {
    use crate::tests::{changed_heap, heap_and_take, hold_to_rules};

    hold_to_rules("nim-game", &[3, 4, 5], Sum(nim::Rules), vec![3, 4, 5], heap_and_take);
    hold_to_rules("hdu1850", &[9, 6], Sum(nim::Rules), vec![9, 6], heap_and_take);
    hold_to_rules("hdu1849", &[4, 0, 4, 2], Sum(nim::Rules), vec![4, 0, 4, 2], |from, to| {
        let index = changed_heap(from, to);
        format!("{} {}", index + 1, to[index])
    });
}
