//! Nim (51Nod 1069): take any number of stones from one heap; whoever takes the last one wins.

use gametheory::judge::{self, Count, Whole};
use gametheory::nim;
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from case, count: Count, heaps: [Whole; count] }
        // A position loses exactly when the XOR of its heaps is 0.
        if nim::first_wins(&heaps) { "A" } else { "B" }
    });
}
