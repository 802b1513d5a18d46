//! Fibonacci nim: first take any number of stones but not all, then at most twice the last take;
//! whoever takes the last one wins.

use gametheory::fibonacci;
use gametheory::judge::{self, Whole};
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from case, stones: Whole }
        // The heaps that lose are the Fibonacci numbers.
        if fibonacci::first_wins(stones) { "A" } else { "B" }
    });
}
