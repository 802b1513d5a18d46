//! The coin on a board.

use gametheory::board::Rules;
use itertools::iproduct;

use super::{Problems, all_up_to, around};
use crate::Answer::Winner;
use crate::Framing::UntilZeros;
use crate::Statement;
use crate::shapes::Numbers;

pub fn problems() -> Problems {
    let input = Numbers([("rows", 1..=2000), ("columns", 1..=2000)]);
    let problem = Statement::new(input, UntilZeros, Winner("Wonderful!", "What a pity!"))
        .rules(|[rows, columns]| (Rules, (rows, columns)))
        .formula(all_up_to::<60>, |case| case[0].wrapping_mul(case[1]).is_multiple_of(2))
        .edges(|top| {
            iproduct!(around(top[0] / 2), around(top[1] / 2)).map(|(a, b)| vec![a, b]).collect()
        });
    vec![("hdu2147", problem)]
}

#[test]
fn the_formula_matches_the_search() {
    crate::find("hdu2147").unwrap().assert_formula_matches(200_000, Vec::new());
}
