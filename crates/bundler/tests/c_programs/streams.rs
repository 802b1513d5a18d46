//! Reads and writes in each of the usual ways, some through aliases.

extern crate std as renamed;

use std::io::{self, BufRead, BufReader, BufWriter, Read, Stdin, StdoutLock, Write, stdout as out};

fn main() -> io::Result<()> {
    let mut line = String::new();
    ::std::io::stdin().read_line(&mut line)?;
    print!("{:>6}|", line.trim());
    println!();

    let stdin: Stdin = renamed::io::stdin();
    let second = stdin.lock().lines().next().unwrap()?;
    let mut locked: StdoutLock<'_> = out().lock();
    writeln!(locked, "{second:?} 先手 ??/ */")?;
    eprintln!("on stderr: {}", dbg!(second.len()));

    let mut rest = Vec::new();
    BufReader::new(stdin).read_to_end(&mut rest)?;
    let mut buffered = BufWriter::new(locked);
    for number in String::from_utf8_lossy(&rest).split_whitespace() {
        let number: i128 = number.parse().unwrap();
        writeln!(buffered, "{}", (number << 70) / 1_000_000_007 % (1 << 100))?;
    }
    buffered.flush()?;
    print!("no final newline");
    std::process::exit(3)
}
