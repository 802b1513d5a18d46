//! Finds the board that a position's numbers stand for. One is chosen only if the opening position
//! shows the case's own heaps, tokens or tree.

use itertools::Itertools;
use layout::{Case, Kind, Layout, Part, Value, hang};
use referee::Printed;

use super::frame::{Board, Frame};

pub struct Framer {
    frame: Frame,
    /// Whether the opening names a tree's root. A position that has lost it cannot be drawn then.
    names_root: bool,
}

impl Framer {
    /// `has_parts` says that a position is a sum.
    pub fn of(layout: &Layout, case: &Case, opening: &Printed, has_parts: bool) -> Option<Self> {
        let (numbers, whole) = (opening.numbers()?, layout.numbers(case).unwrap_or_default());
        let framed =
            |frame| Self { frame, names_root: numbers.contains(&1) && !opening.is_nested() };
        let in_any_order = |numbers: &[u64]| numbers.iter().copied().filter(|&n| n > 0).sorted();
        let names = layout.parts().iter().map(|part| part.name).collect_vec();
        let has_tree = layout.parts().iter().any(|part| matches!(part.kind, Kind::Tree { .. }));
        let frame = match case.values() {
            [.., Value::Edges(edges)] if has_tree => {
                let tree = Board::tree(hang(edges)?.0);
                let framer = framed(tree.frame);
                return (framer.board(opening)?.numbers == tree.numbers).then_some(framer);
            }
            [_, Value::NodeLists(targets), Value::NodeLists(queries), _] => {
                let is_shown = |query: &Vec<usize>| {
                    query
                        .iter()
                        .map(|&node| node as u64)
                        .sorted()
                        .eq(numbers.iter().copied().sorted())
                };
                queries.iter().any(is_shown).then(|| Frame::Tokens(targets[..].into()))?
            }
            // The numbers may well be nodes, which must not be called heaps.
            _ if layout.parts().iter().any(may_be_edges) => return None,
            _ if has_parts => Frame::Heaps("heap"),
            [.., Value::List(heaps)] => {
                let heaps = &whole[whole.len().checked_sub(heaps.len())?..];
                in_any_order(&numbers).eq(in_any_order(heaps)).then_some(Frame::Heaps("heap"))?
            }
            _ if names.is_empty() && numbers.len() > 1 && whole.ends_with(&numbers) => {
                Frame::Heaps("heap")
            }
            _ if names.is_empty() || !layout.parts().iter().all(Part::is_number) => return None,
            _ if numbers == whole && !names.iter().all_unique() => Frame::Heaps("heap"),
            _ if whole.starts_with(&numbers) => Frame::Named(names[..numbers.len()].into()),
            _ => return None,
        };
        Some(framed(frame)).filter(|framer| framer.board(opening).is_some())
    }

    pub fn board(&self, position: &Printed) -> Option<Board> {
        let numbers = position.numbers()?;
        let numbers = match &self.frame {
            Frame::Tree(_) if self.names_root && !numbers.contains(&1) => return None,
            Frame::Tree(parents) => nodes_of_tree(parents, numbers, position.is_nested())?,
            _ if position.is_nested() => return None,
            Frame::Named(names) if names.len() != numbers.len() => return None,
            Frame::Tokens(targets) if numbers.iter().any(|&node| node >= targets.len() as u64) => {
                return None;
            }
            _ => numbers,
        };
        Some(Board { frame: self.frame.clone(), numbers })
    }
}

/// A graph that is no tree and no `dag` is declared as lines of numbers.
fn may_be_edges(part: &Part) -> bool {
    match &part.kind {
        Kind::Tree { .. } | Kind::Dag { .. } => true,
        Kind::Rows { parts, .. } => parts.len() > 1 && parts.iter().all(Part::is_number),
        _ => false,
    }
}

/// The position may list the nodes that are left, or their edges.
fn nodes_of_tree(parents: &[usize], numbers: Vec<u64>, are_edges: bool) -> Option<Vec<u64>> {
    let parent = |node: u64| parents.get(node as usize).map(|&parent| parent as u64);
    let child = |edge: &[u64]| match *edge {
        [a, b] | [b, a] if parent(b) == Some(a) => Some(b),
        _ => None,
    };
    let nodes =
        if are_edges { numbers.chunks(2).map(child).collect::<Option<_>>()? } else { numbers };
    let nodes = nodes.into_iter().filter(|&node| node != 1).sorted().collect_vec();
    let is_joined = |&node: &u64| {
        parent(node).is_some_and(|above| above == 1 || nodes.binary_search(&above).is_ok())
    };
    nodes.iter().all(is_joined).then_some(nodes)
}
