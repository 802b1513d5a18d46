//! HDU 1907, John: take any number from one heap; whoever takes the last stone loses.

use gametheory::judge::{self, Count, Whole};
use gametheory::nim;
use proconio::input;

fn main() {
    judge::counted_cases(|case| {
        input! { from case, count: Count, heaps: [Whole; count] }
        if heaps.iter().all(|&heap| heap == 0) {
            judge::reject("at least one stone", 0);
        }
        // Nim's answer, but reversed when no heap has more than one stone.
        if nim::first_wins_misere(&heaps) { "John" } else { "Brother" }
    });
}
