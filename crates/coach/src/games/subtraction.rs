//! Subtraction games, on one heap or several.

use std::fmt;
use std::rc::Rc;

use anyhow::{Result, ensure};
use gametheory::subtraction::{self, Periodic};
use itertools::Itertools;
use referee::Takes;

use super::nim::{describe, read_take};
use super::picture::{Picture, searched};
use super::text::{check_take, choices, listed, numbered, stones, xor_columns};
use super::typed::Typed;
use super::{Move, Moves, Position};
use crate::terminal::counted;

/// The largest heap of a game with no known period, whose values are all worked out.
const LARGEST_HEAP: u64 = 10_000_000;

pub fn table(size: u64, takes: Takes) -> Picture {
    let title = format!("Take {}; whoever takes the last one wins.", named(takes));
    Picture::strip(title, "heap", 0..=size, searched(subtraction::Rules { takes: takes.list() }))
}

fn named(takes: Takes) -> String {
    match takes {
        Takes::Only(takes) => choices(takes),
        _ => format!("{}, ...", takes.list()[..5].iter().join(", ")),
    }
}

/// Where the Grundy values come from.
enum Values {
    Periodic(Periodic),
    Table(Vec<u32>),
}

impl Values {
    fn new(takes: Takes, largest: u64) -> Result<Self> {
        let finite = match takes {
            Takes::Only(takes) => Some(takes),
            // Modulo 3 every power of two is 1 or 2, so the larger ones reach no new value.
            Takes::PowersOfTwo => Some(&[1, 2][..]),
            Takes::Fibonacci => None,
        };
        if let Some(values) = finite.and_then(|set| Periodic::prove(set, LARGEST_HEAP as usize)) {
            return Ok(Self::Periodic(values));
        }
        ensure!(largest <= LARGEST_HEAP, "expected heaps up to {LARGEST_HEAP}, found {largest}");
        Ok(Self::Table(subtraction::grundy_values(&takes.list(), largest as usize + 1)))
    }

    fn grundy(&self, heap: u64) -> u64 {
        match self {
            Self::Periodic(values) => values.grundy(heap),
            Self::Table(values) => values[heap as usize].into(),
        }
    }
}

#[derive(Clone)]
pub struct Heaps {
    heaps: Vec<u64>,
    takes: Takes,
    noun: &'static str,
    values: Rc<Values>,
}

impl Heaps {
    pub fn new(heaps: &[u64], takes: Takes, noun: &'static str) -> Result<Self> {
        let values = Values::new(takes, heaps.iter().copied().max().unwrap_or(0))?;
        Ok(Self { heaps: heaps.to_vec(), takes, noun, values: Rc::new(values) })
    }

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
        let options = listed(self.takes_from(heap).into_iter().map(|take| {
            format!("take {take} leaves {}, which {}", heap - take, outcome(heap - take))
        }));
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
            listed(mexes),
            xor_columns(&values)
        )
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.heaps[..] {
            [heap] => f.write_str(&counted(heap, self.noun)),
            _ => f.write_str(&describe("heap", &self.heaps)),
        }
    }
}

impl Position for Heaps {
    fn rules(&self) -> String {
        let from = if self.heaps.len() == 1 { "a turn" } else { "from one heap" };
        format!("Take {} {from}. Whoever takes the last {} wins.", named(self.takes), self.noun)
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
        let takes = named(self.takes);
        ensure!(self.takes.list().contains(&take), "{take} is not one of the takes ({takes}).");
        Ok(self.take(index, take))
    }
}
