//! What lesson 22 knows of misère Nim.

use anyhow::{Result, ensure};
use gametheory::nim;
use show::board::{Board, Change};
use show::{Reason, Style, xor_columns};

use crate::theory::{HEAPS, Theory, open, taken};

pub const STYLE: Style = Style {
    open: Some(|heaps| {
        ensure!(heaps.iter().any(|&heap| heap > 0), "expected at least one sweet");
        open(MisereNim, HEAPS, heaps)
    }),
    usual_blanks: Some(("_ _", ["heap 1", "heap 2"])),
    ..Style::PLAIN
};

struct MisereNim;

fn large_heaps(heaps: &[u64]) -> usize {
    heaps.iter().filter(|&&heap| heap > 1).count()
}

impl Theory for MisereNim {
    fn summary(&self) -> String {
        "Take any number of sweets from one heap. Whoever is left with the very last sweet loses."
            .to_owned()
    }

    fn check(&self, board: &Board, change: &Change) -> Result<()> {
        taken(board, change)?;
        let leaves_some = board.after(change).numbers.iter().any(|&heap| heap > 0);
        ensure!(leaves_some, "That takes the last sweet, which loses at once. Leave at least one.");
        Ok(())
    }

    fn winning(&self, board: &Board) -> Vec<Change> {
        let (xor, large) = (nim::grundy(&board.numbers), large_heaps(&board.numbers));
        let winning = |(index, &heap): (usize, &u64)| {
            // If no other heap is large, the XOR of the others says whether their count is odd.
            let left = if large > usize::from(heap > 1) { heap ^ xor } else { heap ^ xor ^ 1 };
            (left < heap).then(|| Change::Replace(index, vec![left]))
        };
        board.numbers.iter().enumerate().filter_map(winning).collect()
    }

    fn reason(&self, board: &Board) -> Reason {
        let heaps = &board.numbers;
        let singles = heaps.iter().filter(|&&heap| heap == 1).count();
        let rule = "Call a heap of 2 or more large. With a large heap, a position loses exactly when its \
                    XOR is 0, as in Nim. With none, it loses exactly when the number of sweets is odd.";
        let (large, xor) = (large_heaps(heaps), nim::grundy(heaps));
        let working = match large {
            0 | 1 => format!("  large heaps: {large}, single sweets: {singles}"),
            _ => xor_columns(heaps),
        };
        let last_step = match (large, xor) {
            (0, _) => "Every move takes just one sweet.",
            (1, _) => {
                "Shrink the large heap to 1 or to 0, whichever leaves an odd number of sweets."
            }
            (_, 0) => "Every move leaves a large heap, and an XOR that is not 0.",
            _ => "Every move leaves a large heap, so make the XOR 0 as in Nim.",
        };
        Reason::new(format!("{rule}\n\n{working}"), last_step)
    }
}

#[test]
fn takes_follow_the_rules() {
    use crate::tests::{heap_and_take, hold_to_rules};

    hold_to_rules(
        "misere-nim",
        &[1, 3, 4, 2],
        super::SpareTheLast,
        vec![1, 3, 4, 2],
        heap_and_take,
    );
}
