//! Wythoff's game: take any number of stones from one of two heaps, or the same number from both;
//! whoever takes the last one wins.

use gametheory::judge::{self, Whole};
use gametheory::wythoff;
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from case, left: Whole, right: Whole }
        // A pair loses when its smaller heap is the gap times the golden ratio, rounded down.
        if wythoff::first_wins(left, right) { "A" } else { "B" }
    });
}
