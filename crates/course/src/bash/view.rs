//! How the Bash game is shown: as a heap, a race or an auction.

use std::ops::RangeInclusive;
use std::rc::Rc;

use anyhow::{Result, ensure};
use gametheory::bash;
use itertools::Itertools;
use referee::searched;
use show::board::drawing::MOST_DRAWN;
use show::board::{Board, Change, Frame};
use show::picture::Picture;
use show::text::span;
use show::{Draw, Move, Moves, Opener, Reason, Style, Table, Typed, View};

use crate::positive;
use crate::theory::{Theory, check_take, open, taken};

/// As many winning bids as the solution of an auction will list.
const MOST_BIDS: u64 = 1_000_000;
/// The most bids that an answer lists in full.
const MOST_LISTED: u64 = 15;

pub const HEAP: Style = view(open_heap, heap_table);
pub const RACE: Style = view(open_race, race_table);
pub const AUCTION: Style = view(open_auction, race_table);

const fn view(open: Opener, draw: fn(u64, u64) -> Picture) -> Style {
    Style::new(open, &[10..=20, 3..=4], Table::new(22, 1..=1000, Draw::BySizeAndTake(draw)))
}

fn open_heap(case: &[u64]) -> Result<Rc<dyn View>> {
    open(Heap { max_take: positive(case[1], "largest take")? }, Frame::Stones("stone"), &case[..1])
}

fn open_race(case: &[u64]) -> Result<Rc<dyn View>> {
    let (target, max_raise) = (positive(case[0], "target")?, positive(case[1], "largest raise")?);
    Ok(Rc::new(Race { total: 0, target, max_raise, auction: false }))
}

fn open_auction(case: &[u64]) -> Result<Rc<dyn View>> {
    let (target, max_raise) = (positive(case[0], "cost")?, positive(case[1], "largest raise")?);
    ensure!(
        max_raise.saturating_sub(target) < MOST_BIDS,
        "expected a largest raise that gives at most {MOST_BIDS} winning bids, found {max_raise}"
    );
    Ok(Rc::new(Race { total: 0, target, max_raise, auction: true }))
}

fn heap_table(size: u64, max_take: u64) -> Picture {
    let title = format!("Take {}; the last stone wins.", span(1, max_take));
    Picture::strip(title, "heap", 0..=size, searched(bash::Rules { max_take }))
}

fn race_table(size: u64, max_raise: u64) -> Picture {
    let title = format!("Add {}; reaching the target or more wins.", span(1, max_raise));
    let mut grundy = searched(bash::Race { target: size, max_raise });
    Picture::strip(title, "to go", 0..=size, |to_go| grundy(size - to_go))
}

struct Heap {
    max_take: u64,
}

impl Theory for Heap {
    fn summary(&self) -> String {
        format!("Take {} a turn. Whoever takes the last stone wins.", span(1, self.max_take))
    }

    fn reason(&self, board: &Board) -> Reason {
        remainder(board.numbers[0], self.max_take)
    }

    fn winning(&self, board: &Board) -> Vec<Change> {
        let take = bash::winning_take(board.numbers[0], self.max_take);
        Vec::from_iter(take.map(|take| board.taking(0, take)))
    }

    fn check(&self, board: &Board, change: &Change) -> Result<()> {
        check_take(taken(board, change)?, self.max_take)
    }

    fn prompt(&self, board: &Board) -> String {
        format!("take {}", span(1, self.max_take.min(board.numbers[0])))
    }
}

#[derive(Clone, Copy)]
struct Race {
    total: u64,
    target: u64,
    max_raise: u64,
    /// In an auction a move names the new total, not what it adds.
    auction: bool,
}

impl Race {
    fn distance(&self) -> u64 {
        self.target.saturating_sub(self.total)
    }

    /// The largest raise that keeps the total in `u64`.
    fn most(&self) -> u64 {
        self.max_raise.min(u64::MAX - self.total)
    }

    fn winning_raises(&self) -> RangeInclusive<u64> {
        let (least, most) = bash::winning_raises(self.distance(), self.max_raise).into_inner();
        least..=most.min(self.most())
    }

    fn raise(&self, raise: u64) -> Move {
        let total = self.total + raise;
        let name = if self.auction { format!("bid {total}") } else { format!("add {raise}") };
        Move::new(name, Self { total, ..*self })
    }
}

