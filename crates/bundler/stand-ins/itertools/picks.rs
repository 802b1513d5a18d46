//! Permutations and combinations.

use std::iter::Fuse;
use std::marker::PhantomData;

use super::tuples::Tuple;

/// How the places of a pick follow each other.
#[derive(Clone, Copy)]
pub enum Rule {
    Distinct,
    Rising,
    NotFalling,
}

/// The picks of one length, in the order of their places.
#[derive(Clone)]
pub struct Picks<I: Iterator> {
    items: Fuse<I>,
    length: usize,
    rule: Rule,
    /// The items so far, and whether each is in the pick.
    pool: Vec<(I::Item, bool)>,
    places: Vec<usize>,
    has_begun: bool,
}

impl<I: Iterator> Picks<I> {
    pub fn new(items: I, length: usize, rule: Rule) -> Self {
        let (items, pool, places) = (items.fuse(), Vec::new(), Vec::new());
        Self { items, length, rule, pool, places, has_begun: false }
    }

    pub fn next_pick(&mut self) -> Option<impl Iterator<Item = &I::Item>> {
        let mut place = if self.has_begun { self.step_back()? } else { 0 };
        self.has_begun = true;
        while self.places.len() < self.length {
            // Without this, a pick that cannot be completed would be tried in every way.
            let last_needed = match self.rule {
                Rule::Distinct => place.max(self.length - 1),
                Rule::Rising => place + (self.length - self.places.len() - 1),
                Rule::NotFalling => place,
            };
            if !self.has(last_needed) {
                place = self.step_back()?;
            } else if matches!(self.rule, Rule::Distinct) && self.pool[place].1 {
                place += 1;
            } else {
                self.pool[place].1 = true;
                self.places.push(place);
                place = match self.rule {
                    Rule::Distinct => 0,
                    Rule::Rising => place + 1,
                    Rule::NotFalling => place,
                };
            }
        }
        let pool = &self.pool;
        Some(self.places.iter().map(move |&place| &pool[place].0))
    }

    /// Takes back the last place, and gives the next to try.
    fn step_back(&mut self) -> Option<usize> {
        let place = self.places.pop()?;
        self.pool[place].1 = false;
        Some(place + 1)
    }

    fn has(&mut self, place: usize) -> bool {
        while self.pool.len() <= place {
            match self.items.next() {
                Some(item) => self.pool.push((item, false)),
                None => return false,
            }
        }
        true
    }
}

impl<I: Iterator> Iterator for Picks<I>
where
    I::Item: Clone,
{
    type Item = Vec<I::Item>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_pick()?.cloned().collect())
    }
}

pub struct TupleCombinations<I: Iterator, T>(Picks<I>, PhantomData<T>);

impl<I: Iterator, T: Tuple> TupleCombinations<I, T> {
    pub fn new(items: I) -> Self {
        Self(Picks::new(items, T::LENGTH, Rule::Rising), PhantomData)
    }
}

impl<I: Iterator, T: Tuple<Item = I::Item>> Iterator for TupleCombinations<I, T>
where
    I::Item: Clone,
{
    type Item = T;

    fn next(&mut self) -> Option<T> {
        T::take(self.0.next_pick()?.cloned())
    }
}
