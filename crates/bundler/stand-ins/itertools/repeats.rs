//! Iterators that leave out repeated items.

use std::collections::HashSet;
use std::hash::Hash;
use std::iter::Fuse;

#[derive(Clone)]
pub struct Unique<I: Iterator> {
    items: I,
    seen: HashSet<I::Item>,
}

impl<I: Iterator> Unique<I> {
    pub fn new(items: I) -> Self {
        Self { items, seen: HashSet::new() }
    }
}

impl<I: Iterator> Iterator for Unique<I>
where
    I::Item: Clone + Eq + Hash,
{
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        let seen = &mut self.seen;
        self.items.find(|item| seen.insert(item.clone()))
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Unique<I>
where
    I::Item: Clone + Eq + Hash,
{
    fn next_back(&mut self) -> Option<I::Item> {
        let seen = &mut self.seen;
        self.items.rfind(|item| seen.insert(item.clone()))
    }
}

#[derive(Clone)]
pub struct Dedup<I: Iterator> {
    items: Fuse<I>,
    /// The first of the next run.
    ahead: Option<I::Item>,
}

impl<I: Iterator> Dedup<I> {
    pub fn new(items: I) -> Self {
        Self { items: items.fuse(), ahead: None }
    }
}

impl<I: Iterator> Iterator for Dedup<I>
where
    I::Item: PartialEq,
{
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        let first = self.ahead.take().or_else(|| self.items.next())?;
        self.ahead = self.items.find(|item| first != *item);
        Some(first)
    }
}
