//! HDU 1517, A Multiplication Game: from 1, multiply by 2 to 9; reaching `target` or more wins.

use gametheory::judge::{self, Positive};
use gametheory::multiplication;
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from case, target: Positive }
        // Stan wins up to 9, Ollie up to 9 * 2, Stan up to 9 * 2 * 9, and so on.
        if multiplication::first_wins(target) { "Stan wins." } else { "Ollie wins." }
    });
}
