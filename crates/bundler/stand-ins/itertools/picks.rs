//! Permutations and combinations.

use std::iter::Fuse;
use std::marker::PhantomData;

use super::tuples::Tuple;

const TOO_MANY: &str = "too many picks to count";

/// How the places of a pick follow each other.
#[derive(Clone, Copy)]
pub enum Rule {
    Distinct,
    Rising,
    NotFalling,
}

impl Rule {
    /// How many picks of that length there are from so many items. Panics if that is no `usize`.
    fn picks(self, items: usize, length: usize) -> usize {
        match self {
            Rule::NotFalling => Rule::Rising.picks((items + length).saturating_sub(1), length),
            _ if length > items => 0,
            Rule::Distinct => {
                let mut count: usize = 1;
                for taken in 0..length {
                    count = count.checked_mul(items - taken).expect(TOO_MANY);
                }
                count
            }
            Rule::Rising => {
                let mut count: usize = 1;
                // By the shorter way, no count before the last is larger than it.
                for taken in 0..length.min(items - length) {
                    let next = count as u128 * (items - taken) as u128 / (taken + 1) as u128;
                    assert!(next <= usize::MAX as u128, "{}", TOO_MANY);
                    count = next as usize;
                }
                count
            }
        }
    }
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

    /// By formula, as the real ones do: there may be far too many to walk through.
    fn count(self) -> usize {
        let items = self.pool.len() + self.items.count();
        if !self.has_begun {
            return self.rule.picks(items, self.length);
        }
        // A later pick agrees with this one up to some index, and has a later place there.
        let mut count: usize = 0;
        for (index, &place) in self.places.iter().enumerate() {
            let (later, unfilled) = (items - 1 - place, self.length - index);
            let picks = match self.rule {
                Rule::Distinct => {
                    let taken = self.places[..index].iter().filter(|&&other| other > place).count();
                    let endings = self.rule.picks(items - index - 1, unfilled - 1);
                    endings.checked_mul(later - taken).expect(TOO_MANY)
                }
                Rule::Rising | Rule::NotFalling => self.rule.picks(later, unfilled),
            };
            count = count.checked_add(picks).expect(TOO_MANY);
        }
        count
    }
}

#[derive(Clone)]
pub struct ArrayCombinations<I: Iterator, const LENGTH: usize>(Picks<I>)
where
    I::Item: Clone;

impl<I: Iterator, const LENGTH: usize> ArrayCombinations<I, LENGTH>
where
    I::Item: Clone,
{
    pub fn new(items: I) -> Self {
        Self(Picks::new(items, LENGTH, Rule::Rising))
    }
}

impl<I: Iterator, const LENGTH: usize> Iterator for ArrayCombinations<I, LENGTH>
where
    I::Item: Clone,
{
    type Item = [I::Item; LENGTH];

    fn next(&mut self) -> Option<Self::Item> {
        let mut pick = self.0.next_pick()?;
        Some(std::array::from_fn(|_| pick.next().unwrap().clone()))
    }

    fn count(self) -> usize {
        self.0.count()
    }
}

#[derive(Clone)]
pub struct TupleCombinations<I: Iterator, T>(Picks<I>, PhantomData<T>)
where
    I::Item: Clone;

impl<I: Iterator, T: Tuple> TupleCombinations<I, T>
where
    I::Item: Clone,
{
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

    fn count(self) -> usize {
        self.0.count()
    }
}
