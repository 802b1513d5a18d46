//! A case of any number of heaps.

use std::iter;
use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::numbers::with_extra;
use super::{Cases, Field, Kind, Rng, Shape, Words};
use super::{choices, ends, lowered_each, lowered_together, next_number, next_numbers};
use super::{makeable, random_count, random_number, stretches};
use crate::Case;

/// A count, and on the next line that many heaps. A case, and what the rules get, is the heaps.
pub struct Heaps {
    /// How many there may be.
    pub count: RangeInclusive<u64>,
    /// How large each may be.
    pub size: RangeInclusive<u64>,
}

impl Shape for Heaps {
    type Value = Vec<u64>;

    fn value(&self, heaps: &[u64]) -> Vec<u64> {
        heaps.to_vec()
    }

    fn usage(&self) -> String {
        "one or more heaps, with no count before them".to_owned()
    }

    fn is_case(&self, heaps: &[u64]) -> bool {
        !heaps.is_empty() || self.count.contains(&0)
    }

    fn allows(&self, heaps: &[u64]) -> bool {
        self.count.contains(&(heaps.len() as u64))
            && heaps.iter().all(|heap| self.size.contains(heap))
    }

    fn limits(&self) -> Vec<RangeInclusive<u64>> {
        vec![self.count.clone(), self.size.clone()]
    }

    fn items(&self) -> Option<RangeInclusive<u64>> {
        Some(self.count.clone())
    }

    fn kind(&self) -> Option<Kind> {
        Some(Kind::Heaps)
    }

    fn write(&self, heaps: &[u64]) -> String {
        format!("{}\n{}", heaps.len(), heaps.iter().format(" "))
    }

    fn read(&self, words: Words) -> Result<Case, String> {
        let count = next_number(words)?;
        next_numbers(words, count)
    }

    fn small(&self) -> Cases<'_> {
        let (least, most) =
            (self.size.start().saturating_add(1), self.size.end().saturating_add(1));
        let sizes =
            self.count.start().saturating_mul(least)..=self.count.end().saturating_mul(most);
        Box::new(sizes.flat_map(move |size| {
            let counts = *self.count.start()..=(size / least).min(*self.count.end());
            counts.flat_map(move |count| {
                with_extra(vec![self.size.clone(); count as usize], size - count * least)
            })
        }))
    }

    fn count(&self) -> Option<u64> {
        let most_heaps = u32::try_from(*self.count.end()).ok()?;
        choices([&self.size]).checked_pow(most_heaps)?.checked_add(most_heaps.into())
    }

    fn random(&self, rng: &mut Rng, most: u64) -> Case {
        let count = random_count(rng, &makeable(&self.count), most);
        (0..count).map(|_| random_number(rng, &self.size, most)).collect()
    }

    fn extremes(&self) -> Vec<Case> {
        let pairs = iproduct!(ends(&self.size), ends(&self.size)).map(|(a, b)| vec![a, b]);
        pairs
            .chain(ends(&makeable(&self.count)).map(|count| vec![*self.size.end(); count as usize]))
            .collect()
    }

    /// The least and the greatest numbers, rising and falling.
    fn distinct_extremes(&self) -> Vec<Case> {
        let count = *makeable(&self.count).end() as usize;
        let least = self.size.clone().take(count).collect_vec();
        let greatest = self.size.clone().rev().take(count).collect_vec();
        let reversed = |heaps: &Case| heaps.iter().rev().copied().collect();
        vec![reversed(&least), reversed(&greatest), least, greatest]
    }

    fn reaching(&self, wide: u64) -> Vec<Case> {
        let (least, fewest) = (*self.size.start(), (*self.count.start()).max(1) as usize);
        let mut cases =
            vec![vec![wide; fewest], vec![wide; fewest + 1], vec![wide - 1, wide - 2, least]];
        if makeable(&self.count).contains(&wide) {
            cases.extend([least, least.saturating_add(1)].map(|heap| vec![heap; wide as usize]));
        }
        cases
    }

    fn capped(&self, heaps: &[u64], most: u64) -> Case {
        let count = most.max(*self.count.start()) as usize;
        heaps.iter().take(count).map(|&heap| heap.min(most.max(*self.size.start()))).collect()
    }

    fn smaller(&self, heaps: Case) -> Cases<'_> {
        let without_last = heaps[..heaps.len().saturating_sub(1)].to_vec();
        // Lowering them together takes few runs however many they are, so it comes early.
        let (together, each) = (lowered_together(heaps.clone()), lowered_each(heaps.clone()));
        let fewer = stretches(heaps.len())
            .map(move |left_out| [&heaps[..left_out.start], &heaps[left_out.end..]].concat());
        Box::new(iter::once(without_last).chain(together).chain(fewer).chain(each))
    }

    fn axes(&self) -> Vec<Field> {
        match self.count.start() {
            0 | 1 => vec![("heap", self.size.clone())],
            2 => vec![("heap 1", self.size.clone()), ("heap 2", self.size.clone())],
            _ => Vec::new(),
        }
    }
}
