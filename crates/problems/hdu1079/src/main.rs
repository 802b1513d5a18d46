//! HDU 1079, Calendar Game: go to the next day, or to the same day of the next month;
//! whoever reaches 4 November 2001 wins.

use gametheory::calendar;
use gametheory::judge::{self, Whole};
use proconio::input;

fn main() {
    judge::counted_cases(|case| {
        input! { from case, year: Whole, month: Whole, day: Whole }
        let date = (year, month, day);
        if !calendar::is_playable(date) {
            judge::reject("a real date up to 2001 11 4", format_args!("{year} {month} {day}"));
        }
        // An even month + day wins. So do 30 September and 30 November, which lead to an odd one.
        if calendar::first_wins(date) { "YES" } else { "NO" }
    });
}
