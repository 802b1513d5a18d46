//! What a submission has in place of itertools. Only the methods that it names are bundled.

#![allow(missing_docs, reason = "the real crate has them")]

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::iter::Fuse;
use std::marker::PhantomData;
use std::vec::IntoIter;

use self::picks::{Picks, Rule};
use self::tuple::Tuple;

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
        Unique { items: self, seen: HashSet::new() }
    }

    fn dedup(self) -> Dedup<Self> {
        Dedup { items: self.fuse(), ahead: None }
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

    fn tuple_combinations<T: Tuple<Item = Self::Item>>(self) -> TupleCombinations<Self, T> {
        TupleCombinations(Picks::new(self, T::LENGTH, Rule::Rising), PhantomData)
    }

    fn tuples<T: Tuple<Item = Self::Item>>(self) -> Tuples<Self, T> {
        Tuples(self.fuse(), PhantomData)
    }

    fn tuple_windows<T: Tuple<Item = Self::Item>>(self) -> TupleWindows<Self, T> {
        TupleWindows { items: self, window: VecDeque::new(), kind: PhantomData }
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
pub struct Unique<I: Iterator> {
    items: I,
    seen: HashSet<I::Item>,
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

#[derive(Clone)]
pub struct Dedup<I: Iterator> {
    items: Fuse<I>,
    /// The first of the next run.
    ahead: Option<I::Item>,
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

pub mod picks {
    use std::iter::Fuse;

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
}

pub struct TupleCombinations<I: Iterator, T>(Picks<I>, PhantomData<T>);

impl<I: Iterator, T: Tuple<Item = I::Item>> Iterator for TupleCombinations<I, T>
where
    I::Item: Clone,
{
    type Item = T;

    fn next(&mut self) -> Option<T> {
        T::take(self.0.next_pick()?.cloned())
    }
}

#[derive(Clone)]
pub struct Tuples<I, T>(Fuse<I>, PhantomData<T>);

impl<I: Iterator, T: Tuple<Item = I::Item>> Iterator for Tuples<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        T::take(&mut self.0)
    }
}

#[derive(Clone)]
pub struct TupleWindows<I: Iterator, T> {
    items: I,
    window: VecDeque<I::Item>,
    kind: PhantomData<T>,
}

impl<I: Iterator, T: Tuple<Item = I::Item>> Iterator for TupleWindows<I, T>
where
    I::Item: Clone,
{
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.window.pop_front();
        while self.window.len() < T::LENGTH {
            self.window.push_back(self.items.next()?);
        }
        T::take(self.window.iter().cloned())
    }
}

pub mod tuple {
    /// A tuple whose fields have one type.
    pub trait Tuple: Sized {
        type Item;
        const LENGTH: usize;
        fn take(items: impl Iterator<Item = Self::Item>) -> Option<Self>;
    }

    /// Implements it for a tuple of so many fields, and for each shorter one.
    macro_rules! tuples {
        (@field $name:ident) => { T };
        () => {};
        ($first:ident $($rest:ident)*) => {
            impl<T> Tuple for (T, $(tuples!(@field $rest),)*) {
                type Item = T;
                const LENGTH: usize = [stringify!($first), $(stringify!($rest)),*].len();
                fn take(mut items: impl Iterator<Item = T>) -> Option<Self> {
                    Some((items.next()?, $({ let $rest = items.next()?; $rest },)*))
                }
            }
            tuples!($($rest)*);
        };
    }
    tuples!(_a _b _c _d _e _f _g _h _i _j _k _l);
}
