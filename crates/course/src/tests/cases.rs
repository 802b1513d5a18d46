//! The cases that are made for each problem, and how they are written.

use itertools::Itertools;
use layout::Extent;
use referee::{Format, cases};

use crate::{all, find, lessons};

fn format_of(name: &str) -> &'static Format {
    &find(name).unwrap().referee.format
}

#[test]
fn small_cases_are_distinct_and_in_order() {
    for subject in all() {
        let format = &subject.referee.format;
        let cases = cases::small(format).take(5000).collect_vec();
        assert!(cases.iter().all_unique(), "{}", subject.name());
        // A graph's size does not count the steps by which its edges are rearranged.
        let is_by_size =
            !["tree-game", "graph-game", "circle-chase"].contains(&subject.crate_name());
        assert!(!is_by_size || cases.is_sorted_by_key(|it| format.size(it)), "{}", subject.name());
    }
}

#[test]
fn no_small_case_is_left_out() {
    let count = |name| cases::small(format_of(name)).count();
    assert_eq!(count("hdu1847"), 1000);
    assert_eq!(count("hdu2188"), 9999 * 10);
    assert_eq!(
        [1000, 999].map(|most| cases::count(format_of("hdu1847"), most)),
        [Some(1000), None]
    );
    // 101 years with 25 leap days, and 308 days of 2001.
    assert_eq!(count("hdu1079"), 101 * 365 + 25 + 308);
    // A list of cells of size n - 1 is one of the 2^(n - 1) ways to cut n into parts.
    let cells = format_of("hdu1849");
    assert_eq!(cases::small(cells).take_while(|case| cells.size(case) < 10).count(), 1023);
}

#[test]
fn a_written_input_reads_back() {
    for subject in all() {
        let format = &subject.referee.format;
        let run =
            format.runs(cases::random(format, 1, Extent::up_to(1 << 16)).take(50)).next().unwrap();
        assert_eq!(format.parse(&format.input(&run)), Ok(run), "{}", subject.name());
    }
}

#[test]
fn no_statement_has_a_slip() {
    for subject in lessons() {
        assert_eq!(subject.referee.test(), Ok(()), "{}", subject.name());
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
        assert!(format_of(name).parse(input).is_err(), "{name}: {input}");
    }
}
