//! Take 1, 3 or 4 stones a turn; whoever takes the last one wins.

use gametheory::judge::{self, Whole};
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from case, stones: Whole }
        // Heaps 0 to 6 go lose, win, lose, win, win, win, win, and that repeats for ever.
        let losing = matches!(stones % 7, 0 | 2);
        if losing { "B" } else { "A" }
    });
}
