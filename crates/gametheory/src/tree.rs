//! Cutting a tree: cut an edge, and all that hangs from it goes too; whoever cannot move loses.
//!
//! Nodes are numbered from 1, and node 1 is the root.

use crate::search::Game;

/// The rules. A position is the edges that are left, each as a parent and its child.
///
/// ```
/// use gametheory::{search::Game, tree};
///
/// assert_eq!(tree::Rules.moves(&vec![(1, 2), (2, 3)]), [vec![], vec![(1, 2)]]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules;

impl Game for Rules {
    type Position = Vec<(usize, usize)>;

    fn moves(&self, edges: &Self::Position) -> Vec<Self::Position> {
        let parent = |&node: &usize| edges.iter().find(|edge| edge.1 == node).map(|edge| edge.0);
        let cut = |&(_, top): &(usize, usize)| {
            let stays = |&(_, child): &(usize, usize)| {
                std::iter::successors(Some(child), parent).all(|above| above != top)
            };
            edges.iter().copied().filter(stays).collect()
        };
        edges.iter().map(cut).collect()
    }
}

/// The Grundy value of the tree with these edges, or `None` if they are no tree.
///
/// An edge may be given in either direction. There must be fewer than 2³⁰ of them. Takes linear
/// time, and no recursion.
///
/// ```
/// use gametheory::tree::grundy;
///
/// assert_eq!(grundy(&[(2, 1), (2, 3), (1, 4)]), Some(3));
/// assert_eq!(grundy(&[(1, 2), (2, 1)]), None);
/// ```
pub fn grundy(edges: &[(usize, usize)]) -> Option<u64> {
    // In 32 bits, since a large tree is read all over and should stay in the cache.
    let mut degree = vec![0_i32; edges.len() + 2];
    let mut neighbours = vec![0_u32; degree.len()];
    for (node, other) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        *degree.get_mut(node).filter(|_| node > 0)? += 1;
        // Once a node has one neighbour left, their XOR is that neighbour.
        neighbours[node] ^= other as u32;
    }
    let mut values = vec![0_u32; degree.len()];
    for mut leaf in 2..degree.len() {
        while leaf > 1 && degree[leaf] == 1 {
            let parent = neighbours[leaf] as usize;
            values[parent] ^= values[leaf] + 1;
            neighbours[parent] ^= leaf as u32;
            degree[parent] -= 1;
            degree[leaf] = -1;
            leaf = parent;
        }
    }
    degree[2..].iter().all(|&left| left == -1).then_some(values[1].into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::testing::Random;

    #[test]
    fn values_match_the_search_whichever_way_the_edges_point() {
        let (mut random, mut solver) = (Random(20), Solver::new(Rules));
        for nodes in (1..=10).cycle().take(500) {
            // The numbers fall away from the root, so that a parent need not be the smaller.
            let name = |node: u64| if node == 0 { 1 } else { (nodes + 1 - node) as usize };
            let edges: Vec<_> =
                (1..nodes).map(|node| (name(random.below(node)), name(node))).collect();
            let turn =
                |&(a, b): &(usize, usize)| if random.below(2) == 0 { (a, b) } else { (b, a) };
            let turned: Vec<_> = edges.iter().map(turn).collect();
            assert_eq!(grundy(&turned), solver.grundy(&edges).ok(), "{turned:?}");
        }
    }

    #[test]
    fn only_trees_have_a_value() {
        // Every list of three edges on the nodes 0 to 5.
        let edge = |code: usize| (code % 6, code / 6 % 6);
        let lists = (0..36 * 36 * 36).map(|code| [edge(code), edge(code / 36), edge(code / 1296)]);
        // Cayley's 16 trees on four nodes, with their edges in 6 orders and 8 directions.
        assert_eq!(lists.filter(|edges| grundy(edges).is_some()).count(), 16 * 6 * 8);
        // Its low 32 bits are those of node 2.
        assert_eq!(grundy(&[(1, usize::MAX / 2 + 3)]), None);
    }
}
