//! Iterators that give neighbouring items as tuples.

use std::collections::VecDeque;
use std::iter::Fuse;
use std::marker::PhantomData;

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

#[derive(Clone)]
pub struct Tuples<I, T>(Fuse<I>, PhantomData<T>);

impl<I: Iterator, T> Tuples<I, T> {
    pub fn new(items: I) -> Self {
        Self(items.fuse(), PhantomData)
    }
}

impl<I: Iterator, T: Tuple<Item = I::Item>> Iterator for Tuples<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        T::take(&mut self.0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.0.size_hint();
        (least / T::LENGTH, most.map(|most| most / T::LENGTH))
    }
}

impl<I: ExactSizeIterator, T: Tuple<Item = I::Item>> ExactSizeIterator for Tuples<I, T> {}

#[derive(Clone)]
pub struct TupleWindows<I: Iterator, T> {
    items: I,
    window: VecDeque<I::Item>,
    kind: PhantomData<T>,
}

impl<I: Iterator, T> TupleWindows<I, T> {
    pub fn new(items: I) -> Self {
        Self { items, window: VecDeque::new(), kind: PhantomData }
    }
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

    fn size_hint(&self) -> (usize, Option<usize>) {
        // Each item ends a window, but for those that the first window opens with.
        let opening = (T::LENGTH - 1).saturating_sub(self.window.len());
        let (least, most) = self.items.size_hint();
        (least.saturating_sub(opening), most.map(|most| most.saturating_sub(opening)))
    }
}

impl<I: ExactSizeIterator, T: Tuple<Item = I::Item>> ExactSizeIterator for TupleWindows<I, T> where
    I::Item: Clone
{
}
