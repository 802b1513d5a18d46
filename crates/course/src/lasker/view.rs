//! What lesson 18 knows of Lasker's Nim.

use anyhow::{Result, ensure};
use show::board::{Board, Change};
use show::{Reason, Style};

use super::{value, xor_of_values};
use crate::theory::{HEAPS, Theory, open, sum_of_heaps};

/// A split is tried if its smaller part is at most this. One of those, or a take, always wins.
const LARGEST_PART_TRIED: u64 = 500;

pub const STYLE: Style = Style {
    open: Some(|heaps| {
        ensure!(heaps.iter().all(|&heap| heap < u64::MAX), "expected heaps below {}", u64::MAX);
        open(Lasker, HEAPS, heaps)
    }),
    ..Style::PLAIN
};

struct Lasker;

impl Theory for Lasker {
    fn summary(&self) -> String {
        "Take any number from one heap, or split one in two, as in `split heap 1 into 2 and 3`. \
         Whoever takes the last stone wins."
            .to_owned()
    }

    fn check(&self, _: &Board, change: &Change) -> Result<()> {
        ensure!(
            matches!(change, Change::Replace(..)),
            "A move takes from one heap, or splits one."
        );
        Ok(())
    }

    fn winning(&self, board: &Board) -> Vec<Change> {
        let (xor, mut moves) = (xor_of_values(&board.numbers), Vec::new());
        for (index, &heap) in board.numbers.iter().enumerate() {
            let wanted = value(heap) ^ xor;
            // `value` leads from a value back to its heap too, but for the very top of `u64`.
            let takes =
                Some(vec![value(wanted)]).filter(|left| left[0] < heap && wanted < u64::MAX);
            let splits = (1..=LARGEST_PART_TRIED.min(heap / 2)).map(|small| [small, heap - small]);
            let splits = splits.filter(|parts| xor_of_values(parts) == wanted).map(Vec::from);
            moves.extend(takes.into_iter().chain(splits).map(|left| Change::Replace(index, left)));
        }
        moves
    }

    fn knows_every_winning_move(&self, board: &Board) -> bool {
        board.numbers.iter().all(|heap| heap / 2 <= LARGEST_PART_TRIED)
    }

    fn reason(&self, board: &Board) -> Reason {
        let rule = "A heap's Grundy value is its size, except that 3 and 4 swap, and so do 7 and 8, \
                    and so on.";
        sum_of_heaps(board, rule, value)
    }
}

#[test]
fn takes_and_splits_follow_the_rules() {
    crate::tests::hold_heaps_to_rules("laskers-nim", &[3, 5], |heap| {
        let splits = (1..=heap / 2).map(|small| vec![small, heap - small]);
        (0..heap).map(|left| vec![left]).chain(splits).collect()
    });
}
