//! Games in which a heap is split: Lasker's Nim, and Grundy's game.

use std::sync::LazyLock;

use gametheory::search::{Solver, Split};

use super::{Problems, all_up_to, also_called, around};
use crate::Answer::Winner;
use crate::Framing::Counted;
use crate::shapes::{Heaps, Numbers};
use crate::{Problem, Statement};

const MILLION: u64 = 1_000_000;
/// No larger heap of Grundy's game loses, up to a million. The test below computes that.
const LAST_LOSING: u64 = 1222;

pub fn problems() -> Problems {
    let mut problems = also_called("laskers-nim", &["hdu3032"], laskers_nim);
    problems.extend(also_called("grundys-game", &["cses2207"], grundys_game));
    problems
}

fn laskers_nim() -> Problem {
    let input = Heaps { count: 1..=MILLION, size: 1..=i32::MAX as u64 };
    let is_small = |heaps: &[u64]| heaps.len() <= 100 && all_up_to::<300>(heaps);
    Statement::new(input, Counted, Winner("Alice", "Bob"))
        .sum(|heaps| (Rules { may_take: true }, heaps))
        .same_rules(|_| 0)
        .cases_at_most(100)
        .formula(is_small, |heaps| lasker_xor(heaps) != 0)
        // Swapping back is the same swap.
        .losing(|heaps| heaps[0] = lasker_xor(&[lasker_xor(&heaps[1..])]))
        .summary("Take any number from one heap, or split one in two; the last stone wins.")
}

/// Counted from 0, the heaps have their lowest bit flipped wherever the next bit is set.
fn lasker_xor(heaps: &[u64]) -> u64 {
    let below = heaps.iter().filter_map(|heap| heap.checked_sub(1));
    below.fold(0, |xor, below| xor ^ (below ^ (below >> 1 & 1)).wrapping_add(1))
}

fn grundys_game() -> Problem {
    static LOSING: LazyLock<Vec<u64>> = LazyLock::new(|| {
        let mut solver = Solver::new(Rules { may_take: false });
        (1..=LAST_LOSING).filter(|heap| solver.wins(heap) == Ok(false)).collect()
    });
    Statement::new(Numbers([("heap", 1..=MILLION)]), Counted, Winner("first", "second"))
        .sum(|[heap]| (Rules { may_take: false }, vec![heap]))
        .same_rules(|_| 0)
        .cases_at_most(100_000)
        .formula(all_up_to::<LAST_LOSING>, |_| true)
        .edges(|_| LOSING.iter().copied().flat_map(around).map(|heap| vec![heap]).collect())
        .losing(|case| case[0] = LOSING[case[0] as usize % LOSING.len()])
        .summary("Split a heap into two unequal ones; whoever cannot move loses.")
}

/// Both games in one type, so that their search is compiled once.
struct Rules {
    /// In Lasker's Nim, where the two parts of a split may also be equal.
    may_take: bool,
}

impl Split for Rules {
    type Part = u64;

    fn splits(&self, &heap: &u64, mut leave: impl FnMut(&[u64])) {
        if self.may_take && heap > 0 {
            (1..heap).rev().for_each(|left| leave(&[left]));
            leave(&[]);
        }
        for small in (1..=heap / 2).filter(|&small| self.may_take || 2 * small < heap) {
            leave(&[small, heap - small]);
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn laskers_formula_matches_the_search() {
        let larger = (290..1000).flat_map(|heap| [vec![heap, heap + 1], vec![heap, heap + 1, 1]]);
        crate::find("laskers-nim").unwrap().assert_formula_matches(20_000, larger.collect());
    }

    /// The values of Grundy's game up to `last`, without trying every split.
    ///
    /// Few heaps have a *rare* value, and any other value is the XOR of a rare one and another. So
    /// the splits with a rare part give every option that is not rare. The rest are tried only until
    /// the rare values below the first missing one have turned up.
    fn values_by_rare_heaps(last: usize) -> Vec<u8> {
        let is_rare = |value: u8| (value & 0xfe).count_ones().is_multiple_of(2);
        let (mut values, mut rare) = (vec![0_u8], Vec::<(usize, u8)>::new());
        for heap in 1..=last {
            let mut seen = [false; 256];
            for &(part, value) in rare.iter().filter(|(part, _)| 2 * part != heap) {
                seen[usize::from(value ^ values[heap - part])] = true;
            }
            let unseen = |value: &u8| !seen[usize::from(*value)];
            let bound = (0..=255).filter(unseen).find(|&value| !is_rare(value)).unwrap();
            let mut missing = (0..bound).filter(unseen).count();
            for small in 1..heap.div_ceil(2) {
                let value = values[small] ^ values[heap - small];
                if value < bound && !std::mem::replace(&mut seen[usize::from(value)], true) {
                    missing -= 1;
                }
                if missing == 0 {
                    break;
                }
            }
            values.push(seen.iter().position(|&seen| !seen).unwrap() as u8);
            rare.extend(is_rare(values[heap]).then_some((heap, values[heap])));
        }
        values
    }

    #[test]
    fn no_heap_of_grundys_game_above_1222_loses_up_to_a_million() {
        let values = values_by_rare_heaps(MILLION as usize);
        let mut solver = Solver::new(Rules { may_take: false });
        assert!((0..5000).all(|heap| solver.grundy(&heap) == Ok(values[heap as usize].into())));
        // These are Achim Flammenkamp's figures too, as tabulated in tczajka/octal-games.
        let losing = values.iter().positions(|&value| value == 0).skip(1).collect_vec();
        assert_eq!((losing.len(), losing.last()), (41, Some(&(LAST_LOSING as usize))));
        assert_eq!(values.iter().max(), Some(&231));
    }
}
