//! CSES 2207, Grundy's Game: split a heap into two unequal ones; whoever cannot move loses.

use gametheory::judge::{self, Between};
use gametheory::mex;
use proconio::input;

/// Up to a million, no larger heap loses. That is computed, and not proved for any beyond.
const LAST_LOSING: usize = 1222;

fn main() {
    let mut values = vec![0];
    for heap in 1..=LAST_LOSING {
        // A split leaves a sum of two games.
        let splits = (1..heap).take_while(|small| 2 * small < heap);
        let options: Vec<u64> = splits.map(|small| values[small] ^ values[heap - small]).collect();
        values.push(mex(&options));
    }
    judge::counted_cases(|case| {
        input! { from case, heap: Between<0, 1_000_000> }
        if values.get(heap as usize) == Some(&0) { "second" } else { "first" }
    });
}
