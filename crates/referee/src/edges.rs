//! The cases where formulas break: the ends of each range, and both sides of each change of winner.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use crate::formulas::{FIBONACCI, whole_rounds};
use crate::{Case, Game, Problem, Shape};

impl Problem {
    /// The edges inside the statement's limits, by [`size`](Self::size): fewer than a thousand.
    pub fn edge_cases(&self) -> Vec<Case> {
        let corners = corners(&self.shape);
        let mut cases = turning_points(self.game, &corners);
        cases.extend(corners);
        cases.retain(|case| self.within_limits(case));
        cases.into_iter().unique().sorted_by_key(|case| self.size(case)).collect()
    }
}

fn corners(shape: &Shape) -> Vec<Case> {
    let ends = |range: &RangeInclusive<u64>| {
        [*range.start(), range.start() + 1, range.end() - 1, *range.end()]
    };
    match shape {
        Shape::Fixed(fields) => {
            fields.iter().map(|(_, range)| ends(range)).multi_cartesian_product().collect()
        }
        Shape::Heaps { count, size } => {
            let few = iproduct!(ends(size), ends(size)).map(|(first, last)| vec![first, last]);
            let equal = ends(count).map(|heaps| vec![*size.end(); heaps as usize]);
            few.chain(equal).collect()
        }
    }
}

fn turning_points(game: Game, corners: &[Case]) -> Vec<Case> {
    let around = |number: u64| number.saturating_sub(1)..=number + 1;
    let top = &corners[corners.len() - 1];
    match game {
        Game::Bash | Game::Race => {
            let takes = [1, 2, 3, 6, 10, top[1] / 2 - 1, top[1] / 2, top[1] - 1, top[1]];
            let near_rounds = |most: u64| {
                let heaps = [most + 1, 2 * (most + 1), whole_rounds(top[0], most)];
                heaps.into_iter().flat_map(around).map(move |heap| vec![heap, most])
            };
            takes.into_iter().flat_map(near_rounds).collect()
        }
        // A table that ends early, or lacks its largest take, shows in the first heap.
        Game::Subtraction(takes) => {
            let near_takes = takes.list().into_iter().flat_map(around);
            let heaps = near_takes.chain(top[0].saturating_sub(20)..=top[0]);
            let beside =
                |(heap, other)| [heap, other].into_iter().chain([4]).take(top.len()).collect();
            iproduct!(heaps, 1..=9).map(beside).collect()
        }
        Game::Board => {
            iproduct!(around(top[0] / 2), around(top[1] / 2)).map(|(a, b)| vec![a, b]).collect()
        }
        Game::Calendar => {
            iproduct!([1900, 1904, 1999, 2000, 2001], 1..=12, [1, 3, 4, 5, 28, 29, 30, 31])
                .map(|(year, month, day)| vec![year, month, day])
                .collect()
        }
        Game::Multiplication => {
            let ranges = (0..8).flat_map(|round| [9, 18].map(|last| 18_u64.pow(round) * last));
            ranges.chain([1 << 24, 1 << 31]).flat_map(around).map(|target| vec![target]).collect()
        }
        Game::Nim => {
            let carries = |bit: u64| {
                [vec![bit, bit - 1, 2 * bit - 1], vec![bit, bit, bit], vec![bit, 2 * bit]]
            };
            (0..30).map(|power| 1 << power).flat_map(carries).collect()
        }
        // Neighbouring Fibonacci numbers come nearest to the golden ratio, from each side in turn.
        Game::Wythoff => FIBONACCI
            .iter()
            .tuple_windows()
            .flat_map(|(&small, &large)| {
                [[small, large], [small - 1, large - 1], [large, small], [small + 1, large + 1]]
            })
            .map(Vec::from)
            .collect(),
        Game::Fibonacci => FIBONACCI.into_iter().flat_map(around).map(|heap| vec![heap]).collect(),
    }
}
