//! What lesson 19 knows of Grundy's game: a table of its values.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use show::board::{Board, Change};
use show::{Reason, Style};

use super::MILLION;
use super::values::values_by_rare_heaps;
use crate::theory::{HEAPS, Theory, open, sum_of_heaps};

/// A reason shows the table up to this heap.
const LAST_SHOWN: u64 = 24;

pub const STYLE: Style = Style {
    open: Some(|case| {
        ensure!(case[0] <= MILLION, "expected a heap up to {MILLION}, found {}", case[0]);
        open(Values(values_by_rare_heaps(case[0] as usize)), HEAPS, case)
    }),
    ..Style::PLAIN
};

/// The Grundy value of each heap.
struct Values(Vec<u8>);

impl Values {
    fn of(&self, heaps: &[u64]) -> u64 {
        heaps.iter().fold(0, |xor, &heap| xor ^ u64::from(self.0[heap as usize]))
    }
}

impl Theory for Values {
    fn summary(&self) -> String {
        "Split one heap into two unequal ones. Whoever cannot move loses.".to_owned()
    }

    fn prompt(&self, _: &Board) -> String {
        "the two parts".to_owned()
    }

    fn check(&self, _: &Board, change: &Change) -> Result<()> {
        match change {
            Change::Replace(_, parts) if parts.len() == 2 && parts[0] != parts[1] => Ok(()),
            _ => bail!("A move splits one heap into two unequal ones."),
        }
    }

    fn stalling(&self, board: &Board) -> Option<Change> {
        let (index, &heap) = board.numbers.iter().find_position(|&&heap| heap > 2)?;
        Some(Change::Replace(index, vec![heap / 3, heap - heap / 3]))
    }

    fn winning(&self, board: &Board) -> Vec<Change> {
        let (xor, mut moves) = (self.of(&board.numbers), Vec::new());
        for (index, &heap) in board.numbers.iter().enumerate() {
            let splits = (1..heap.div_ceil(2)).map(|small| [small, heap - small]);
            let winning = splits.filter(|parts| self.of(parts) == self.of(&[heap]) ^ xor);
            moves.extend(winning.map(|parts| Change::Replace(index, parts.into())));
        }
        moves
    }

    fn reason(&self, board: &Board) -> Reason {
        let largest = board.numbers.iter().copied().fold(0, u64::max).min(LAST_SHOWN);
        let row = |cell: &dyn Fn(u64) -> u64| {
            (1..=largest).map(|heap| format!("{:3}", cell(heap))).join("")
        };
        let rule = format!(
            "A split is worth the XOR of its two parts' Grundy values, and a heap the mex of its \
             splits. The values follow no known pattern, so they come from a table.\n\n   \
             heap{}\n  value{}",
            row(&|heap| heap),
            row(&|heap| self.of(&[heap]))
        );
        sum_of_heaps(board, &rule, |heap| self.of(&[heap]))
    }
}

#[test]
fn splits_follow_the_rules() {
    crate::tests::hold_heaps_to_rules("grundys-game", &[12], |heap| {
        (1..heap).filter(|small| 2 * small < heap).map(|small| vec![small, heap - small]).collect()
    });
}
