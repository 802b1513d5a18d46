//! CSES 1099, Stair Game: move any balls from one stair to the one below; whoever cannot loses.

use gametheory::judge::{self, Count, Whole};
use gametheory::nim;
use proconio::input;

fn main() {
    judge::counted_cases(|case| {
        input! { from case, count: Count, stairs: [Whole; count] }
        // Stairs 2, 4, 6, ... are Nim heaps. Balls that are moved onto one can be moved on.
        let heaps: Vec<u64> = stairs.into_iter().skip(1).step_by(2).collect();
        if nim::first_wins(&heaps) { "first" } else { "second" }
    });
}
