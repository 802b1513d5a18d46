//! A case of so many numbers.

use std::iter;
use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::{Cases, Field, Kind, Rng, Shape, Words, choices, ends, next_numbers, random_number};
use crate::Case;
use crate::view::text::counted;

/// Each further number makes four times as many.
const MOST_CORNERS: usize = 1024;

/// So many numbers on a line, each with a name and a range. The rules get them as an array.
pub struct Numbers<const N: usize>(pub [Field; N]);

impl<const N: usize> Shape for Numbers<N> {
    type Value = [u64; N];

    fn value(&self, case: &[u64]) -> [u64; N] {
        case.try_into().expect("a case has N numbers")
    }

    fn usage(&self) -> String {
        usage(&self.0)
    }

    fn is_case(&self, numbers: &[u64]) -> bool {
        numbers.len() == N
    }

    fn allows(&self, case: &[u64]) -> bool {
        self.0.iter().zip(case).all(|((_, range), number)| range.contains(number))
    }

    fn kind(&self) -> Option<Kind> {
        Some(Kind::Numbers)
    }

    fn write(&self, case: &[u64]) -> String {
        case.iter().join(" ")
    }

    fn read(&self, words: Words) -> Result<Case, String> {
        next_numbers(words, N as u64)
    }

    fn small(&self) -> Cases<'_> {
        by_sum(&self.0)
    }

    fn count(&self) -> Option<u64> {
        Some(choices(&self.limits()))
    }

    fn random(&self, rng: &mut Rng, most: u64) -> Case {
        self.0.iter().map(|(_, range)| random_number(rng, range, most)).collect()
    }

    fn extremes(&self) -> Vec<Case> {
        corners(&self.0)
    }

    fn reaching(&self, wide: u64) -> Vec<Case> {
        with_one_at(&self.0, wide)
    }

    fn capped(&self, case: &[u64], most: u64) -> Case {
        let bounds = self.0.iter().map(|(_, range)| most.max(*range.start()));
        bounds.zip(case).map(|(bound, &number)| number.min(bound)).collect()
    }

    fn axes(&self) -> Vec<Field> {
        self.0.to_vec()
    }

    fn closing_zeros(&self) -> usize {
        N
    }
}

// These are not generic, so that they are not compiled again for an edit of a `rules.rs`.

fn usage(fields: &[Field]) -> String {
    let names = fields.iter().map(|(name, _)| name).join(", ");
    format!("{} ({names})", counted(fields.len() as u64, "number"))
}

fn corners(fields: &[Field]) -> Vec<Case> {
    let corners = fields.iter().map(|(_, range)| ends(range)).multi_cartesian_product();
    let largest = fields.iter().map(|(_, range)| *range.end()).collect();
    corners.take(MOST_CORNERS).chain([largest]).collect()
}

/// Each number at `wide` in turn, with the others at their least or just above it, and all at `wide`.
fn with_one_at(fields: &[Field], wide: u64) -> Vec<Case> {
    let mut cases = vec![vec![wide; fields.len()]];
    for (place, above) in iproduct!(0..fields.len(), 0..3) {
        let mut case =
            fields.iter().map(|(_, range)| range.start().saturating_add(above)).collect_vec();
        case[place] = wide;
        cases.push(case);
    }
    cases
}

fn by_sum(fields: &[Field]) -> Cases<'static> {
    let ranges = fields.iter().map(|(_, range)| range.clone()).collect_vec();
    let room = ranges.iter().map(span).fold(0, u64::saturating_add);
    Box::new((0..=room).flat_map(move |extra| with_extra(ranges.clone(), extra)))
}

fn span(range: &RangeInclusive<u64>) -> u64 {
    range.end().saturating_sub(*range.start())
}

/// Every choice of one number from each range whose sum is `extra` above the least.
pub(super) fn with_extra(ranges: Vec<RangeInclusive<u64>>, extra: u64) -> Cases<'static> {
    let mut first = vec![0; ranges.len()];
    let fits = fill_from_the_end(&mut first, &ranges, extra);
    Box::new(iter::successors(fits.then_some(first), move |case| {
        // Move one from the earliest number that can spare it to those before it.
        let (mut extra, mut has_room) = (0, false);
        for (place, range) in ranges.iter().enumerate() {
            if has_room && case[place] > *range.start() {
                let mut next = case.clone();
                next[place] -= 1;
                fill_from_the_end(&mut next[..place], &ranges[..place], extra + 1);
                return Some(next);
            }
            extra += case[place] - range.start();
            has_room |= case[place] < *range.end();
        }
        None
    }))
}

/// Gives whether there was room for all of `extra`.
fn fill_from_the_end(numbers: &mut [u64], ranges: &[RangeInclusive<u64>], mut extra: u64) -> bool {
    for (number, range) in numbers.iter_mut().zip(ranges).rev() {
        let share = extra.min(span(range));
        *number = range.start() + share;
        extra -= share;
    }
    extra == 0
}