impl View for Race {
    fn words(&self) -> String {
        let noun = if self.auction { "price" } else { "total" };
        format!("{noun} {}, with {} to go", self.total, self.distance())
    }

    fn summary(&self) -> String {
        let (raises, target) = (span(1, self.max_raise), self.target);
        match self.auction {
            true => format!("Bid {raises} above the price. Whoever bids {target} or more wins."),
            false => format!("Add {raises} to the total. Whoever reaches {target} or more wins."),
        }
    }

    fn draw(&self) -> String {
        let length = self.target.min(MOST_DRAWN);
        let covered = u128::from(self.target - self.distance());
        let covered = (covered * u128::from(length) / u128::from(self.target)) as usize;
        format!("  [{:.<1$}] {2}", "#".repeat(covered), length as usize, self.words())
    }

    fn reason(&self) -> Reason {
        let to_go = self.distance();
        if to_go <= self.max_raise {
            let moral = format!(
                "A raise of {to_go} or more ends it at once. A smaller one lets the opponent end it."
            );
            return Reason::new("The end of the game is within reach of one move.", moral);
        }
        let Reason { clue, last_step } = remainder(to_go, self.max_raise);
        Reason::new(format!("What is still to go is a Bash heap. {clue}"), last_step)
    }

    fn right_moves(&self) -> Moves<'_> {
        Box::new(self.winning_raises().map(|raise| self.raise(raise)))
    }

    fn right_count(&self) -> u64 {
        let raises = self.winning_raises();
        if raises.is_empty() { 0 } else { raises.end() - raises.start() + 1 }
    }

    fn short_answer(&self) -> Option<String> {
        let (bids, count) = (self.winning_raises(), self.right_count());
        let (last, first) = (*bids.end(), bids.take(3).join(" "));
        (self.auction && count > MOST_LISTED)
            .then(|| format!("{first} ... {last} ({count} bids, shortened here)"))
    }

    fn stalling_move(&self) -> Option<Move> {
        (self.distance() > 0).then(|| self.raise(1))
    }

    fn prompt(&self) -> String {
        match self.auction {
            true => format!("bid {}", span(self.total + 1, self.total + self.most())),
            false => format!("add {}", span(1, self.most())),
        }
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let raise = if self.auction && typed.is("bid? #") {
            let bid = typed.number("bid? #")?;
            ensure!(bid > self.total, "A bid must be above the price, which is {}.", self.total);
            bid - self.total
        } else {
            let raise = typed.number("add|raise|+? by? #")?;
            ensure!(raise > 0, "You must add at least 1.");
            raise
        };
        ensure!(raise <= self.most(), "That is a raise of {raise}; the most is {}.", self.most());
        Ok(self.raise(raise))
    }
}

fn remainder(heap: u64, max_take: u64) -> Reason {
    let round = u128::from(max_take) + 1;
    let (rounds, remainder) = (u128::from(heap) / round, bash::grundy(heap, max_take));
    let moral = match remainder {
        0 => format!("The remainder is 0, and no move leaves another multiple of {round}."),
        _ => format!(
            "The remainder is {remainder}, and a move of {remainder} leaves a multiple of {round}."
        ),
    };
    let clue = format!(
        "Any move can be topped up to {round}, one more than the largest move, so the multiples \
         of {round} lose.\n\n  \
         {heap} = {rounds} * {round} + {remainder}"
    );
    Reason::new(clue, moral)
}

#[test]
fn heaps_and_races_follow_the_rules() {
    use crate::tests::hold_to_rules;

    let take = |from: &u64, to: &u64| (from - to).to_string();
    hold_to_rules("bash-game", &[30, 3], bash::Rules { max_take: 3 }, 30, take);
    hold_to_rules("hdu1846", &[9, 1], bash::Rules { max_take: 1 }, 9, take);
    hold_to_rules("alex-bob", &[9, 12], bash::Rules { max_take: 12 }, 9, take);
    let race = bash::Race { target: 23, max_raise: 4 };
    hold_to_rules("hdu2188", &[23, 4], race, 0, |from, to| take(to, from));
    hold_to_rules("hdu2149", &[23, 4], race, 0, |_, to| to.to_string());
}
