//! A board: some numbers, and the frame that says what they mean.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::drawing;
use crate::text::counted;

/// With more edges than this, a tree's few words are just its size.
const MOST_EDGES_NAMED: usize = 8;

/// What a board's numbers mean. It stays the same throughout a game.
#[derive(Clone)]
pub enum Frame {
    /// Their sizes. A heap goes by this noun.
    Heaps(&'static str),
    /// The size of the only heap, whose items go by this noun.
    Stones(&'static str),
    /// The cell that each piece is on, in a row that ends at cell 0.
    Cells,
    /// The statement's numbers of these names.
    Named(Arc<[&'static str]>),
    /// The nodes that the tokens are on, in a graph whose nodes lead to these.
    Tokens(Arc<[Vec<usize>]>),
    /// The nodes that are left besides the root, in rising order, in a tree with these parents.
    Tree(Arc<[usize]>),
}

impl Frame {
    /// What a player calls one of the numbers.
    pub(super) fn noun(&self) -> &'static str {
        match self {
            Self::Heaps(noun) => noun,
            Self::Cells => "piece",
            _ => "heap",
        }
    }
}

pub struct Board {
    pub frame: Frame,
    pub numbers: Vec<u64>,
}

impl Board {
    /// The whole tree.
    pub fn tree(parents: Vec<usize>) -> Self {
        Self { numbers: (2..parents.len() as u64).collect(), frame: Frame::Tree(parents.into()) }
    }

    /// Indented lines.
    pub fn draw(&self) -> String {
        let lines = match &self.frame {
            Frame::Heaps(_) if self.numbers.is_empty() => vec![self.to_string()],
            Frame::Heaps(noun) => return drawing::numbered(noun, &self.numbers, drawing::stones),
            Frame::Stones(_) => vec![format!("{self}  {}", drawing::stones(self.numbers[0]))],
            Frame::Cells => return drawing::numbered("piece", &self.numbers, drawing::track),
            Frame::Named(names) => names
                .iter()
                .zip(&self.numbers)
                .map(|(name, value)| format!("{name}: {value}"))
                .collect(),
            Frame::Tokens(targets) => drawing::graph(targets, &self.numbers),
            Frame::Tree(parents) => drawing::tree(parents, &self.numbers),
        };
        lines.iter().map(|line| format!("  {line}")).join("\n")
    }

    /// What to call one of its numbers, as a part of a sum.
    pub fn part(&self, index: usize) -> String {
        match self.frame {
            Frame::Tokens(_) => format!("the token on node {}", self.numbers[index]),
            _ => format!("the heap of {}", self.numbers[index]),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = match (&self.frame, &self.numbers[..]) {
            (Frame::Tree(_), []) => "the bare root".to_owned(),
            (_, []) => "nothing".to_owned(),
            (Frame::Heaps(noun), [size]) => format!("a {noun} of {size}"),
            (Frame::Heaps(noun), sizes) => drawing::describe(noun, sizes),
            (Frame::Stones(noun), [size, ..]) => counted(size, noun),
            (Frame::Cells, cells) => drawing::describe("cell", cells),
            (Frame::Named(_), [value]) => value.to_string(),
            (Frame::Named(names), values) => {
                names.iter().zip(values).map(|(name, value)| format!("{name} = {value}")).join(", ")
            }
            (Frame::Tokens(_), [node]) => format!("a token on node {node}"),
            (Frame::Tokens(_), nodes) => format!("tokens on {}", drawing::describe("node", nodes)),
            (Frame::Tree(parents), nodes) if nodes.len() <= MOST_EDGES_NAMED => {
                format!("the tree {}", drawing::edges(parents, nodes))
            }
            (Frame::Tree(_), nodes) => format!("a tree of {}", counted(nodes.len() as u64, "edge")),
        };
        f.write_str(&text)
    }
}
