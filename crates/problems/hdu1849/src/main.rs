//! HDU 1849, Rabbit and Grass: move one piece any distance towards cell 0; no move loses.

use gametheory::judge::{self, Count, Whole};
use gametheory::nim;
use proconio::input;

fn main() {
    judge::cases_until_zeros(1, |case| {
        input! { from case, count: Count, cells: [Whole; count] }
        // A piece on cell 5 can go to cells 0 to 4: it is a Nim heap of 5.
        if nim::first_wins(&cells) { "Rabbit Win!" } else { "Grass Win!" }
    });
}
