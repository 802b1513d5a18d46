//! The ways in which a case may be made of parts, and the points that hold one part alone.

use itertools::Itertools;
use patterns::formula::words::{RUNS, View};
use patterns::{Inputs, Point, Variable};

/// The names of the items of the lists. A case may have no more lists than these.
pub const ITEM_NAMES: [&str; 4] = ["x", "y", "z", "w"];

#[derive(Clone, Copy, PartialEq)]
pub enum Parts {
    /// Each number is a part, as in a game of three heaps.
    Numbers,
    /// A part is what the lists have at one place, followed by all the numbers.
    Items,
    /// The same, followed by the place, as when the items are stairs or a row of coins.
    ItemsInPlace,
    /// A part is the length of a run of equal letters in a word, followed by all the numbers. With
    /// a letter, by its index, only its runs are parts.
    Runs(Option<u64>),
}

impl Parts {
    /// What turns a word into its parts.
    pub fn view(self) -> Option<&'static View> {
        let (Self::Runs(letter), [zeros, ones, all]) = (self, &RUNS) else { return None };
        Some(letter.map_or(all, |letter| if letter == 0 { zeros } else { ones }))
    }

    /// The parts of a point, as points of a part's form.
    pub fn split(self, point: &Point) -> Vec<Point> {
        if self == Self::Numbers {
            return point.numbers.iter().map(|&number| Point::of([number])).collect();
        }
        let runs = self.view().map(|view| vec![(view.call)(&point.lists[0])]);
        let lists = runs.as_ref().unwrap_or(&point.lists);
        let at = |index: usize| {
            let items = lists.iter().map(|list| list[index]);
            let place = (self == Self::ItemsInPlace).then_some(index as u64 + 1);
            Point::of(items.chain(point.numbers.iter().copied()).chain(place).collect_vec())
        };
        (0..lists[0].len()).map(at).collect()
    }

    /// A whole point that holds just this part, or so many `copies` of an item.
    pub fn alone(self, whole: &Inputs, part: &[u64], copies: usize) -> Point {
        let (items, rest) = part.split_at(whole.lists.len());
        let least = |variable: &Variable| *variable.limits.start();
        let mut point = Point::of(rest);
        match self {
            // If the other numbers have a value at their least, it drops out of the XOR of all parts.
            Self::Numbers => point.numbers.extend(whole.numbers[1..].iter().map(least)),
            Self::Items => point.lists.extend(items.iter().map(|&item| vec![item; copies])),
            Self::Runs(letter) => point.lists.push(vec![letter.unwrap_or(0); items[0] as usize]),
            // All other places have the least item, which must be worth nothing.
            Self::ItemsInPlace => {
                let place = point.numbers.pop().expect("it ends in the place");
                for (variable, &item) in whole.lists.iter().zip(items) {
                    let mut list =
                        vec![least(variable); place.max(*whole.lengths.start()) as usize];
                    list[place as usize - 1] = item;
                    point.lists.push(list);
                }
            }
        }
        point
    }
}
