//! HDU 2147, kiki's game: a coin steps left, down or both from a board's top right corner;
//! whoever cannot move it loses.

use gametheory::board;
use gametheory::judge::{self, Positive};
use proconio::input;

fn main() {
    judge::cases_until_zeros(2, |case| {
        input! { from case, rows: Positive, columns: Positive }
        // One step makes both sides odd, as they are at the end, and every step spoils that.
        if board::first_wins(rows, columns) { "Wonderful!" } else { "What a pity!" }
    });
}
