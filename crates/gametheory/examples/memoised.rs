//! The search of lesson 9, with no library: the losing dates of the calendar's last months.

use std::collections::HashMap;

/// A year, a month and a day.
type Date = (u64, u64, u64);

const LAST_DAY: Date = (2001, 11, 4);

fn wins(date: Date, known: &mut HashMap<Date, bool>) -> bool {
    if let Some(&result) = known.get(&date) {
        return result;
    }
    let mut result = false;
    for next in moves(date) {
        if !wins(next, known) {
            result = true;
        }
    }
    known.insert(date, result);
    result
}

fn moves((year, month, day): Date) -> Vec<Date> {
    let (next_year, next_month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    let is_months_end = day == days_in(year, month);
    let tomorrow = if is_months_end { (next_year, next_month, 1) } else { (year, month, day + 1) };
    let mut dates = vec![tomorrow];
    if day <= days_in(next_year, next_month) {
        dates.push((next_year, next_month, day));
    }
    dates.retain(|&date| date <= LAST_DAY);
    dates
}

fn days_in(year: u64, month: u64) -> u64 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn main() {
    let mut known = HashMap::new();
    for month in 7..=10 {
        let days = 1..=days_in(2001, month);
        let losing: Vec<u64> = days.filter(|&day| !wins((2001, month, day), &mut known)).collect();
        println!("month {month}: {losing:?}");
    }
}

#[test]
fn the_recursion_agrees_with_the_solver_on_every_date() {
    use gametheory::{calendar, search::Solver};

    let dates = std::iter::successors(Some((1900, 1, 1)), |&date| calendar::next_day(date));
    let (mut solver, mut known) = (Solver::new(calendar::Rules), HashMap::new());
    // The latest first, as the lesson advises, so that no call goes deep.
    for date in dates.collect::<Vec<_>>().into_iter().rev() {
        assert_eq!(Ok(wins(date, &mut known)), solver.wins(&date), "{date:?}");
    }
}
