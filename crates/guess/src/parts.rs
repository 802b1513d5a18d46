//! The ways in which a case may be made of parts, and the cases that hold one part alone.

use itertools::Itertools;
use layout::Case;
use patterns::formula::words::{RUNS, View};
use patterns::{Inputs, Point, Variable};

use crate::form::{Form, Kind, plain_inputs};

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
    /// The ways that are worth a test.
    pub fn of(form: &Form) -> Vec<Self> {
        let Inputs { numbers, lists, has_words, .. } = &form.inputs;
        let has_heaps = numbers.len() > 1 && numbers.iter().map(|it| &it.limits).all_equal();
        match &lists[..] {
            _ if form.columns().is_none() || form.has_values() != Some(true) => Vec::new(),
            [] if has_heaps => vec![Self::Numbers],
            [] => Vec::new(),
            [word] if *has_words && word.limits.contains(&1) => {
                let runs = [Some(1), Some(0), None].map(Self::Runs);
                [Self::Items, Self::ItemsInPlace].into_iter().chain(runs).collect()
            }
            _ => vec![Self::Items, Self::ItemsInPlace],
        }
    }

    /// What turns a word into its parts.
    pub fn view(self) -> Option<&'static View> {
        let (Self::Runs(letter), [zeros, ones, all]) = (self, &RUNS) else { return None };
        Some(letter.map_or(all, |letter| if letter == 0 { zeros } else { ones }))
    }

    /// The parts of a point, as points of [`form`](Self::form).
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

    /// The form of one part of `whole`.
    pub fn form<'a>(self, whole: &'a Form<'a>) -> Form<'a> {
        let Inputs { numbers, lists, lengths, .. } = &whole.inputs;
        let (items, others) = if self == Self::Numbers {
            (&numbers[..1], &[][..])
        } else {
            (&lists[..], &numbers[..])
        };
        let named = |(name, it): (&str, &Variable)| Variable { name: name.into(), ..it.clone() };
        let items = ITEM_NAMES.into_iter().zip(items).map(named);
        let mut inputs = plain_inputs(items.chain(others.iter().cloned()).collect());
        let limits = 1..=*lengths.end();
        match self {
            Self::Numbers | Self::Items => {}
            Self::ItemsInPlace => inputs.numbers.push(Variable { name: "place".into(), limits }),
            Self::Runs(_) => inputs.numbers[0].limits = limits,
        }
        Form { inputs, kind: Kind::Part(whole, self), ..*whole }
    }

    /// A case of `whole` that has the value of this part.
    pub fn case(self, whole: &Form, part: &[u64]) -> Option<Case> {
        let lengths = &whole.inputs.lengths;
        // One heap is a position, whatever the statement says. If no count gives just one, then in a
        // sum an odd number of equal parts has the value of one.
        let is_too_short = self == Self::Items && !lengths.contains(&1);
        let with_copies = |copies| whole.any_case(&self.alone(&whole.inputs, part, copies));
        let case = with_copies(1).or_else(|| with_copies(*lengths.start() as usize | 1))?;
        (is_too_short || whole.referee.format.allows(&case)).then_some(case)
    }

    fn alone(self, whole: &Inputs, part: &[u64], copies: usize) -> Point {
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
