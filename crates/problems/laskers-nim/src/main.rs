//! HDU 3032, Nim or not Nim?: take any number from one heap, or split one in two.

use gametheory::judge::{self, Count, Whole};
use proconio::input;

fn main() {
    judge::counted_cases(|case| {
        input! { from case, count: Count, heaps: [Whole; count] }
        let xor = heaps.iter().fold(0, |xor, &heap| xor ^ grundy(heap.into()));
        if xor != 0 { "Alice" } else { "Bob" }
    });
}

/// As in Nim, but 3 and 4 swap values, and so do 7 and 8, and so on. The last `u64` goes up.
fn grundy(heap: u128) -> u128 {
    match heap % 4 {
        3 => heap + 1,
        0 if heap > 0 => heap - 1,
        _ => heap,
    }
}
