//! The Bash game: take 1 to `max_take` stones a turn; whoever takes the last one wins.

use gametheory::bash;
use gametheory::judge::{self, Positive, Whole};
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from case, stones: Whole, max_take: Positive }
        // Any take can be topped up to `max_take + 1`, so the multiples of that lose.
        if bash::first_wins(stones, max_take) { "A" } else { "B" }
    });
}
