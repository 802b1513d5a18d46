//! How the multiplication game is shown.

use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use anyhow::Result;
use gametheory::multiplication::{self, Rules};
use gametheory::search::Game;
use referee::searched;
use show::picture::{Cell, Picture, Row};
use show::text::span;
use show::{Draw, Reason, Style, Table, View};

use crate::few_moves::{FewMoves, Picked};
use crate::positive;

pub const STYLE: Style = Style::new(open, &[40..=2000], TABLE);
const TABLE: Table = Table::new(5832, 2..=200_000, Draw::BySize(table));

fn open(case: &[u64]) -> Result<Rc<dyn View>> {
    Ok(Rc::new(Picked(Product { product: 1, target: positive(case[0], "target")? })))
}

/// The runs of targets up to `size` that have one winner.
fn table(size: u64) -> Picture {
    // Targets with no reachable product between them are one game, which is searched once.
    let mut products = BTreeSet::from([1]);
    let mut runs: Vec<(u64, u64, bool)> = Vec::new();
    while let Some(product) = products.pop_first().filter(|&product| product < size) {
        products.extend(Rules { target: size }.moves(&product));
        let target = products.first().map_or(size, |&next| next.min(size));
        let wins = searched(Rules { target })(1) != 0;
        match runs.last_mut() {
            Some((_, last, same)) if *same == wins => *last = target,
            _ => runs.push((product + 1, target, wins)),
        }
    }
    let rows = vec![
        Row::new("targets from", runs.iter().map(|run| Cell::number(run.0))),
        Row::new("to", runs.iter().map(|run| Cell::number(run.1))),
        Row::new("outcome", runs.iter().map(|run| Cell::outcome(run.2))),
    ];
    Picture::in_panels("From 1, multiply by 2 to 9; reaching the target or more wins.", rows)
}

struct Product {
    product: u64,
    target: u64,
}

impl fmt::Display for Product {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.product {
            // The rules stop a product at the top of `u64`, where the game is over anyway.
            u64::MAX => write!(f, "target {} reached", self.target),
            product => write!(f, "product {product}, with target {}", self.target),
        }
    }
}

impl FewMoves for Product {
    const VERB: &str = "multiply by";
    const VERBS: &str = "multiply|times|x|*? by?";

    fn summary(&self) -> String {
        format!("Multiply the product by 2 to 9. Whoever reaches {} or more wins.", self.target)
    }

    fn reason(&self) -> Reason {
        if self.target == 1 {
            return Reason::new(
                "The first move is always made, and any factor reaches 1 or more.",
                "",
            );
        }
        let (mut above, mut lines) = (self.target, Vec::new());
        for (factor, outcome) in [(9, "win"), (2, "lose")].into_iter().cycle() {
            let least = above.div_ceil(factor);
            let products = span(least, above - 1);
            lines.push(format!("  {above} / {factor} -> {least}: from {products} you {outcome}"));
            above = least;
            if least <= self.product {
                break;
            }
        }
        let clue = format!(
            "Work back from the target, rounding up. A product wins if times 9 it reaches the \
             range above. It loses if even times 2 it reaches a winning range.\n\n{}",
            lines.join("\n")
        );
        Reason::new(clue, "")
    }

    fn moves(&self) -> Vec<(String, Self)> {
        let products = Rules { target: self.target }.moves(&self.product);
        let named = |(factor, product): (u64, _)| (factor.to_string(), Self { product, ..*self });
        (2..).zip(products).map(named).collect()
    }

    fn wins(&self) -> bool {
        !multiplication::winning_factors(self.product, self.target).is_empty()
    }
}

#[test]
fn products_follow_the_rules() {
    let factor = |from: &u64, to: &u64| (to / from).to_string();
    crate::tests::hold_to_rules("hdu1517", &[700], Rules { target: 700 }, 1, factor);
}
