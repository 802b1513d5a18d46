//! HDU 1850, Being a Good Boy in Spring Festival: count the first moves that win a game of Nim.

use gametheory::judge::{self, Count, Whole};
use gametheory::nim;
use proconio::input;

fn main() {
    judge::cases_until_zeros(1, |case| {
        input! { from case, count: Count, heaps: [Whole; count] }
        // Each heap has one size that makes the XOR 0. That is a move if it is smaller.
        nim::winning_moves(&heaps).len().to_string()
    });
}
