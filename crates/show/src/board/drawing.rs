//! Heaps, trees and graphs in lines of text.

use itertools::Itertools;

use crate::text::MOST_LINES;

/// The most stones or cells that are drawn in a row.
pub const MOST_DRAWN: u64 = 30;
/// A tree with more nodes is given as its edges, and a graph only where its tokens are.
const MOST_NODES: usize = 24;
const MOST_EDGES: usize = 200;
/// The most cells that are drawn before a piece.
const LONGEST_TRACK: u64 = 20;
const WIDTH: usize = 76;

/// `heaps 5 7 9`, cut short if there are many.
pub(super) fn describe(noun: &str, heaps: &[u64]) -> String {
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

/// A piece, and the cells between it and the wall.
pub(super) fn track(cell: u64) -> String {
    let gap = if cell > LONGEST_TRACK { "~ " } else { "" };
    format!("|{}{gap}o", ". ".repeat(cell.min(LONGEST_TRACK) as usize))
}

/// Every heap with its number: a `drawing` of each if they are few, or else just their sizes.
pub(super) fn numbered(noun: &str, heaps: &[u64], drawing: fn(u64) -> String) -> String {
    let heaps = (1..).zip(heaps.iter().copied());
    if heaps.clone().count() >= MOST_LINES {
        return format!("  {}", heaps.map(|(number, heap)| format!("{number}:{heap}")).join("  "));
    }
    let width = heaps.clone().map(|(_, heap)| heap.to_string().len()).max().unwrap_or(0);
    heaps
        .map(|(number, heap)| format!("  {noun} {number}: {heap:width$}  {}", drawing(heap)))
        .join("\n")
}

/// The tree of the root, node 1, and these other nodes. It grows to the right.
pub fn tree(parents: &[usize], nodes: &[u64]) -> Vec<String> {
    if nodes.len() <= MOST_NODES {
        let lines = branch(parents, nodes, 1);
        if lines.iter().all(|line| line.len() <= WIDTH) {
            return lines;
        }
    }
    let mut line = format!("The edges: {}", edges(parents, &nodes[..nodes.len().min(MOST_EDGES)]));
    if nodes.len() > MOST_EDGES {
        line += &format!(" and {} more", nodes.len() - MOST_EDGES);
    }
    vec![line]
}

/// `1-2 2-3`, for the edges that these nodes hang by.
pub(super) fn edges(parents: &[usize], nodes: &[u64]) -> String {
    nodes.iter().map(|&node| format!("{}-{node}", parents[node as usize])).join(" ")
}

fn branch(parents: &[usize], nodes: &[u64], top: u64) -> Vec<String> {
    let children = nodes.iter().filter(|&&node| parents[node as usize] as u64 == top).collect_vec();
    let (label, mut lines) = (top.to_string(), Vec::new());
    for (index, &&child) in children.iter().enumerate() {
        let (joint, below) = match (index == 0, index + 1 == children.len()) {
            (true, true) => ("--", "  "),
            (true, false) => ("-+-", " | "),
            (false, false) => (" +-", " | "),
            (false, true) => (" `-", "   "),
        };
        for (row, line) in branch(parents, nodes, child).into_iter().enumerate() {
            let (shown, width) = (if lines.is_empty() { &label[..] } else { "" }, label.len());
            lines.push(format!("{shown:width$}{}{line}", if row == 0 { joint } else { below }));
        }
    }
    if lines.is_empty() { vec![label] } else { lines }
}

/// A line for each node, with an `o` for each token on it, and where its edges lead.
pub(super) fn graph(targets: &[Vec<usize>], tokens: &[u64]) -> Vec<String> {
    let counts = tokens.iter().map(|&node| node as usize).counts();
    let is_shown = |node: &usize| targets.len() <= MOST_NODES || counts.contains_key(node);
    let (width, digits) =
        (counts.values().copied().max().unwrap_or(0), targets.len().to_string().len());
    let line = |node: usize| {
        let here = "o".repeat(counts.get(&node).copied().unwrap_or(0));
        let arrow = if targets[node].is_empty() { "" } else { " -> " };
        format!("{here:>width$} node {node:digits$}{arrow}{}", targets[node].iter().format(", "))
    };
    (0..targets.len()).filter(is_shown).map(line).collect()
}
