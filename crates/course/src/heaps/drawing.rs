//! Heaps in words, as stones and in binary.

use itertools::Itertools;
use referee::view::text::{MOST_LINES, listed};

/// The most stones or cells that are drawn in a row.
pub const MOST_DRAWN: u64 = 30;

/// `heaps 5 7 9`, cut short if there are many.
pub fn describe(noun: &str, heaps: &[u64]) -> String {
    match heaps {
        [heap] => format!("{noun} {heap}"),
        [a, b, c, ..] if heaps.len() > 10 => {
            format!("{noun}s {a} {b} {c} and {} more", heaps.len() - 3)
        }
        _ => format!("{noun}s {}", heaps.iter().join(" ")),
    }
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
