//! HDU 2188, Choosing Volunteers: add 1 to `max_raise` to a total; reaching `target` or more wins.

use gametheory::bash;
use gametheory::judge::{self, Positive};
use proconio::input;

fn main() {
    judge::counted_cases(|case| {
        input! { from case, target: Positive, max_raise: Positive }
        // What is still missing from the target is a heap in the Bash game.
        if bash::first_wins(target, max_raise) { "Grass" } else { "Rabbit" }
    });
}
