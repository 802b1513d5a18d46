//! Types of one's own for `input!`, in the library's framing, with a proved period.

use std::io::BufRead;

use gametheory::judge::{self, Case, Whole};
use gametheory::subtraction::Periodic;
use proconio::input;
use proconio::source::{Readable, RuntimeReadable, Source};

enum Binary {}

impl Readable for Binary {
    type Output = u64;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        u64::from_str_radix(source.next_token_unwrap(), 2).unwrap()
    }
}

struct Times(u64);

impl RuntimeReadable for Times {
    type Output = u64;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u64 {
        self.0 * u64::read(source)
    }
}

fn solve(case: &mut Case) -> String {
    input! { from &mut *case, name: String, count: judge::Count, takes: [Whole; count] }
    input! { from case, (low, sign): (Binary, char), high: with Times(1000) }
    let game = Periodic::prove(&takes, 1000).unwrap();
    format!("{name}{sign} {} {}", game.period(), game.grundy(high + low))
}

fn main() {
    judge::counted_cases(solve);
}
