//! How the subtraction games are shown.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use gametheory::{fibonacci, subtraction};
use itertools::Itertools;
use referee::searched;
use show::board::{Board, Change, Frame};
use show::picture::Picture;
use show::text::{choices, listed};
use show::{Draw, Reason, Style, Table, View, xor_columns};

use super::{Takes, Values};
use crate::theory::{HEAPS, Theory, open, taken};

pub const CARDS: Style =
    Style::new(|case| POWERS.open(case), &[10..=20], table(|n| POWERS.table(n)));
pub const FEW: Style =
    Style::new(|case| ONE_THREE_FOUR.open(case), &[10..=20], table(|n| ONE_THREE_FOUR.table(n)));
pub const THREE_HEAPS: Style = Style::new(
    |case| FIBONACCI.open(case),
    &[1..=7, 1..=7, 1..=7],
    Table { shows_values: true, ..table(|n| FIBONACCI.table(n)) },
);

// Modulo 3 every power of two is 1 or 2, so the larger ones reach no new value.
const POWERS: Set = Set { takes: super::powers_of_two, values_of: "1,2", noun: "card" };
const ONE_THREE_FOUR: Set = Set { takes: || vec![1, 3, 4], values_of: "1,3,4", noun: "stone" };
const FIBONACCI: Set =
    Set { takes: || fibonacci::numbers().collect(), values_of: "fibonacci", noun: "stone" };

const fn table(draw: fn(u64) -> Picture) -> Table {
    Table::new(22, 1..=1000, Draw::BySize(draw))
}

/// What may be taken.
#[derive(Clone, Copy)]
struct Set {
    takes: fn() -> Vec<u64>,
    /// A set with the same Grundy values, as `solve` takes it.
    values_of: &'static str,
    noun: &'static str,
}

impl Set {
    fn list(self) -> Vec<u64> {
        (self.takes)()
    }

    fn named(self) -> String {
        match &self.list()[..] {
            [a, b, c, d, e, _, ..] => format!("{a}, {b}, {c}, {d}, {e}, ..."),
            takes => choices(takes),
        }
    }

    fn table(self, size: u64) -> Picture {
        let title = format!("Take {}; whoever takes the last one wins.", self.named());
        Picture::strip(title, "heap", 0..=size, searched(subtraction::Rules { takes: self.list() }))
    }

    fn open(self, heaps: &[u64]) -> Result<Rc<dyn View>> {
        let takes: Takes = self.values_of.parse().expect("each set here is well written");
        let (limit, largest) = (takes.largest_heap(), heaps.iter().copied().max().unwrap_or(0));
        let values = Values::up_to(largest, &takes)
            .with_context(|| format!("expected heaps up to {limit}, found {largest}"))?;
        let frame = if heaps.len() == 1 { Frame::Stones(self.noun) } else { HEAPS };
        open(Subtraction { takes: self, values }, frame, heaps)
    }
}

struct Subtraction {
    takes: Set,
    values: Values,
}

impl Subtraction {
    fn takes_from(&self, heap: u64) -> Vec<u64> {
        self.takes.list().into_iter().filter(|&take| take <= heap).collect()
    }

    /// `mex {0, 1} = 2`
    fn mex(&self, heap: u64) -> String {
        let options = self.takes_from(heap).into_iter().map(|take| self.values.grundy(heap - take));
        format!("mex {{{}}} = {}", options.sorted().dedup().join(", "), self.values.grundy(heap))
    }

    /// One heap needs no Grundy values, which the course has not met by then.
    fn one_heap_reason(&self, heap: u64, period: u64) -> Reason {
        let loses = |heap| self.values.grundy(heap) == 0;
        let outcome = |heap| if loses(heap) { "loses" } else { "wins" };
        let takes = self.takes_from(heap);
        let option =
            |take| format!("take {take} leaves {}, which {}", heap - take, outcome(heap - take));
        let options = listed(takes.iter().map(option), takes.len() as u64);
        let options =
            format!("A heap wins exactly when some take leaves one that loses.\n\n{options}");
        let clue = format!(
            "The results have period {period}: a heap loses exactly when dividing it by {period} \
             leaves a remainder of {}.\n\n  {heap} = {} * {period} + {}, so it {}",
            choices((0..period).filter(|&heap| loses(heap))),
            heap / period,
            heap % period,
            outcome(heap)
        );
        Reason::new(clue, options)
    }

    fn sum_reason(&self, heaps: &[u64]) -> String {
        let mexes = heaps.iter().map(|&heap| format!("a heap of {heap}: {}", self.mex(heap)));
        let values = heaps.iter().map(|&heap| self.values.grundy(heap)).collect_vec();
        format!(
            "A heap's Grundy value is the mex of the values one take away: the least number \
             that is not among them. A heap of value 0 loses.\n\n{}\n\n\
             Each heap plays like a Nim heap the size of its value, so the position \
             loses exactly when the XOR of the values is 0.\n\n{}",
            listed(mexes, values.len() as u64),
            xor_columns(&values)
        )
    }
}

impl Theory for Subtraction {
    fn summary(&self) -> String {
        let (takes, noun) = (self.takes.named(), self.takes.noun);
        format!("Take {takes} from a heap. Whoever takes the last {noun} wins.")
    }

    fn reason(&self, board: &Board) -> Reason {
        match (&board.numbers[..], &self.values) {
            (&[heap], Values::Periodic(values)) if values.preperiod() == 0 => {
                self.one_heap_reason(heap, values.period())
            }
            (heaps, _) => Reason::new(self.sum_reason(heaps), ""),
        }
    }

    fn winning(&self, board: &Board) -> Vec<Change> {
        let grundy = |heap| self.values.grundy(heap);
        let takes = subtraction::winning_moves(&self.takes.list(), &board.numbers, grundy);
        takes.into_iter().map(|(index, take)| board.taking(index, take)).collect()
    }

    fn check(&self, board: &Board, change: &Change) -> Result<()> {
        let (take, takes) = (taken(board, change)?, self.takes.named());
        ensure!(self.takes.list().contains(&take), "{take} is not one of the takes ({takes}).");
        Ok(())
    }

    fn prompt(&self, board: &Board) -> String {
        match board.numbers[..] {
            [_] => format!("take {}", self.takes.named()),
            _ => "heap and take".to_owned(),
        }
    }
}

#[test]
fn takes_follow_the_rules() {
    use gametheory::search::Sum;

    use crate::tests::{heap_and_take, hold_to_rules};

    let rules = |takes: &[u64]| subtraction::Rules { takes: takes.to_vec() };
    let take = |from: &u64, to: &u64| (from - to).to_string();
    hold_to_rules("hdu1847", &[70], rules(&[1, 2, 4, 8, 16, 32, 64]), 70, take);
    hold_to_rules("take-1-3-4", &[40], rules(&[1, 3, 4]), 40, take);
    let sum = Sum(rules(&[1, 2, 3, 5, 8]));
    hold_to_rules("hdu1848", &[2, 5, 10], sum, vec![2, 5, 10], heap_and_take);
}
