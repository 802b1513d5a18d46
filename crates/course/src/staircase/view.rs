//! What lesson 21 knows of staircase Nim.

use anyhow::{Result, ensure};
use gametheory::nim;
use itertools::Itertools;
use show::board::{Board, Change, Frame};
use show::{Reason, Style, xor_columns};

use crate::theory::{Theory, open, stalling_take};

pub const STYLE: Style = Style {
    open: Some(|stairs| {
        let total = stairs.iter().try_fold(0_u64, |total, &balls| total.checked_add(balls));
        ensure!(total.is_some(), "expected at most {} balls in all", u64::MAX);
        open(Stairs, Frame::Heaps("stair"), stairs)
    }),
    usual_blanks: Some(("0 _ _", ["stair 2", "stair 3"])),
    ..Style::PLAIN
};

struct Stairs;

fn even_stairs(board: &Board) -> Vec<u64> {
    board.numbers.iter().copied().skip(1).step_by(2).collect_vec()
}

fn down(from: usize, count: u64) -> Change {
    Change::Shift { from, to: from - 1, count }
}

impl Theory for Stairs {
    fn summary(&self) -> String {
        "Move any balls from one stair to the one below. Whoever cannot move loses.".to_owned()
    }

    fn prompt(&self, _: &Board) -> String {
        "stair and balls".to_owned()
    }

    fn check(&self, _: &Board, change: &Change) -> Result<()> {
        let goes_down = matches!(change, Change::Shift { from, to, .. } if *from == to + 1);
        ensure!(goes_down, "Balls can only go to the next lower stair, and those on stair 1 stay.");
        Ok(())
    }

    fn stalling(&self, board: &Board) -> Option<Change> {
        let from = (1..board.numbers.len()).rfind(|&stair| board.numbers[stair] > 0)?;
        Some(down(from, stalling_take(board.numbers[from])))
    }

    fn winning(&self, board: &Board) -> Vec<Change> {
        let (stairs, xor) = (&board.numbers, nim::grundy(&even_stairs(board)));
        let to_balance = |even: usize| match (stairs[even], stairs[even] ^ xor) {
            (balls, wanted) if wanted < balls => Some(down(even, balls - wanted)),
            (balls, wanted) => {
                let above = stairs.get(even + 1).copied().unwrap_or(0);
                (1..=above).contains(&(wanted - balls)).then(|| down(even + 1, wanted - balls))
            }
        };
        (1..stairs.len()).step_by(2).filter_map(to_balance).collect()
    }

    fn reason(&self, board: &Board) -> Reason {
        let even = even_stairs(board);
        let last_step = match nim::winning_moves(&even).first() {
            None => {
                "Every move changes exactly one even stair, and then the XOR is no longer 0.".into()
            }
            Some(&(index, count)) => {
                let (stair, left) = (2 * index + 2, even[index] - count);
                format!("The XOR becomes 0 if stair {stair} is left with {left}.")
            }
        };
        let rule = "Stairs 2, 4, 6 and so on are Nim heaps: balls that are moved onto one can be moved \
                    on at once. So a position loses exactly when the XOR of those stairs is 0.";
        Reason::new(format!("{rule}\n\n{}", xor_columns(&even)), last_step)
    }
}

#[test]
fn moves_follow_the_rules() {
    let stairs = vec![1, 2, 0, 1, 3];
    crate::tests::hold_to_rules(
        "staircase-nim",
        &stairs,
        super::Rules,
        stairs.clone(),
        |from, to| {
            let stair = crate::tests::changed_heap(from, to) + 1;
            format!("move {} from stair {}", from[stair] - to[stair], stair + 1)
        },
    );
}
