//! What lesson 20 knows of cutting a tree.

use anyhow::{Result, ensure};
use itertools::Itertools;
use show::board::{Board, Change};
use show::text::listed;
use show::{Reason, Style};

use crate::theory::{Theory, open};

pub const STYLE: Style = Style {
    open: Some(|case| {
        let (parents, from_the_root) = super::hung(case);
        let edges = from_the_root[1..].iter().map(|&node| (parents[node], node)).collect();
        let Board { frame, numbers } = Board::tree(parents);
        open(Cutting { edges }, frame, &numbers)
    }),
    ..Style::PLAIN
};

struct Cutting {
    /// Those of the whole tree, each after the one that it hangs from, as a parent and its child.
    edges: Vec<(usize, usize)>,
}

impl Cutting {
    fn edges_left(&self, board: &Board) -> Vec<(usize, usize)> {
        let is_left = |node: usize| board.numbers.binary_search(&(node as u64)).is_ok();
        self.edges.iter().copied().filter(|&(_, node)| is_left(node)).collect()
    }

    /// For each node, the value of the tree that has it as its root.
    fn values(&self, board: &Board) -> Vec<u64> {
        let mut values = vec![0; self.edges.len() + 2];
        for (parent, node) in self.edges_left(board).into_iter().rev() {
            values[parent] ^= values[node] + 1;
        }
        values
    }
}

impl Theory for Cutting {
    fn summary(&self) -> String {
        "Cut an edge, and all that is no longer joined to node 1 goes. Whoever cannot move loses."
            .to_owned()
    }

    fn prompt(&self, _: &Board) -> String {
        "the edge to cut".to_owned()
    }

    fn check(&self, _: &Board, change: &Change) -> Result<()> {
        ensure!(matches!(change, Change::Cut(_)), "A move cuts one edge.");
        Ok(())
    }

    fn stalling(&self, board: &Board) -> Option<Change> {
        self.edges_left(board).last().map(|&(_, leaf)| Change::Cut(leaf as u64))
    }

    /// Works down from the root: what must each branch be worth, for its parent to have its wanted value?
    fn winning(&self, board: &Board) -> Vec<Change> {
        let (values, mut cuts) = (self.values(board), Vec::new());
        let mut wanted = vec![None; values.len()];
        wanted[1] = Some(0);
        for (parent, node) in self.edges_left(board) {
            let of_branch =
                wanted[parent].map(|value: u64| value ^ values[parent] ^ (values[node] + 1));
            cuts.extend((of_branch == Some(0)).then_some(Change::Cut(node as u64)));
            wanted[node] = of_branch.and_then(|value| value.checked_sub(1));
        }
        cuts
    }

    fn reason(&self, board: &Board) -> Reason {
        let (values, edges) = (self.values(board), self.edges_left(board));
        let at_the_root = edges.iter().copied().filter(|&(parent, _)| parent == 1);
        let branches =
            at_the_root.map(|(_, node)| (format!("the branch 1-{node}"), values[node] + 1));
        let worked = |(parent, node): (usize, usize)| {
            format!("{parent}-{node}: {} + 1 = {}", values[node], values[node] + 1)
        };
        let rule = format!(
            "A branch is an edge with all that hangs from it. Its Grundy value is the XOR of the \
             values of the branches at its far end, plus 1. Work in from the leaves:\n\n{}",
            listed(edges.iter().copied().rev().map(worked), edges.len() as u64)
        );
        Reason::of_sum(&rule, &branches.collect_vec())
    }
}

#[test]
fn cuts_follow_the_rules() {
    let edges = vec![(1, 2), (5, 3), (2, 4), (2, 5), (1, 6), (6, 7), (4, 8), (5, 9)];
    let case = [9, 1, 2, 3, 5, 2, 4, 5, 2, 1, 6, 6, 7, 4, 8, 9, 5];
    crate::tests::hold_to_rules("tree-game", &case, gametheory::tree::Rules, edges, |from, to| {
        let stays = |node| node == 1 || to.iter().any(|edge| edge.1 == node);
        let (parent, node) = from.iter().find(|edge| stays(edge.0) && !stays(edge.1)).unwrap();
        format!("{node}-{parent}")
    });
}
