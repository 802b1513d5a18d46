//! The wording and small drawings that several games share.

use std::fmt::Display;

use anyhow::{Result, ensure};
use itertools::Itertools;

/// The most lines that a list gets before it is shortened.
const MOST_LINES: usize = 10;
/// The most stones or cells that are drawn in a row.
pub const MOST_DRAWN: u64 = 30;

/// The first few of `count` lines, indented, and how many more there are.
pub fn listed(mut lines: impl Iterator<Item = String>, count: u64) -> String {
    let mut shown = lines.by_ref().take(MOST_LINES).collect_vec();
    match count - shown.len() as u64 {
        0 | 1 => shown.extend(lines),
        more => shown.push(format!("... and {more} more")),
    }
    shown.iter().map(|line| format!("  {line}")).join("\n")
}

/// `1, 2 or 3`.
pub fn choices(items: impl IntoIterator<Item = impl Display>) -> String {
    let items = items.into_iter().map(|item| item.to_string()).collect_vec();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} or {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `3 to 5`, or just `3`.
pub fn span(first: u64, last: u64) -> String {
    if first == last { first.to_string() } else { format!("{first} to {last}") }
}

/// Refuses a take that is not from 1 to `most`.
pub fn check_take(take: u64, most: u64) -> Result<()> {
    ensure!(take > 0, "You must take at least 1.");
    ensure!(take <= most, "You can take at most {most}.");
    Ok(())
}

/// A heap's stones in groups of five, as far as they fit a line.
pub fn stones(heap: u64) -> String {
    let drawn = (0..heap.min(MOST_DRAWN)).chunks(5);
    let drawn = drawn.into_iter().map(|group| "o".repeat(group.count())).join(" ");
    if heap > MOST_DRAWN { drawn + " ..." } else { drawn }
}

/// Every heap with its number: a `drawing` of each if they are few, or else just their sizes.
pub fn numbered(noun: &str, heaps: &[u64], drawing: fn(u64) -> String) -> String {
    let heaps = (1..).zip(heaps.iter().copied());
    if heaps.clone().count() >= MOST_LINES {
        return format!("  {}", heaps.map(|(number, heap)| format!("{number}:{heap}")).join("  "));
    }
    let width = heaps.clone().map(|(_, heap)| heap.to_string().len()).max().unwrap_or(0);
    heaps
        .map(|(number, heap)| format!("  {noun} {number}: {heap:width$}  {}", drawing(heap)))
        .join("\n")
}

/// Numbers in binary, one under another, above their XOR.
pub fn xor_columns(numbers: &[u64]) -> String {
    let all_bits = numbers.iter().fold(0, |all, number| all | number);
    let (digits, bits) = (all_bits.to_string().len(), format!("{all_bits:b}").len());
    // Very large numbers do not fit one line with their bits.
    let gap = if digits + bits > 70 { "\n      " } else { " " };
    let row =
        |label: &str, number: u64| format!("{label:3} {number:digits$} ={gap}{number:0bits$b}");
    let rows = listed(numbers.iter().map(|&number| row("", number)), numbers.len() as u64);
    let xor = row("XOR", gametheory::nim::grundy(numbers));
    format!("{rows}\n  {}\n  {xor}", "-".repeat(xor.len().min(78)))
}
