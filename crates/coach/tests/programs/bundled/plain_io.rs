//! Wythoff's game with a reader of one's own, and no proconio.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Read, Write};

use gametheory::{
    nim::first_wins as nim_wins,
    wythoff::{self, losing_pair},
};

trait Verdict {
    fn verdict(self) -> Answer;
}

impl Verdict for bool {
    fn verdict(self) -> Answer {
        Answer(self)
    }
}

struct Answer(bool);

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.0 { "win" } else { "lose" })
    }
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for pair in numbers.chunks(2) {
        if let &[a, b] = pair
            && let Some(cold) = losing_pair(a.abs_diff(b))
        {
            let (wythoff, nim) = (wythoff::first_wins(a, b).verdict(), nim_wins(pair).verdict());
            writeln!(out, "{wythoff} {nim} {cold:?}")?;
        }
    }
    Ok(())
}
