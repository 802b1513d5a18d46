//! Writes comments, data and lines in ASCII that every C compiler reads the same way.

use itertools::Itertools;

const LINE: usize = 120;
/// The most bytes in one string literal.
const LITERAL: usize = 64;
/// A shorter run costs less written out.
const SHORTEST_RUN: usize = 16;
const LONGEST_PERIOD: usize = 64;

/// A comment that shows `text`, whatever that holds.
pub fn comment(text: &str) -> String {
    let mut comment = String::from("/*\n");
    for line in text.lines() {
        let mut shown = String::new();
        for next in line.trim_end().chars() {
            // These would end the comment, start another, or begin a trigraph.
            if matches!(
                (shown.chars().last(), next),
                (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?')
            ) {
                shown.push(' ');
            }
            match next {
                ' '..='~' | '\t' => shown.push(next),
                _ => shown.extend(next.escape_unicode()),
            }
        }
        // The margin also keeps a final backslash from joining two lines into `*/`.
        comment += format!(" * {shown}").trim_end();
        comment.push('\n');
    }
    comment + " */\n"
}

pub fn function(head: &str, body: Vec<String>) -> String {
    let start = [format!("{head}{{")];
    fill(start.into_iter().chain(body).chain(["}".into()]))
}

/// Packs statements into lines.
pub fn fill(statements: impl IntoIterator<Item = String>) -> String {
    let lines = statements.into_iter().coalesce(|line, next| {
        // A label needs its empty statement only at the end of a block.
        let line =
            if line.ends_with(":;") && next != "}" { line[..line.len() - 1].into() } else { line };
        if line.len() + next.len() <= LINE { Ok(line + &next) } else { Err((line, next)) }
    });
    lines.map(|line| line + "\n").collect()
}

/// Statements that put `bytes` at `address`, in memory that is all zeros.
pub fn data(address: u32, bytes: &[u8]) -> Vec<String> {
    let mut statements = Vec::new();
    let mut written = 0;
    let mut at = 0;
    while written < bytes.len() {
        let (run, period) = longest_run(bytes, at);
        let has_run = run >= SHORTEST_RUN;
        if has_run || at == bytes.len() || at - written == LITERAL {
            let plain = &bytes[written..at];
            if let Some((first, last)) =
                plain.iter().positions(|&byte| byte != 0).minmax().into_option()
            {
                let (to, length) = (address as usize + written + first, last + 1 - first);
                statements.push(format!("D({to},{length},{});", literal(&plain[first..=last])));
            }
            written = at;
        }
        if has_run {
            if bytes[at..at + run].iter().any(|&byte| byte != 0) {
                statements.push(format!("Repeat({},{run},{period});", address as usize + at));
            }
            written += run;
        }
        at = written.max(at + 1);
    }
    statements
}

/// How many bytes from `at` on repeat those just before, and with what period.
fn longest_run(bytes: &[u8], at: usize) -> (usize, usize) {
    let mut best = (0, 0);
    for period in 1..=LONGEST_PERIOD.min(at) {
        let run = bytes[at..].iter().zip(&bytes[at - period..]).take_while(|(a, b)| a == b).count();
        best = best.max((run, period));
        if run > 2 * LONGEST_PERIOD {
            break;
        }
    }
    best
}

fn literal(bytes: &[u8]) -> String {
    let mut literal = String::from('"');
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            b'"' | b'\\' | b'?' => literal.extend(['\\', byte.into()]),
            b' '..=b'~' => literal.push(byte.into()),
            _ if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => {
                literal += &format!("\\{byte:03o}")
            }
            _ => literal += &format!("\\{byte:o}"),
        }
    }
    literal + "\""
}
