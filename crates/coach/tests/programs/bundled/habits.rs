//! A contestant's template, most of it unused.
#![allow(unused_imports, deprecated)]

use itertools::{Itertools, iproduct, izip, multizip};
use proconio::{derive_readable, fastout, input_interactive, marker::*, read_value};

#[fastout]
fn main() {
    input_interactive! { count: usize, heaps: [u32; count], word: Chars }
    let pairs = heaps.iter().tuple_combinations().filter(|&(a, b)| a < b).count();
    let rises = heaps.iter().tuple_windows().filter(|&(a, b)| a < b).count();
    println!("{pairs} {rises} {}", iproduct!(&heaps, 0..2, 0..read_value!(u8)).count());
    for order in word.iter().permutations(2).unique().take(3) {
        print!("{} ", order.iter().join(""));
    }
    println!("{}", izip!(&heaps, &word).map(|(heap, letter)| format!("{letter}{heap}")).join(","));
    let hands = heaps.iter().combinations(2).chain(heaps.iter().combinations_with_replacement(2));
    println!("{} {:?}", hands.count(), word.iter().dedup().tuples::<(_, _)>().collect_vec());
}
