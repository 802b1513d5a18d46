//! How Fibonacci nim is shown.

use std::rc::Rc;

use anyhow::Result;
use gametheory::fibonacci;
use itertools::Itertools;
use referee::searched;
use show::board::drawing::stones;
use show::picture::Picture;
use show::text::{counted, span};
use show::{Draw, Move, Moves, Reason, Style, Table, Typed, View};

use crate::theory::check_take;

pub const STYLE: Style = Style::new(open, &[10..=20], TABLE);
const TABLE: Table = Table::new(22, 1..=200, Draw::BySize(table));

fn open(case: &[u64]) -> Result<Rc<dyn View>> {
    Ok(Rc::new(Heap { heap: case[0], cap: case[0].saturating_sub(1) }))
}

fn table(size: u64) -> Picture {
    let title = "First take any number but not all; then at most twice the last take.";
    let mut grundy = searched(fibonacci::Rules);
    Picture::strip(title, "heap", 1..=size, |heap| grundy((heap, heap - 1)))
}

struct Heap {
    heap: u64,
    /// The largest take now.
    cap: u64,
}

impl Heap {
    fn take(&self, take: u64) -> Move {
        let heap = self.heap - take;
        Move::new(format!("take {take}"), Self { heap, cap: take.saturating_mul(2).min(heap) })
    }
}

impl View for Heap {
    fn words(&self) -> String {
        let stones = counted(self.heap, "stone");
        if self.heap > 0 { format!("{stones}, with a cap of {}", self.cap) } else { stones }
    }

    fn summary(&self) -> String {
        "The first move takes any number of stones, but not all. After that a take is capped at \
         twice the last one. Whoever takes the last stone wins."
            .to_owned()
    }

    fn draw(&self) -> String {
        format!("  {}  {}", counted(self.heap, "stone"), stones(self.heap))
    }

    fn reason(&self) -> Reason {
        let terms = fibonacci::zeckendorf(self.heap);
        let sum = format!("  {} = {}", self.heap, terms.iter().join(" + "));
        let smallest = terms.last().expect("a heap with a move is not empty");
        let moral = match self.wins() {
            true => format!(
                "The smallest term, {smallest}, is within the cap. Any other term is more than \
                 twice that, so the opponent cannot take one."
            ),
            false => format!("The smallest term is {smallest}, and that is above the cap."),
        };
        let clue = format!(
            "Write the heap as its Zeckendorf sum: Fibonacci numbers, no two of them neighbours. \
             The player to move wins exactly when the cap allows taking the smallest term.\
             \n\n{sum}"
        );
        Reason::new(clue, moral)
    }

    fn right_moves(&self) -> Moves<'_> {
        let takes = fibonacci::winning_takes(self.heap, self.cap);
        Box::new(takes.into_iter().map(|take| self.take(take)))
    }

    fn stalling_move(&self) -> Option<Move> {
        (self.cap > 0).then(|| self.take(1))
    }

    fn prompt(&self) -> String {
        format!("take {}", span(1, self.cap))
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let take = typed.number("take? #")?;
        check_take(take, self.cap)?;
        Ok(self.take(take))
    }
}

#[test]
fn takes_follow_the_rules() {
    let take = |from: &(u64, u64), to: &(u64, u64)| (from.0 - to.0).to_string();
    crate::tests::hold_to_rules("fibonacci-game", &[25], fibonacci::Rules, (25, 24), take);
}
