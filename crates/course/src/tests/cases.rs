//! The cases that are made for each problem, and how they are written.

use itertools::Itertools;

use crate::{all, find};

#[test]
fn no_one_answer_fits_nine_in_ten_random_cases() {
    for referee in all() {
        let most = referee.reach().unwrap().map_or(u64::MAX, |reach| reach.number);
        let cases = referee.random_cases(1, most).take(1000).collect_vec();
        let output = referee.output(&cases).unwrap();
        let counts = output.lines().counts().into_values().collect_vec();
        let all: usize = counts.iter().sum();
        assert!(counts.iter().all(|count| 10 * count < 9 * all), "{}", referee.name());
    }
}

#[test]
fn small_cases_are_distinct_and_in_order() {
    for referee in all() {
        let cases = referee.small_cases().take(5000).collect_vec();
        assert!(cases.iter().all_unique(), "{}", referee.name());
        assert!(cases.is_sorted_by_key(|case| referee.shape().size(case)), "{}", referee.name());
    }
}

#[test]
fn no_small_case_is_left_out() {
    let count = |name| find(name).unwrap().small_cases().count();
    assert_eq!(count("hdu1847"), 1000);
    assert_eq!(count("hdu2188"), 9999 * 10);
    let cards = find("hdu1847").unwrap();
    assert_eq!([1000, 999].map(|most| cards.count_cases(most)), [Some(1000), None]);
    // 101 years with 25 leap days, and 308 days of 2001.
    assert_eq!(count("hdu1079"), 101 * 365 + 25 + 308);
    // A list of cells of size n is one of the 2^(n - 1) ways to cut n into parts.
    let cells = find("hdu1849").unwrap();
    assert_eq!(cells.small_cases().take_while(|case| cells.shape().size(case) <= 10).count(), 1023);
}

#[test]
fn a_written_input_reads_back() {
    for referee in all() {
        let mut cases: Vec<_> = referee.random_cases(1, 1 << 16).take(50).collect();
        cases.truncate(referee.run_length(&cases));
        assert_eq!(referee.parse(&referee.input(&cases)), Ok(cases), "{}", referee.name());
    }
}

#[test]
fn input_in_another_format_is_refused() {
    let bad = [
        ("hdu1846", "1 5"),
        ("hdu1846", "1 5 2 7"),
        ("hdu1847", "3.0"),
        ("hdu2147", "0 0 1 1"),
        ("nim-game", "18446744073709551615 1"),
    ];
    for (name, input) in bad {
        assert!(find(name).unwrap().parse(input).is_err(), "{name}: {input}");
    }
}
