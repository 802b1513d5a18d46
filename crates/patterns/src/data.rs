//! The values that a pattern is fitted to.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

/// The Grundy values of consecutive numbers.
pub struct Row {
    pub name: String,
    pub first: u64,
    pub values: Vec<u64>,
}

impl Row {
    pub fn last(&self) -> u64 {
        self.first + (self.values.len() as u64 - 1)
    }

    pub fn losing(&self) -> impl Iterator<Item = u64> {
        self.values.iter().positions(|&value| value == 0).map(|place| self.first + place as u64)
    }
}

/// The Grundy values of a rectangle of pairs, as far as the statement allows them.
pub struct Grid {
    pub names: [String; 2],
    pub sides: [RangeInclusive<u64>; 2],
    pub values: HashMap<(u64, u64), u64>,
}

impl Grid {
    pub fn loses(&self, x: u64, y: u64) -> Option<bool> {
        self.values.get(&(x, y)).map(|&value| value == 0)
    }

    /// Both numbers and the value, in no order.
    pub fn cells(&self) -> impl Iterator<Item = (u64, u64, u64)> + Clone {
        self.values.iter().map(|(&(x, y), &value)| (x, y, value))
    }

    /// Patterns are fitted on the pairs with no number above this.
    pub fn middle(&self) -> u64 {
        self.sides.iter().map(|side| side.start().midpoint(*side.end())).max().unwrap_or(0)
    }

    pub fn transposed(&self) -> Self {
        let ([x, y], [xs, ys]) = (self.names.clone(), self.sides.clone());
        let values = self.cells().map(|(x, y, value)| ((y, x), value)).collect();
        Self { names: [y, x], sides: [ys, xs], values }
    }
}
