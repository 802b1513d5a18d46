//! Millions of Grundy values at once.
//!
//! A value `v` is kept as the word with only bit `v` set. The values one move away are then an OR
//! of words, and their mex is its lowest clear bit.

use std::array;

use super::Table;

/// Heaps are worked in blocks. A take of a block or more reaches only finished heaps, so it serves
/// the whole block in a few vector instructions.
const BLOCK: usize = 8;

/// The Grundy values of the heaps below `heaps`, as a [`Table`] gives them but faster.
///
/// Time is heaps times takes, and memory four bytes a heap, twice that at most.
///
/// ```
/// assert_eq!(gametheory::subtraction::grundy_values(&[1, 3, 4], 8), [0, 1, 0, 1, 2, 3, 2, 0]);
/// ```
pub fn grundy_values(takes: &[u64], heaps: usize) -> Vec<u32> {
    let takes: Vec<u64> = takes.iter().copied().filter(|&take| take <= heaps as u64).collect();
    let mut table = Table::new(takes.clone());
    values_below_32(&takes, heaps).unwrap_or_else(|| {
        table.grundy(heaps as u64);
        table.values.truncate(heaps);
        table.values
    })
}

/// Gives up at the first value that has no bit in a word.
fn values_below_32(takes: &[u64], heaps: usize) -> Option<Vec<u32>> {
    let far: Vec<usize> =
        takes.iter().map(|&take| take as usize).filter(|&take| take >= BLOCK).collect();
    // All ones for each near take that is in the set: masking needs no branch.
    let near: [u32; BLOCK] =
        array::from_fn(|take| if takes.contains(&(take as u64)) { !0 } else { 0 });
    // Empty words stand before heap 0, so that a take which is too large adds nothing.
    let zero = far.iter().copied().max().unwrap_or(BLOCK);
    let mut words = vec![0_u32; zero + heaps + BLOCK];
    // The last BLOCK words, each at its place in a block.
    let mut recent = [0; BLOCK];
    for start in (zero..zero + heaps).step_by(BLOCK) {
        let reached = far_reach(&words[..start], &far);
        for place in 0..BLOCK {
            let reach = |take: usize| near[take] & recent[(place + BLOCK - take) % BLOCK];
            let seen = (1..BLOCK).rev().fold(reached[place], |seen, take| seen | reach(take));
            recent[place] = !seen & seen.checked_add(1)?;
        }
        words[start..][..BLOCK].copy_from_slice(&recent);
    }
    for heap in 0..heaps {
        words[heap] = words[zero + heap].trailing_zeros();
    }
    words.truncate(heaps);
    Some(words)
}

/// The values that the far takes reach from each heap of the block that follows `words`.
#[inline(never)] // Inlined, it loses its vector instructions.
fn far_reach(words: &[u32], far: &[usize]) -> [u32; BLOCK] {
    far.iter().fold([0; BLOCK], |seen, take| {
        let reached = &words[words.len() - take..][..BLOCK];
        array::from_fn(|place| seen[place] | reached[place])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::subtraction::Rules;
    use crate::testing::Random;

    #[test]
    fn bulk_values_match_the_search() {
        let mut random = Random(9);
        let mut sets = vec![vec![], vec![2, u64::MAX]];
        sets.extend([30, 31, 32, 33, 64, 65, 300].map(|most| (1..=most).collect()));
        for _ in 0..200 {
            let largest = 1 + random.below(200);
            sets.push((0..random.below(80)).map(|_| 1 + random.below(largest)).collect());
        }
        for takes in sets {
            let mut solver = Solver::new(Rules { takes: takes.clone() });
            for heaps in [0, 1, 33, 600 + random.below(8)] {
                let searched = (0..heaps).map(|heap| solver.grundy(&heap).unwrap() as u32);
                assert_eq!(grundy_values(&takes, heaps as usize), Vec::from_iter(searched));
            }
        }
    }
}
