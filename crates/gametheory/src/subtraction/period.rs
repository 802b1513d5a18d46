//! Proves the period of a finite subtraction game.
//!
//! With largest take `k`, each value follows from the `k` before it. So once a window of `k` values
//! repeats, all that comes after it repeats too.

use super::grundy_values;

/// The Grundy values of every heap, as a first part and a cycle that is proved to repeat for ever.
///
/// ```
/// use gametheory::subtraction::Periodic;
///
/// let game = Periodic::prove(&[1, 3, 4], 1000).unwrap();
/// assert_eq!((game.preperiod(), game.period()), (0, 7));
/// assert_eq!(game.grundy(u64::MAX), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Periodic {
    preperiod: usize,
    /// The first part, and one cycle.
    values: Vec<u32>,
}

impl Periodic {
    /// Finds the least period, unless preperiod, period and largest take add up to over `limit`.
    ///
    /// Costs at most three times as much as [`grundy_values`] for `limit` heaps.
    pub fn prove(takes: &[u64], limit: usize) -> Option<Self> {
        let window = takes.iter().copied().max().unwrap_or(1);
        let window = if window < limit as u64 { window as usize } else { return None };
        let mut heaps = window.max(1);
        while heaps < limit {
            heaps = heaps.saturating_mul(2).min(limit);
            let mut values = grundy_values(takes, heaps);
            if let Some(period) = distance_to_repeat(&values, window) {
                let differs = |&heap: &usize| values[heap] != values[heap + period];
                let preperiod = (0..heaps - period).rfind(differs).map_or(0, |heap| heap + 1);
                values.truncate(preperiod + period);
                return Some(Periodic { preperiod, values });
            }
        }
        None
    }

    /// The least heap from which the values repeat.
    pub fn preperiod(&self) -> u64 {
        self.preperiod as u64
    }

    /// The least length of the cycle.
    pub fn period(&self) -> u64 {
        (self.values.len() - self.preperiod) as u64
    }

    /// The Grundy value of any heap, in constant time.
    pub fn grundy(&self, heap: u64) -> u64 {
        let into_cycles = heap.saturating_sub(self.preperiod());
        let whole_cycles = into_cycles - into_cycles % self.period();
        u64::from(self.values[(heap - whole_cycles) as usize])
    }
}

/// How far back the last `window` values last stood, in linear time: this is Knuth-Morris-Pratt
/// matching, read from the end.
fn distance_to_repeat(values: &[u32], window: usize) -> Option<usize> {
    let from_end = |steps: usize| values[values.len() - 1 - steps];
    let mut fallback = vec![0; window];
    let mut matched = 0;
    for steps in 1..values.len() {
        while matched > 0 && from_end(steps) != from_end(matched) {
            matched = fallback[matched - 1];
        }
        if from_end(steps) == from_end(matched) {
            matched += 1;
        }
        if matched == window {
            return Some(steps + 1 - window);
        }
        if steps < window {
            fallback[steps] = matched;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::subtraction::{Rules, tests::small_sets};
    use crate::testing::Random;

    #[test]
    fn periods_are_the_least_that_the_search_shows() {
        for takes in small_sets(10) {
            let game = Periodic::prove(&takes, 1000).unwrap();
            let mut solver = Solver::new(Rules { takes: takes.clone() });
            let values: Vec<u64> = (0..1000).map(|heap| solver.grundy(&heap).unwrap()).collect();
            assert!((0..1000).map(|heap| game.grundy(heap)).eq(values.iter().copied()));
            let repeats = |from: usize, step| values[from..1000 - step] == values[from + step..];
            let period = (1..250).find(|&step| repeats(500, step)).unwrap();
            let preperiod = (0..500).find(|&from| repeats(from, period)).unwrap();
            assert_eq!((game.preperiod(), game.period()), (preperiod as u64, period as u64));
        }
    }

    /// These were found by a separate window search, and the first two by the `ogs` crate too.
    #[test]
    fn long_periods_are_the_known_ones() {
        let known: [(&[u64], _); 3] = [
            (&[1, 3, 4], (0, 7)),
            (&[15, 60, 181, 241], (5864, 200_836)),
            (&[26, 104, 313, 417], (18_173, 1_019_643)),
        ];
        for (takes, expected) in known {
            let game = Periodic::prove(takes, 10_000_000).unwrap();
            assert_eq!((game.preperiod(), game.period()), expected);
        }
    }

    #[test]
    fn no_period_is_given_without_room_for_its_proof() {
        assert!(Periodic::prove(&[1, 3, 4], 7 + 4).is_some());
        assert!(Periodic::prove(&[1, 3, 4], 7 + 3).is_none());
        assert!(Periodic::prove(&[1, u64::MAX], 1000).is_none());
    }

    #[test]
    fn huge_heaps_obey_the_mex_rule() {
        let mut random = Random(10);
        for _ in 0..300 {
            let takes: Vec<u64> = (0..3).map(|_| 1 + random.below(40)).collect();
            let game = Periodic::prove(&takes, 1_000_000).unwrap();
            let rules = Rules { takes };
            for heap in (0..100).map(|_| random.wide()) {
                let moves = crate::search::Game::moves(&rules, &heap);
                let options: Vec<u64> = moves.iter().map(|&left| game.grundy(left)).collect();
                assert_eq!(game.grundy(heap), crate::mex(&options));
            }
        }
    }
}
