//! Chapter 2.

use std::iter::successors;

use gametheory::calendar::{Date, next_day, next_month};
use gametheory::multiplication;
use itertools::Itertools;

use super::wins;
use crate::common::page::Page;

fn dates() -> impl Iterator<Item = Date> {
    successors(Some((1900, 1, 1)), |&date| next_day(date))
}

fn is_odd((_, month, day): Date) -> bool {
    (month + day) % 2 == 1
}

fn is_marked(date: &Date) -> bool {
    is_odd(*date) && !matches!(date, (_, 9 | 11, 30))
}

pub fn in_words((_, month, day): Date) -> String {
    let months =
        "January February March April May June July August September October November December";
    format!("{day} {}", months.split(' ').nth(month as usize - 1).unwrap())
}

#[test]
fn only_the_five_steps_in_the_table_do_not_swap_odd_and_even() {
    let moves = dates().flat_map(|from| {
        [next_day(from), next_month(from)].into_iter().flatten().map(move |to| (from, to))
    });
    let rows = moves.filter(|&(from, to)| is_odd(from) == is_odd(to)).map(|(from, to)| {
        vec![in_words(from), in_words(to), if is_odd(to) { "odd" } else { "even" }.to_owned()]
    });
    let lesson = Page::lesson("hdu1079");
    assert_eq!(lesson.table(&["From", "To", "Both are"]), rows.unique().collect_vec());
}

#[test]
fn where_the_next_day_is_no_good_the_next_month_is_marked_and_in_time() {
    let stuck = dates().filter(|date| !is_marked(date) && !is_marked(&next_day(*date).unwrap()));
    let steps = stuck.map(|from| (from, next_month(from).unwrap())).collect_vec();
    assert!(steps.iter().all(|(_, to)| is_marked(to)));
    assert_eq!(steps.last(), Some(&((2001, 9, 29), (2001, 10, 29))));
    let rows = steps.iter().map(|&(from, to)| vec![in_words(from), in_words(to)]);
    assert_eq!(Page::lesson("hdu1079").table(&["From", "Go to"]), rows.unique().collect_vec());
}

/// The lesson's `s`: the power of 18 with `s < need <= 18 * s`.
fn scale(need: u64) -> u64 {
    (0..).map(|power| 18_u64.pow(power)).find(|scale| need <= 18 * scale).unwrap()
}

#[test]
fn the_range_that_overflows_32_bits_ends_where_the_lesson_says() {
    let end: u64 = Page::lesson("hdu1517").between("range ends at ", " ").parse().unwrap();
    let first_wins = |target| wins(multiplication::Rules { target }, 1);
    assert!(end > u32::MAX.into() && end == 9 * scale(612_220_033));
    assert!(first_wins(end) && !first_wins(end + 1));
}
