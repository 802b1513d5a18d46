//! The values of an expression on all the cases of the sample at once. This is the hot loop.

use crate::formula::words::{Function, Operator, Topic};

/// How many cases the sample holds.
pub const SLOTS: usize = 256;
/// Stands for a division by 0, a negative number, or one that is too large.
pub const UNDEFINED: u32 = u32::MAX;
/// No number from here on is factorised.
const TOO_LARGE_TO_FACTORISE: u32 = 1 << 20;
const WORDS: usize = SLOTS / 32;

/// A number for each slot.
pub type Column = [u32; SLOTS];

#[inline]
pub fn column(mut value: impl FnMut(usize) -> Option<u64>) -> Column {
    let mut column = [UNDEFINED; SLOTS];
    for (slot, number) in column.iter_mut().enumerate() {
        *number = value(slot).map_or(UNDEFINED, |value| value.min(UNDEFINED.into()) as u32);
    }
    column
}

pub fn combined(operator: Operator, left: &Column, right: &Column) -> Column {
    column(|slot| match (left[slot], right[slot]) {
        (UNDEFINED, _) | (_, UNDEFINED) => None,
        (left, right) => operator.apply(left.into(), right.into()),
    })
}

pub fn called(function: &Function, arguments: &Column) -> Column {
    let end = if function.topic == Topic::Primes { TOO_LARGE_TO_FACTORISE } else { UNDEFINED };
    column(|slot| (arguments[slot] < end).then(|| (function.call)(arguments[slot].into())))
}

/// Equal columns have the same fingerprint, and different ones nearly never.
pub fn fingerprint(numbers: &[u32]) -> u64 {
    let mix = |hash: u64, pair: &[u32]| {
        let word = u64::from(pair[0]) << 32 | u64::from(pair[1]);
        (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    numbers.chunks_exact(2).fold(1, mix)
}

/// A set of slots.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Slots([u32; WORDS]);

impl Slots {
    /// Neighbouring slots go to different words, so that the compiler can fill all words at once.
    #[inline]
    pub fn that(holds: impl Fn(usize) -> bool) -> Self {
        let mut words = [0; WORDS];
        for bit in 0..32 {
            for (index, word) in words.iter_mut().enumerate() {
                *word |= u32::from(holds(bit * WORDS + index)) << bit;
            }
        }
        Self(words)
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn fingerprint(&self) -> u64 {
        fingerprint(&self.0)
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        self.zip(other, |own, other| own & other)
    }

    #[inline]
    pub fn xor(self, other: Self) -> Self {
        self.zip(other, |own, other| own ^ other)
    }

    #[inline]
    pub fn others(self) -> Self {
        self.xor(Self([u32::MAX; WORDS]))
    }

    #[inline]
    fn zip(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word = combine(*word, other);
        }
        self
    }
}
