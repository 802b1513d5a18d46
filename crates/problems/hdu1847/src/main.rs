//! HDU 1847, Good Luck in CET-4 Everybody!: take 1, 2, 4, 8, ... cards; the last card wins.

use gametheory::judge::{self, Whole};
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from case, cards: Whole }
        // Taking 1 or 2 reaches a multiple of 3, and no power of two leads from one to another.
        if cards % 3 != 0 { "Kiki" } else { "Cici" }
    });
}
