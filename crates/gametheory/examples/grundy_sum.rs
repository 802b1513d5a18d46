//! Reads takes, and prints the sum of the first 10^7 Grundy values. `scripts/bench.sh` times it.
//!
//! The values come through the proved period, as in `coach solve`, unless `--no-period` is given.

use gametheory::subtraction::{Periodic, grundy_values};
use proconio::{is_stdin_empty, read_value};

const HEAPS: usize = 10_000_000;

fn main() {
    let mut takes = Vec::new();
    while !is_stdin_empty() {
        takes.push(read_value!(u64));
    }
    let use_period = std::env::args().all(|argument| argument != "--no-period");
    let sum: u64 = match use_period.then(|| Periodic::prove(&takes, HEAPS)).flatten() {
        Some(game) => (0..HEAPS as u64).map(|heap| game.grundy(heap)).sum(),
        None => grundy_values(&takes, HEAPS).into_iter().map(u64::from).sum(),
    };
    println!("{sum}");
}
