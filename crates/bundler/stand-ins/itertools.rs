//! What a submission has in place of itertools. Only the methods that it names are bundled.

#![allow(missing_docs, reason = "the real crate has them")]

use std::cmp::Ordering;
use std::collections::HashMap;
use std::vec::IntoIter;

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
        self.sorted_by(Ord::cmp)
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

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> IntoIter<Self::Item> {
        self.sorted_by(|a, b| key(a).cmp(&key(b)))
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + std::hash::Hash,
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
            Some(first) => self.all(|item| item == first),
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
}

impl<I: Iterator> Itertools for I {}

pub fn join<I: IntoIterator>(items: I, separator: &str) -> String
where
    I::Item: ToString,
{
    items.into_iter().join(separator)
}
