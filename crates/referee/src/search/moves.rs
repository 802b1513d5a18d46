//! The moves from some parts, packed tightly, since there may be millions.

use std::fmt::Debug;
use std::hash::Hash;

use super::metered::{MOST_BYTES, cost, listed};
use super::methods::Method;
use crate::budget;
use crate::stop::{self, Stop};

pub struct Moves<Part> {
    /// For each move, the part that it changes, and where the parts that it leaves end in `left`.
    ends: Vec<(u32, u32)>,
    left: Vec<Part>,
    /// Empty if the game has none.
    points: Vec<i64>,
}

impl<Part: Clone + Debug + Hash> Moves<Part> {
    pub fn of(method: &dyn Method<Part>, parts: &[Part]) -> Self {
        let mut moves = Self { ends: Vec::new(), left: Vec::new(), points: Vec::new() };
        let mut bytes = 0;
        for (index, part) in parts.iter().enumerate() {
            let ((bytes_a_part, steps_a_move), before) = (cost(part), moves.count());
            let leave = &mut |points, left: &[Part]| {
                moves.left.extend_from_slice(left);
                moves.ends.push((index as u32, moves.left.len() as u32));
                moves.points.extend(points);
                bytes += bytes_a_part * left.len().max(1);
                if bytes > MOST_BYTES {
                    stop::now(Stop::TooLarge);
                }
            };
            listed(part, |part| method.list(part, leave));
            budget::charge((moves.count() - before) as u64 * steps_a_move);
        }
        moves
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// The part that a move changes, and those that it leaves.
    pub fn replacement(&self, index: usize) -> (usize, &[Part]) {
        let start = index.checked_sub(1).map_or(0, |earlier| self.ends[earlier].1);
        let (part, end) = self.ends[index];
        (part as usize, &self.left[start as usize..end as usize])
    }

    pub fn points(&self, index: usize) -> Option<i64> {
        self.points.get(index).copied()
    }
}
