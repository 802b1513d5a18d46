//! The edges of a tree, in any order and direction. Its nodes count from 1.

use std::ops::Range;

use fastrand::Rng;
use itertools::Itertools;

use super::field::{Field, Pick, Place, Values, Words};
use super::number::Number;
use crate::case::{Extent, Value};

pub struct Tree {
    pub nodes: u64,
}

/// Each node's parent when node 1 is the root, and the nodes from the root down. `None` if the edges
/// are no tree.
pub fn hang(edges: &[(u64, u64)]) -> Option<(Vec<usize>, Vec<usize>)> {
    let nodes = edges.len() + 1;
    // Leaves are plucked one by one. A node keeps the XOR of the neighbours that it has left, which for
    // a leaf is its parent. Lists of neighbours would take several times as long to make.
    let (mut parents, mut degrees) = (vec![0; nodes + 1], vec![0; nodes + 1]);
    for (end, other) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        let end = usize::try_from(end).ok().filter(|end| (1..=nodes).contains(end))?;
        parents[end] ^= other as usize;
        degrees[end] += 1;
    }
    let mut order = (2..=nodes).filter(|&node| degrees[node] == 1).collect_vec();
    for index in 0..edges.len() {
        let leaf = *order.get(index).filter(|&&leaf| degrees[leaf] == 1)?;
        let parent = parents[leaf];
        parents[parent] ^= leaf;
        degrees[parent] -= 1;
        order.extend((parent != 1 && degrees[parent] == 1).then_some(parent));
    }
    order.push(1);
    order.reverse();
    Some((parents, order))
}

pub(super) fn edges_of(value: Option<&Value>) -> &[(u64, u64)] {
    if let Some(Value::Edges(edges)) = value { edges } else { &[] }
}

pub(super) fn read_edges(count: u64, words: &mut Words) -> Result<Vec<(u64, u64)>, String> {
    let mut end = || Number::whole(0..=u64::MAX).next(words).map(|node| node as u64);
    (0..count).map(|_| Ok((end()?, end()?))).collect()
}

/// The edges in a random order, with new names for the nodes from `first` to `last`.
pub(super) fn renamed(value: &Value, first: usize, last: u64, rng: &mut Rng) -> Vec<(u64, u64)> {
    let mut names = (0..=last).collect_vec();
    rng.shuffle(names.get_mut(first..).unwrap_or_default());
    let edges = edges_of(Some(value)).iter();
    let mut edges = edges.map(|&(a, b)| (names[a as usize], names[b as usize])).collect_vec();
    rng.shuffle(&mut edges);
    edges
}

/// The tree with each of the nodes `gone` merged into its parent.
fn merged(edges: &[(u64, u64)], gone: Range<usize>) -> Vec<(u64, u64)> {
    let Some((parents, order)) = hang(edges) else { return Vec::new() };
    let mut names = vec![0; parents.len()];
    for node in order {
        let shift = if node < gone.start { 0 } else { gone.len() };
        names[node] =
            if gone.contains(&node) { names[parents[node]] } else { (node - shift) as u64 };
    }
    let edges = edges.iter().map(|&(a, b)| (names[a as usize], names[b as usize]));
    edges.filter(|(a, b)| a != b).collect()
}

impl Field for Tree {
    fn read(&self, words: &mut Words) -> Result<Value, String> {
        let value = Value::Edges(read_edges(self.length(), words)?);
        self.breach(&value).map_or(Ok(value), Err)
    }

    fn breach(&self, value: &Value) -> Option<String> {
        let edges = edges_of(Some(value));
        let is_tree = edges.len() as u64 + 1 == self.nodes && hang(edges).is_some();
        (!is_tree).then(|| format!("must be a tree of the nodes 1 to {}", self.nodes))
    }

    fn is_possible(&self) -> bool {
        self.nodes > 0
    }

    fn length(&self) -> u64 {
        self.nodes.saturating_sub(1)
    }

    fn nearest(&self, given: Option<&Value>, gap: &Range<usize>) -> Value {
        let (edges, wanted) = (edges_of(given), self.length() as usize);
        let (first, surplus) = (2 + gap.start.min(wanted), edges.len().saturating_sub(wanted));
        let mut edges = merged(edges, first..first + surplus);
        edges.extend((edges.len() as u64 + 2..=self.nodes).map(|leaf| (1, leaf)));
        Value::Edges(edges)
    }

    /// The least picks make a path, the greatest a star, and two in turn a caterpillar.
    fn picked(&self, _: Extent, _: Place, pick: Pick) -> Value {
        let is_upward = Number::whole(0..=1).pick(Extent::ANY, Place { index: 1, count: 2 }, pick);
        let edge = |node: u64| {
            let place = Place { index: node - 2, count: self.length() };
            let parent = node - Number::whole(1..=node - 1).pick(Extent::ANY, place, pick) as u64;
            if is_upward == 1 { (node, parent) } else { (parent, node) }
        };
        Value::Edges((2..=self.nodes).map(edge).collect())
    }

    fn shuffled(&self, value: Value, rng: &mut Rng) -> Value {
        // Node 1 is often the root, and keeps its place at the end of a long path.
        let edges = renamed(&value, 2, self.nodes, rng).into_iter();
        Value::Edges(edges.map(|(a, b)| if rng.bool() { (a, b) } else { (b, a) }).collect())
    }

    /// Its count of nodes says how large it is.
    fn size(&self, _: &Value) -> u128 {
        0
    }

    /// From a star, each node hangs from each earlier one in turn, by an edge in each direction. That
    /// gives every shape of tree, but not every way to number its nodes or to order its edges.
    fn larger(&self, value: &Value) -> Values {
        let edges = edges_of(Some(value)).to_vec();
        let last_changed = edges.iter().rposition(|edge| edge.0 > 1).unwrap_or(0);
        let mut steps = Vec::new();
        for (index, &(parent, node)) in edges.iter().enumerate().skip(last_changed) {
            steps.extend((parent + 1 < node).then_some((index, (parent + 1, node))));
            steps.extend((parent < node).then_some((index, (node, parent))));
        }
        Box::new(steps.into_iter().map(move |(index, edge)| {
            Value::Edges([&edges[..index], &[edge], &edges[index + 1..]].concat())
        }))
    }
}
