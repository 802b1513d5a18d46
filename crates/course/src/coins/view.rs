//! Turning coins, in a row of any length.

use std::rc::Rc;

use anyhow::{Result, ensure};
use gametheory::coins;
use gametheory::search::Split;
use itertools::Itertools;
use referee::searched;
use show::picture::Picture;
use show::text::counted;
use show::{Draw, Move, Moves, NotAMove, Reason, Style, Table, Typed, View};

/// The last place whose Grundy value fits a `u64`.
const LAST_PLACE: u64 = u64::MAX / 2;
/// A row is drawn coin by coin up to this place.
const LAST_DRAWN: u64 = 22;

const TABLE: Table = Table { shows_values: true, ..Table::new(11, 1..=200, Draw::BySize(table)) };
pub const STYLE: Style = Style::new(open, &[0..=3, 0..=7, 4..=7, 4..=11, 8..=11, 8..=11], TABLE);

fn open(places: &[u64]) -> Result<Rc<dyn View>> {
    ensure!(places.iter().all(|&place| place <= LAST_PLACE), "expected places up to {LAST_PLACE}");
    Ok(Rc::new(Row(super::heads(places))))
}

fn table(size: u64) -> Picture {
    let title = "Rows with just one head, by its place.";
    Picture::strip(title, "place", 0..=size, searched(OneHead))
}

/// The lesson's sum, in which a head leaves up to two to its left. Whole rows are too many to search.
struct OneHead;

impl Split for OneHead {
    type Part = u64;

    fn splits(&self, &head: &u64, mut leave: impl FnMut(&[u64])) {
        (0..=2).flat_map(|count| (0..head).combinations(count)).for_each(|heads| leave(&heads));
    }
}

/// The places of the heads, in rising order.
struct Row(Vec<u64>);

impl Row {
    fn turn(&self, coins: Vec<u64>) -> Move {
        let places = self.0.iter().chain(&coins).copied().sorted().dedup_with_count();
        let heads = places.filter(|&(count, _)| count == 1).map(|(_, place)| place).collect();
        Move::new(format!("turn {}", coins.iter().join(" ")), Self(heads))
    }

    /// Each head, with the XOR that the values of the coins turned with it must have, for a win.
    fn needs(&self) -> impl Iterator<Item = (u64, u64)> {
        let xor = self.0.iter().fold(0, |xor, &head| xor ^ coins::grundy(head));
        self.0.iter().map(move |&head| (head, coins::grundy(head) ^ xor))
    }
}

/// How many ways there are to turn up to two coins left of `head` whose values' XOR is `needed`.
fn count_ways(head: u64, needed: u64) -> u64 {
    match needed {
        0 => 1,
        _ if needed.count_ones() % 2 == 1 => u64::from(needed / 2 < head),
        _ => {
            let bit = top_bit(needed / 2);
            head / (2 * bit) * bit + (head % (2 * bit)).saturating_sub(bit)
        }
    }
}

/// The coins of the way with that index. A value has an odd count of ones, and half of it is its place.
fn way(needed: u64, index: u64) -> Vec<u64> {
    match needed {
        0 => Vec::new(),
        _ if needed.count_ones() % 2 == 1 => vec![needed / 2],
        _ => {
            // The two places differ by this XOR, so the larger is any that has its top bit.
            let bit = top_bit(needed / 2);
            let larger = index / bit * 2 * bit + bit + index % bit;
            vec![larger ^ (needed / 2), larger]
        }
    }
}

fn top_bit(number: u64) -> u64 {
    1 << number.ilog2()
}

impl View for Row {
    fn words(&self) -> String {
        match self.0[..] {
            [] => "no heads".to_owned(),
            [head] => format!("a head at {head}"),
            _ if self.0.len() > 12 => counted(self.0.len() as u64, "head"),
            _ => format!("heads at {}", self.0.iter().format(" ")),
        }
    }

    fn summary(&self) -> String {
        "Turn one, two or three coins. The rightmost of them must go from heads to tails. Whoever \
         cannot move loses."
            .to_owned()
    }

    fn draw(&self) -> String {
        let Some(&last) = self.0.last() else { return format!("  {}", self.words()) };
        if last > LAST_DRAWN {
            let lines = self.0.chunks(7).map(|places| places.iter().join(" "));
            return format!("  heads at {}", lines.format("\n           "));
        }
        let sides = (0..=last).map(|place| if self.0.contains(&place) { 'H' } else { '.' });
        format!("  place{:>3}\n   coin{:>3}", (0..=last).format(""), sides.format(""))
    }

    fn reason(&self) -> Reason {
        let rule = "Each head is a game of its own. Its Grundy value is twice its place, or one more \
                    than that: whichever has an odd number of ones in binary.";
        let part = |&head: &u64| (format!("the head at {head}"), coins::grundy(head));
        Reason::of_sum(rule, &self.0.iter().map(part).collect_vec())
    }

    fn right_moves(&self) -> Moves<'_> {
        Box::new(self.needs().flat_map(move |(head, needed)| {
            let ways = (0..count_ways(head, needed)).map(move |index| way(needed, index));
            ways.map(move |others| self.turn([others, vec![head]].concat()))
        }))
    }

    fn right_count(&self) -> u64 {
        self.needs().map(|(head, needed)| count_ways(head, needed)).fold(0, u64::saturating_add)
    }

    fn stalling_move(&self) -> Option<Move> {
        self.0.first().map(|&head| self.turn(vec![head]))
    }

    fn prompt(&self) -> String {
        "places to turn".to_owned()
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let coins = typed.numbers()?.into_iter().sorted().collect_vec();
        let last = coins
            .last()
            .filter(|_| typed.is("turn|flip? coin|coins? #* and? #*"))
            .ok_or(NotAMove)?;
        ensure!(coins.len() <= 3, "You can turn at most three coins.");
        ensure!(coins.iter().all_unique(), "Name each coin only once.");
        ensure!(self.0.contains(last), "The rightmost coin must show heads, and {last} does not.");
        Ok(self.turn(coins))
    }
}

#[test]
fn moves_follow_the_rules() {
    crate::tests::hold_to_rules(
        "turning-coins",
        &[7, 2, 7],
        coins::Rules,
        vec![2, 7],
        |from, to| (0..8).filter(|place| from.contains(place) != to.contains(place)).join(" "),
    );
}
