//! Subtraction games, on one heap or several.

use std::fmt;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use gametheory::{fibonacci, subtraction};
use itertools::Itertools;
use runner::terminal::counted;

use super::nim::{describe, read_take};
use super::picture::{Picture, searched};
use super::text::{check_take, choices, listed, numbered, stones, xor_columns};
use super::typed::Typed;
use super::{Draw, Move, Moves, Position, Presentation, Table};
use crate::commands::solve::{Takes, Values};

pub const PRESENTATIONS: &[Presentation] = &[
    Presentation::new(&["hdu1847"], |case| CARDS.open(case), &[10..=20], table(|n| CARDS.table(n))),
    Presentation::new(&["take-1-3-4"], |case| FEW.open(case), &[10..=20], table(|n| FEW.table(n))),
    Presentation::new(
        &["hdu1848"],
        |case| FIBONACCI.open(case),
        &[1..=7, 1..=7, 1..=7],
        Table { shows_values: true, ..table(|n| FIBONACCI.table(n)) },
    ),
];

// Modulo 3 every power of two is 1 or 2, so the larger ones reach no new value.
const CARDS: Set =
    Set { takes: || (0..64).map(|power| 1 << power).collect(), values_of: "1,2", noun: "card" };
const FEW: Set = Set { takes: || vec![1, 3, 4], values_of: "1,3,4", noun: "stone" };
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

    fn open(self, heaps: &[u64]) -> Result<Rc<dyn Position>> {
        let takes: Takes = self.values_of.parse().expect("each set here is well written");
        let (limit, largest) = (takes.largest_heap(), heaps.iter().copied().max().unwrap_or(0));
        let values = Values::up_to(largest, &takes)
            .with_context(|| format!("expected heaps up to {limit}, found {largest}"))?;
        Ok(Rc::new(Heaps { heaps: heaps.to_vec(), takes: self, values: Rc::new(values) }))
    }
}

#[derive(Clone)]
struct Heaps {
    heaps: Vec<u64>,
    takes: Set,
    values: Rc<Values>,
}

impl Heaps {
    fn take(&self, index: usize, take: u64) -> Move {
        let mut next = self.clone();
        next.heaps[index] -= take;
        match self.heaps.len() {
            1 => Move::new(format!("take {take}"), next),
            _ => Move::new(format!("take {take} from heap {}", index + 1), next),
        }
    }

    fn takes_from(&self, heap: u64) -> Vec<u64> {
        self.takes.list().into_iter().filter(|&take| take <= heap).collect()
    }

    /// `mex {0, 1} = 2`
    fn mex(&self, heap: u64) -> String {
        let options = self.takes_from(heap).into_iter().map(|take| self.values.grundy(heap - take));
        format!("mex {{{}}} = {}", options.sorted().dedup().join(", "), self.values.grundy(heap))
    }

    /// One heap needs no Grundy values, which the course has not met by then.
    fn one_heap_reason(&self, heap: u64) -> String {
        let loses = |heap| self.values.grundy(heap) == 0;
        let outcome = |heap| if loses(heap) { "loses" } else { "wins" };
        let takes = self.takes_from(heap);
        let option =
            |take| format!("take {take} leaves {}, which {}", heap - take, outcome(heap - take));
        let options = listed(takes.iter().map(option), takes.len() as u64);
        let mut reason =
            format!("A heap wins exactly when some take leaves one that loses.\n\n{options}");
        if let Values::Periodic(values) = &*self.values
            && values.preperiod() == 0
        {
            let period = values.period();
            let (cycles, remainder) = (heap / period, heap % period);
            reason += &format!(
                "\n\nThe results have period {period}: a heap loses exactly when dividing it by \
                 {period} leaves a remainder of {}.\n\n  \
                 {heap} = {cycles} * {period} + {remainder}, so it {}",
                choices((0..period).filter(|&heap| loses(heap))),
                outcome(heap)
            );
        }
        reason
    }

    fn sum_reason(&self) -> String {
        let mexes = self.heaps.iter().map(|&heap| format!("a heap of {heap}: {}", self.mex(heap)));
        let values = self.heaps.iter().map(|&heap| self.values.grundy(heap)).collect_vec();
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

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.heaps[..] {
            [heap] => f.write_str(&counted(heap, self.takes.noun)),
            _ => f.write_str(&describe("heap", &self.heaps)),
        }
    }
}

impl Position for Heaps {
    fn rules(&self) -> String {
        let from = if self.heaps.len() == 1 { "a turn" } else { "from one heap" };
        format!(
            "Take {} {from}. Whoever takes the last {} wins.",
            self.takes.named(),
            self.takes.noun
        )
    }

    fn draw(&self) -> String {
        match self.heaps[..] {
            [heap] => format!("  {self}  {}", stones(heap)),
            _ => numbered("heap", &self.heaps, stones),
        }
    }

    fn reason(&self) -> String {
        match self.heaps[..] {
            [heap] => self.one_heap_reason(heap),
            _ => self.sum_reason(),
        }
    }

    fn winning_moves(&self) -> Moves<'_> {
        let grundy = |heap| self.values.grundy(heap);
        let moves = subtraction::winning_moves(&self.takes.list(), &self.heaps, grundy);
        Box::new(moves.into_iter().map(|(index, take)| self.take(index, take)))
    }

    fn stalling_move(&self) -> Option<Move> {
        let take = *self.takes.list().first()?;
        Some(self.take(self.heaps.iter().position(|&heap| heap >= take)?, take))
    }

    fn prompt(&self) -> String {
        match self.heaps[..] {
            [heap] => match &self.takes_from(heap)[..] {
                [a, b, c, _, _, .., last] => format!("take {a}, {b}, {c}, ... or {last}"),
                takes => format!("take {}", choices(takes)),
            },
            _ => "heap and take".to_owned(),
        }
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let (index, take) = match self.heaps[..] {
            [heap] => {
                let [take] = typed.numbers("take? #")?;
                check_take(take, heap)?;
                (0, take)
            }
            _ => read_take(typed, &self.heaps)?,
        };
        let takes = self.takes.named();
        ensure!(self.takes.list().contains(&take), "{take} is not one of the takes ({takes}).");
        Ok(self.take(index, take))
    }
}

#[test]
fn takes_follow_the_rules() {
    use gametheory::search::Sum;

    use super::testing::{heap_and_take, hold_to_rules};

    let rules = |takes: &[u64]| subtraction::Rules { takes: takes.to_vec() };
    let take = |from: &u64, to: &u64| (from - to).to_string();
    hold_to_rules("hdu1847", &[70], rules(&[1, 2, 4, 8, 16, 32, 64]), 70, take);
    hold_to_rules("take-1-3-4", &[40], rules(&[1, 3, 4]), 40, take);
    let sum = Sum(rules(&[1, 2, 3, 5, 8]));
    hold_to_rules("hdu1848", &[2, 5, 10], sum, vec![2, 5, 10], heap_and_take);
}
