//! `guess` on the course, as an installed binary. The kinds of pattern are tried in the unit tests.

use crate::common::{Run, installed};

fn guess(line: &str) -> Run {
    installed(&format!("guess {line}").split(' ').collect::<Vec<_>>())
}

#[test]
fn it_finds_what_the_lessons_prove_and_calls_it_a_guess() {
    let run = guess("hdu1847").exits(0).prints("not a proof:\n  loses = cards % 3 == 0\n");
    run.prints("fitted on numbers up to 501, and held for cards from 1 to 1000.");
    guess("hdu2188").exits(0).prints("  loses = target % (largest_raise + 1) == 0\n");
    guess("hdu1846 _ 5").exits(0).prints("  loses = stones % 6 == 0\n  grundy = stones % 6\n");
}

#[test]
fn where_nothing_fits_it_gives_the_published_sequences() {
    // OEIS A001581 and A014588.
    let run = guess("hdu1848").exits(0).prints("No pattern fits hdu1848 _ 1 1 for heap from 1 to");
    run.prints("  4,10,14,20,24,30,36,40,46,").prints("  1,2,3,0,1,2,3,4,5,0,1,2,3,0,");
}

#[test]
fn a_case_needs_its_blanks() {
    for line in ["hdu1846 4 3", "hdu1848 _ _ _"] {
        guess(line).exits(2).complains("write `_` for the one or two numbers to vary");
    }
    for line in ["hdu1846 _", "hdu1846 _ 0"] {
        guess(line).exits(2).complains("no small case that the statement allows");
    }
    guess("hdu1846 _ x").exits(2).complains("`x` is not a whole number");
}
