//! HDU 1846, Brave Game: take 1 to `max_take` stones a turn; whoever takes the last one wins.

use gametheory::bash;
use gametheory::judge::{self, Positive, Whole};
use proconio::input;

fn main() {
    judge::counted_cases(|case| {
        input! { from case, stones: Whole, max_take: Positive }
        // The Bash game: the multiples of `max_take + 1` lose.
        if bash::first_wins(stones, max_take) { "first" } else { "second" }
    });
}
