//! Tokens on a graph. It has no formula here: every node is searched.

use gametheory::graph::Rules;

use super::{Problems, THOUSAND, also_called};
use crate::Answer::Winner;
use crate::Framing::ToEnd;
use crate::shapes::Graph;
use crate::{Problem, Statement};

pub fn problems() -> Problems {
    also_called("graph-game", &["hdu1524", "poj2425"], problem)
}

fn problem() -> Problem {
    Statement::new(Graph { nodes: THOUSAND, tokens: 1..=10 }, ToEnd, Winner("WIN", "LOSE"))
        .rounds(|graph| (Rules { targets: graph.targets }, graph.queries))
        .searched_whole()
        .summary("Slide one token along an edge; whoever cannot move loses.")
        .usual_table("5 0 1 0 2 0 1 1 2 2 1 3 2 _ _ 0", ["token 1", "token 2"])
}
