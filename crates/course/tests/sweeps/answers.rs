//! The answers that the course expects.

use itertools::Itertools;
use layout::Extent;
use referee::{Budget, cases};

#[test]
fn no_one_answer_fits_nine_in_ten_random_cases() {
    let is_distinct =
        |it: &&show::Subject| it.restates.is_none() || !course::has_format_of_its_crate(it);
    for subject in course::all().iter().filter(is_distinct) {
        let extent = Extent { length: 5000, number: u64::MAX };
        let cases = cases::random(&subject.referee.format, 1, extent).take(1000).collect_vec();
        let output = subject.referee.output(&cases).unwrap();
        let counts = output.lines().counts().into_values().collect_vec();
        let all: usize = counts.iter().sum();
        assert!(counts.iter().all(|count| 10 * count < 9 * all), "{}", subject.name());
    }
}

/// Heaps are searched as their product, so the unit test stops at far fewer cases.
#[test]
fn the_formulas_of_nim_match_the_search() {
    for name in ["nim-game", "hdu1849", "hdu1850", "misere-nim"] {
        let referee = &course::find(name).unwrap().referee;
        let cases = cases::small(&referee.format).take(20_000).collect_vec();
        assert!(cases.iter().any(|case| referee.needs_formula(case)), "{name}");
        let searched = referee.brute_force().unwrap().solutions(&cases, &mut { Budget::AMPLE });
        for (case, searched) in cases.iter().zip_eq(searched.unwrap()) {
            assert_eq!(referee.by_formula(case).unwrap().lines, searched.lines, "{name} {case:?}");
        }
    }
}
