//! Reads everything through a lock on stdin, and then asks stdin again.

use proconio::source::once::OnceSource;
use proconio::{input, input_once, is_stdin_empty};

fn main() {
    let mut source = OnceSource::new(std::io::stdin().lock());
    input! { from &mut source, left: u32, right: u32 }
    if left == 0 {
        input_once! { _never: u32 }
    }
    println!("{} {}", left + right, is_stdin_empty());
}
