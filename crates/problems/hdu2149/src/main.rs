//! HDU 2149, Public Sale: raise a price from 0 by 1 to `max_raise`; reaching `cost` or more wins.
//! List every first bid that wins.

use gametheory::bash;
use gametheory::judge::{self, Positive};
use itertools::Itertools;
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from case, cost: Positive, max_raise: Positive }
        if max_raise.saturating_sub(cost) >= 1_000_000 {
            judge::reject("a largest raise that gives at most 1000000 winning bids", max_raise);
        }
        // Any bid that reaches the cost wins. Short of it, only the Bash game's move does.
        let mut bids = bash::winning_raises(cost, max_raise);
        if bids.is_empty() { "none".to_string() } else { bids.join(" ") }
    });
}
