//! Tokens on a graph. It has no formula here: every node is searched.

use gametheory::graph::Rules;
use referee::Answer::Winner;
use referee::Framing::ToEnd;
use referee::shapes::Graph;
use referee::view::View;
use referee::{Problem, Statement};

use crate::{Problems, THOUSAND, also_called};

pub fn problems() -> Problems {
    also_called("graph-game", &["hdu1524", "poj2425"], problem)
}

fn problem() -> Problem {
    Statement::new(Graph { nodes: THOUSAND, tokens: 1..=10 }, ToEnd, Winner("WIN", "LOSE"))
        .rounds(|graph| (Rules { targets: graph.targets }, graph.queries))
        .searched_whole()
        .view(View {
            summary: Some("Slide one token along an edge; whoever cannot move loses."),
            usual_family: Some(("5 0 1 0 2 0 1 1 2 2 1 3 2 _ _ 0", ["token 1", "token 2"])),
            ..View::PLAIN
        })
}
