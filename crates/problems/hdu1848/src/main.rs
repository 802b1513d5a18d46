//! HDU 1848, Fibonacci again and again: take 1, 2, 3, 5, 8, ... stones from one of three heaps;
//! whoever takes the last one wins.

use gametheory::judge::{self, Between};
use gametheory::{fibonacci, subtraction};
use proconio::input;

/// The table grows to the largest heap, so there has to be one.
type Heap = Between<0, 10_000_000>;

fn main() {
    let mut table = subtraction::Table::new(fibonacci::numbers());
    judge::cases_until_zeros(3, |case| {
        input! { from case, heaps: [Heap; 3] }
        // Each heap plays like a Nim heap the size of its Grundy value.
        let xor = heaps.iter().fold(0, |xor, &heap| xor ^ table.grundy(heap));
        if xor != 0 { "Fibo" } else { "Nacci" }
    });
}
