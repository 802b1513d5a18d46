//! The calendar game: go to the next day, or to the same day of the next month if it exists.
//! Reaching 4 November 2001 wins. Passing it loses at once, so here it is no move at all.
//!
//! The Gregorian calendar is carried back to the year 1. Everything takes constant time, and
//! expects a date that [`is_playable`].

use crate::search::Game;

/// A year, a month and a day.
pub type Date = (u64, u64, u64);

/// The day on which the game ends.
pub const LAST_DAY: Date = (2001, 11, 4);

/// The rules. A position is the date.
///
/// ```
/// use gametheory::{calendar, search::Game};
///
/// assert_eq!(calendar::Rules.moves(&(2000, 1, 29)), [(2000, 1, 30), (2000, 2, 29)]);
/// assert_eq!(calendar::Rules.moves(&(1900, 1, 29)), [(1900, 1, 30)]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rules;

impl Game for Rules {
    type Position = Date;

    fn moves(&self, &date: &Date) -> Vec<Date> {
        [next_day(date), next_month(date)].iter().flatten().copied().collect()
    }
}

/// Whether the date exists, and is not after the last day.
///
/// ```
/// use gametheory::calendar::is_playable;
///
/// assert!(is_playable((2000, 2, 29)));
/// assert!(!is_playable((1900, 2, 29)) && !is_playable((2001, 11, 5)));
/// ```
pub fn is_playable(date: Date) -> bool {
    let (year, month, day) = date;
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
        4 | 6 | 9 | 11 => 30,
        2 => 28 + u64::from(is_leap),
        _ => 0,
    };
    year >= 1 && (1..=days).contains(&day) && date <= LAST_DAY
}

/// The next day, unless the game is over.
///
/// ```
/// assert_eq!(gametheory::calendar::next_day((1999, 12, 31)), Some((2000, 1, 1)));
/// ```
pub fn next_day((year, month, day): Date) -> Option<Date> {
    let same_month = (year, month, day + 1);
    if is_playable(same_month) { Some(same_month) } else { next_month((year, month, 1)) }
}

/// The same day of the next month, if that is playable.
///
/// ```
/// assert_eq!(gametheory::calendar::next_month((1999, 12, 31)), Some((2000, 1, 31)));
/// assert_eq!(gametheory::calendar::next_month((2000, 1, 31)), None);
/// ```
pub fn next_month((year, month, day): Date) -> Option<Date> {
    Some((year + month / 12, month % 12 + 1, day)).filter(|&date| is_playable(date))
}

/// Whether the player to move wins: when month plus day is even, and on two odd dates.
///
/// ```
/// use gametheory::calendar::first_wins;
///
/// assert!(first_wins((2001, 11, 3)) && first_wins((2001, 9, 30)));
/// assert!(!first_wins((2001, 11, 2)));
/// ```
pub fn first_wins((_, month, day): Date) -> bool {
    (month + day) % 2 == 0 || matches!((month, day), (9, 30) | (11, 30))
}

/// The dates that win, the nearer first.
///
/// ```
/// assert_eq!(gametheory::calendar::winning_moves((2001, 9, 30)), [(2001, 10, 1)]);
/// ```
pub fn winning_moves(date: Date) -> Vec<Date> {
    next_day(date).into_iter().chain(next_month(date)).filter(|&next| !first_wins(next)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Solver;
    use crate::testing::assert_matches_search;

    fn days_from(first: Date) -> impl Iterator<Item = Date> {
        std::iter::successors(Some(first), |&date| next_day(date))
    }

    #[test]
    fn calendar_moves_match_the_search_on_every_date() {
        let mut solver = Solver::new(Rules);
        for date in days_from((1, 1, 1)) {
            assert_matches_search(&mut solver, &date, first_wins(date), winning_moves(date));
        }
    }

    #[test]
    fn four_hundred_years_have_146097_days() {
        assert_eq!(days_from((1601, 11, 4)).skip(1).count(), 146_097);
        assert_eq!(days_from((2001, 1, 1)).last(), Some(LAST_DAY));
    }

    #[test]
    fn dates_that_do_not_exist_are_not_playable() {
        let top = u64::MAX;
        let small = [(0, 1, 1), (2000, 0, 1), (2000, 13, 1), (2000, 1, 0), (2000, 4, 31)];
        for date in small.into_iter().chain([(top, 1, 1), (1, top, 1), (1, 1, top)]) {
            assert!(!is_playable(date), "{date:?}");
        }
    }
}
