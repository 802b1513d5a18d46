//! A mistake about who wins really does get its lesson's case wrong.
//!
//! Mistakes of format, memory and overflow need a real program, and are left to the tests of `check`.

use gametheory::search::{Game, Solver};
use referee::Answer;

use crate::golden_ratio::PHI;
use crate::page::{Page, numbers};
use crate::{fibonacci_numbers, taking, wins};

/// `mistake` is how a row of the lesson's table starts, and `first_wins` makes that mistake.
#[track_caller]
fn goes_wrong(problem: &str, mistake: &str, first_wins: impl Fn(&[u64]) -> bool) {
    let Answer::Winner(first, _) = referee::find(problem).unwrap().answer else { unreachable!() };
    let lesson = Page::lesson(problem);
    let rows = lesson.table(&["Mistake", "Case", "Right answer"]);
    let row = rows.iter().find(|row| row[0].starts_with(mistake)).expect(mistake);
    assert_ne!(first_wins(&numbers(&row[1])), row[2] == first, "{row:?} shows nothing");
}

/// The multiplication game with other factors. A position is the need.
struct Factors([u64; 2]);

impl Game for Factors {
    type Position = u64;

    fn moves(&self, &need: &u64) -> Vec<u64> {
        self.0.iter().filter(|_| need > 1).map(|&factor| need.div_ceil(factor)).collect()
    }
}

#[test]
fn mistakes_on_one_position_fail_on_their_cases() {
    goes_wrong("bash-game", "Dividing by k", |case| case[0] % case[1] != 0);
    goes_wrong("hdu1846", "Giving second", |case| case[0] <= case[1]);
    goes_wrong("hdu2188", "A shortcut", |case| case[0] <= case[1]);
    goes_wrong("hdu1847", "Forgetting", |case| wins(taking([2, 4, 6]), case[0]));
    goes_wrong("hdu1847", "Letting", |case| wins(taking([1, 2, 4, 6]), case[0]));
    goes_wrong("take-1-3-4", "Winners swapped", |case| matches!(case[0] % 7, 0 | 2));
    goes_wrong("hdu2147", "Asking", |case| (case[0] + case[1]) % 2 == 1);
    for mistake in ["Odd and even alone", "Or without"] {
        goes_wrong("hdu1079", mistake, |case| (case[1] + case[2]) % 2 == 0);
    }
    goes_wrong("hdu1517", "Dividing by 18", |case| case[0] / 18 <= 9);
    goes_wrong("hdu1517", "Reading the rule", |case| wins(Factors([2, 9]), case[0]));
}

#[test]
fn mistakes_on_many_heaps_fail_on_their_cases() {
    let value = |heap| Solver::new(taking(fibonacci_numbers())).grundy(&heap).unwrap();
    goes_wrong("nim-game", "Asking", |heaps| heaps.iter().sum::<u64>() % 2 == 1);
    goes_wrong("hdu1848", "a ^ b ^ c", |h| {
        value(h[0]) ^ value(h[1]) == u64::from(value(h[2]) == 0)
    });
    goes_wrong("hdu1848", "The XOR of the heaps", |h| h[0] ^ h[1] != h[2]);
    goes_wrong("hdu1848", "Trusting", |h| value(h[0] % 10) ^ value(h[1]) != value(h[2]));
    for (mistake, phi) in [("φ as 1.618033", 1.618_033), ("φ as a double", PHI)] {
        goes_wrong("wythoff-game", mistake, |h| ((h[1] - h[0]) as f64 * phi) as u64 != h[0]);
    }
}
