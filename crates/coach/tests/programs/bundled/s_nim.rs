//! Sets of takes, each with positions to judge, until a set of size 0.

use gametheory::subtraction::Table;
use itertools::Itertools;
use proconio::input;

fn main() {
    loop {
        input! { mut takes: [u64] }
        if takes.is_empty() {
            break;
        }
        takes.sort();
        input! { positions: [[u64]] }
        let mut table = Table::new(takes);
        let verdicts = positions.iter().map(|heaps| {
            let xor = heaps.iter().fold(0, |xor, &heap| xor ^ table.grundy(heap));
            if xor == 0 { 'L' } else { 'W' }
        });
        println!("{}", { verdicts }.join(""));
    }
}
