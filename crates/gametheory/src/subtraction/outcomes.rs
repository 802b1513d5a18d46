//! Who wins one heap, which is less work than its Grundy value.

/// Whether the player to move wins, for each heap below `heaps`.
///
/// Only a losing heap does any work: it marks the heaps one take above it. So time is the losing
/// heaps times the takes, and memory a byte a heap.
///
/// ```
/// let wins = gametheory::subtraction::outcomes(&[1, 3, 4], 8);
/// assert_eq!(wins, [false, true, false, true, true, true, true, false]);
/// ```
pub fn outcomes(takes: &[u64], heaps: usize) -> Vec<bool> {
    assert!(!takes.contains(&0), "a take of 0 is no move");
    let takes: Vec<usize> =
        takes.iter().filter(|&&take| take < heaps as u64).map(|&take| take as usize).collect();
    let mut wins = vec![false; heaps];
    for heap in 0..heaps {
        if wins[heap] {
            continue;
        }
        for &take in &takes {
            if let Some(above) = wins.get_mut(heap + take) {
                *above = true;
            }
        }
    }
    wins
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::subtraction::{Rules, tests::small_sets};

    #[test]
    fn outcomes_match_the_search() {
        for takes in small_sets(9).chain([vec![70, 4, 1, 4, u64::MAX], vec![199, 200]]) {
            let mut solver = Solver::new(Rules { takes: takes.clone() });
            for heaps in [0, 1, 200] {
                let searched = (0..heaps).map(|heap| solver.wins(&heap).unwrap());
                assert_eq!(outcomes(&takes, heaps as usize), Vec::from_iter(searched));
            }
        }
    }

    #[test]
    fn takes_that_join_no_two_losing_heaps_change_nothing() {
        let extra = [4, 5, 7, 8, 10, 11, 13, 14];
        for set in 0..1 << extra.len() {
            let chosen = (0..extra.len()).filter(|place| set >> place & 1 == 1);
            let takes: Vec<u64> = chosen.map(|place| extra[place]).chain([1, 2]).collect();
            let wanted: Vec<bool> = (0..30).map(|heap| heap % 3 != 0).collect();
            assert_eq!(outcomes(&takes, 30), wanted, "{takes:?}");
        }
    }
}
