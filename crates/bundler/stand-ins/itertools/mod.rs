//! What a submission has in place of itertools. Only the methods that it names are bundled.

#![allow(missing_docs, reason = "the real crate has them")]

mod picks;
mod repeats;
mod tuples;

use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::Hash;
use std::vec::IntoIter;

use self::picks::{ArrayCombinations, Picks, Rule, TupleCombinations};
use self::repeats::{Dedup, Unique};
use self::tuples::{Tuple, TupleWindows, Tuples};

pub trait Itertools: Iterator + Sized {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: ToString,
    {
        let mut text = self.next().map_or(String::new(), |first| first.to_string());
        for item in self {
            text += separator;
            text += &item.to_string();
        }
        text
    }

    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        // Not by `cmp`: `sort` asks `<`, and a type's two orders may differ.
        let mut items = self.collect_vec();
        items.sort();
        items.into_iter()
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items = self.collect_vec();
        items.sort_unstable();
        items.into_iter()
    }

    fn sorted_by<F>(self, compare: F) -> IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut items = self.collect_vec();
        items.sort_by(compare);
        items.into_iter()
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> IntoIter<Self::Item> {
        let mut items = self.collect_vec();
        items.sort_by_key(key);
        items.into_iter()
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut counts = HashMap::new();
        self.for_each(|item| *counts.entry(item).or_insert(0) += 1);
        counts
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        match self.next() {
            Some(first) => self.all(|item| first == item),
            None => true,
        }
    }

    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.enumerate().max_by(|a, b| a.1.cmp(&b.1)).map(|(index, _)| index)
    }

    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.enumerate().min_by(|a, b| a.1.cmp(&b.1)).map(|(index, _)| index)
    }

    fn unique(self) -> Unique<Self> {
        Unique::new(self)
    }

    fn dedup(self) -> Dedup<Self> {
        Dedup::new(self)
    }

    fn cartesian_product<J: IntoIterator>(self, right: J) -> Product<Self, J::IntoIter> {
        product(self, right)
    }

    fn permutations(self, length: usize) -> Picks<Self> {
        Picks::new(self, length, Rule::Distinct)
    }

    fn combinations(self, length: usize) -> Picks<Self> {
        Picks::new(self, length, Rule::Rising)
    }

    fn combinations_with_replacement(self, length: usize) -> Picks<Self> {
        Picks::new(self, length, Rule::NotFalling)
    }

    fn array_combinations<const LENGTH: usize>(self) -> ArrayCombinations<Self, LENGTH>
    where
        Self::Item: Clone,
    {
        ArrayCombinations::new(self)
    }

    fn tuple_combinations<T: Tuple<Item = Self::Item>>(self) -> TupleCombinations<Self, T>
    where
        Self::Item: Clone,
    {
        TupleCombinations::new(self)
    }

    fn tuples<T: Tuple<Item = Self::Item>>(self) -> Tuples<Self, T> {
        Tuples::new(self)
    }

    fn tuple_windows<T: Tuple<Item = Self::Item>>(self) -> TupleWindows<Self, T> {
        TupleWindows::new(self)
    }
}

impl<I: Iterator> Itertools for I {}

pub fn join<I: IntoIterator>(items: I, separator: &str) -> String
where
    I::Item: ToString,
{
    items.into_iter().join(separator)
}

pub fn product<I: Iterator, J: IntoIterator>(left: I, right: J) -> Product<I, J::IntoIter> {
    Product { left, right: right.into_iter(), row: None }
}

#[macro_export]
macro_rules! iproduct {
    () => { std::iter::once(()) };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::flat!(
            $crate::product,
            IntoIterator::into_iter($first), _item => (_item,) $(, $rest)*
        )
    };
}

#[macro_export]
macro_rules! izip {
    ($only:expr $(,)?) => { IntoIterator::into_iter($only) };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::flat!(Iterator::zip, IntoIterator::into_iter($first), _item => (_item,) $(, $rest)*)
    };
}

/// Pairs the iterators up one by one, and then takes the nested pairs apart.
#[macro_export]
macro_rules! flat {
    ($pair:path, $all:expr, $nested:pat => $flat:tt) => { $all.map(|$nested| $flat) };
    ($pair:path, $all:expr, $nested:pat => ($($flat:tt)*), $next:expr $(, $rest:expr)*) => {
        $crate::flat!($pair, $pair($all, $next), ($nested, _item) => ($($flat)* _item,) $(, $rest)*)
    };
}

#[derive(Clone)]
pub struct Product<I: Iterator, J> {
    left: I,
    right: J,
    /// An item of the left, and what it has still to meet.
    row: Option<(I::Item, J)>,
}

impl<I: Iterator, J: Iterator + Clone> Iterator for Product<I, J>
where
    I::Item: Clone,
{
    type Item = (I::Item, J::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let in_row = self.row.as_mut().and_then(|(left, rest)| Some((left.clone(), rest.next()?)));
        if in_row.is_some() {
            return in_row;
        }
        let mut rest = self.right.clone();
        let (right, left) = (rest.next()?, self.left.next()?);
        self.row = Some((left.clone(), rest));
        Some((left, right))
    }
}
