//! Counts hands that are too many to list, and asks other iterators for copies and lengths.
#![allow(deprecated)]

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { cards: u32, hand: usize, count: usize, heaps: [u32; count] }
    let hands = (0..cards).combinations(hand).count();
    let deals = (0..cards).permutations(hand).count();
    let draws = (0..cards).combinations_with_replacement(hand).count();
    println!("{} {} {}", hands, deals, draws);

    let losing = heaps.iter().array_combinations().filter(|&[a, b, c]| a ^ b ^ c == 0);
    let pairs = heaps.iter().tuple_combinations::<(_, _)>();
    println!("{} {} {}", losing.clone().count(), pairs.clone().count(), pairs.skip(4).count());

    let windows = heaps.iter().tuple_windows::<(_, _)>();
    println!("{} {}", windows.len(), heaps.iter().tuples::<(_, _)>().len());
    println!("{}", heaps.iter().unique().rev().join(" "));
}
