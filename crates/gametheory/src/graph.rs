//! A token on a graph with no cycle: slide it along an edge; whoever cannot move loses.

use crate::mex;
use crate::search::Game;

/// The rules of one token. Several are their [`Sum`](crate::search::Sum).
///
/// ```
/// use gametheory::{graph, search::Solver};
///
/// let path = graph::Rules { targets: vec![vec![1], vec![2], vec![]] };
/// assert_eq!(Solver::new(path).wins(&1), Ok(true));
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    /// For each node from 0 on, where its edges lead.
    pub targets: Vec<Vec<usize>>,
}

impl Game for Rules {
    type Position = usize;

    fn moves(&self, &node: &usize) -> Vec<usize> {
        self.targets[node].clone()
    }
}

/// The Grundy value of each node, or `None` if there is a cycle.
///
/// Takes linear time, and no recursion. Panics if a target is no node.
///
/// ```
/// use gametheory::graph::grundy_values;
///
/// assert_eq!(grundy_values(&[vec![1, 2], vec![2], vec![]]), Some(vec![2, 1, 0]));
/// assert_eq!(grundy_values(&[vec![1], vec![0]]), None);
/// ```
pub fn grundy_values(targets: &[Vec<usize>]) -> Option<Vec<u64>> {
    let mut edges_in = vec![0; targets.len()];
    targets.iter().flatten().for_each(|&to| edges_in[to] += 1);
    let mut order: Vec<_> = (0..targets.len()).filter(|&node| edges_in[node] == 0).collect();
    for done in 0..targets.len() {
        for &to in &targets[*order.get(done)?] {
            edges_in[to] -= 1;
            order.extend((edges_in[to] == 0).then_some(to));
        }
    }
    let mut values = vec![0; targets.len()];
    for &node in order.iter().rev() {
        values[node] = mex(&targets[node].iter().map(|&to| values[to]).collect::<Vec<_>>());
    }
    Some(values)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::testing::Random;

    #[test]
    fn values_and_cycles_match_the_search() {
        let (mut random, mut with_cycle) = (Random(17), 0);
        for _ in 0..2000 {
            let mut list = |_| (0..random.below(3)).map(|_| random.below(7) as usize).collect();
            let targets: Vec<Vec<usize>> = (0..7).map(&mut list).collect();
            let mut solver = Solver::new(Rules { targets: targets.clone() });
            let searched: Option<Vec<u64>> = (0..7).map(|node| solver.grundy(&node).ok()).collect();
            with_cycle += usize::from(searched.is_none());
            assert_eq!(grundy_values(&targets), searched, "{targets:?}");
        }
        assert!((100..1900).contains(&with_cycle), "{with_cycle}");
    }
}
