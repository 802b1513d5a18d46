//! HDU 3094, A tree game: cut an edge, and all that it held goes; whoever cannot move loses.

use gametheory::judge::{self, Between};
use gametheory::tree;
use proconio::input;

type Node = Between<1, 10_000_000>;

fn main() {
    judge::counted_cases(|case| {
        input! { from case, nodes: Node, edges: [(Node, Node); nodes - 1] }
        let edges: Vec<_> = edges.into_iter().map(|(a, b)| (a as usize, b as usize)).collect();
        // A node's value is the XOR, over its children, of one more than theirs.
        match tree::grundy(&edges) {
            Some(0) => "Bob",
            Some(_) => "Alice",
            None => judge::reject(&format!("a tree on nodes 1 to {nodes}"), "edges that are none"),
        }
    });
}
