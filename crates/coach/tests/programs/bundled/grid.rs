//! Each row's stones are a Nim heap. Every way to read, through globs and a macro of one's own.

use gametheory::*;
use proconio::marker::*;
use proconio::*;

const STONE: char = '#';
const WIDTH: usize = 3;

macro_rules! read {
    ($kind:ty) => {{
        input! { value: $kind }
        value
    }};
}

mod names {
    pub fn winner(heaps: &[u64]) -> &'static str {
        if gametheory::nim::first_wins(heaps) { "先手 // mod x;" } else { "后手" }
    }
}

fn main() {
    while !is_stdin_empty() {
        let height = read!(usize);
        input! { rows: [Chars; height], label: Bytes, mut weights: [[i32; 2]; height] }
        let scale = read_value!(f64);
        weights.reverse();
        let stones = |row: &Vec<char>| row.iter().filter(|&&cell| cell == STONE).count() as u64;
        let heaps: Vec<u64> = rows.iter().map(stones).collect();
        print!("{} {:>WIDTH$} {STONE} ", names::winner(&heaps), mex(&heaps));
        println!("{} {weights:?} {:.1}", label[0], scale * 2.0);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_heap_wins() {
        assert_ne!(super::names::winner(&[1]), "后手");
    }
}
