//! Alex and Bob (Chang'an University): the Bash game, with a check on its numbers.

use gametheory::bash;
use gametheory::judge::{self, Integer};
use proconio::input;

fn main() {
    judge::counted_cases(|case| {
        input! { from case, stones: Integer, max_take: Integer }
        let allowed = 1..=1_000_000_000;
        if !allowed.contains(&stones) || !allowed.contains(&max_take) {
            return "The input is not right";
        }
        if bash::first_wins(stones as u64, max_take as u64) { "Alex" } else { "Bob" }
    });
}
