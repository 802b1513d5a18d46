//! The stand-ins give what the real proconio and itertools give.

// Compiled here as they are in a bundle, where most of each goes unused.
#![allow(missing_docs, unused)]

#[macro_use]
#[path = "../stand-ins/itertools/mod.rs"]
mod our_itertools;
#[path = "../stand-ins/proconio.rs"]
mod our_proconio;

use std::panic::catch_unwind;

use fastrand::Rng;
pub use our_itertools::product;
pub use our_proconio::*;

/// Evaluates an expression with each `Itertools` in scope, and compares the results.
macro_rules! same_with_both_traits {
    ($($value:expr),* $(,)?) => {$(
        let ours = { use our_itertools::Itertools; $value };
        let theirs = { use itertools::Itertools; $value };
        assert_eq!(ours, theirs, stringify!($value));
    )*};
}

#[test]
fn itertools_methods_match_the_real_ones() {
    let mut random = Rng::with_seed(1);
    for length in (0..40).cycle().take(400) {
        // With many ties, so that the order of equal items shows.
        let pairs: Vec<(i8, u8)> = (0..length).map(|_| (random.i8(-1..2), random.u8(..))).collect();
        let keys = || pairs.iter().map(|pair| pair.0);
        same_with_both_traits! {
            keys().join(", "),
            keys().map(|key| "x".repeat(key.unsigned_abs().into())).join("-"),
            keys().collect_vec(),
            keys().counts(),
            keys().all_equal(),
            keys().position_max(),
            keys().position_min(),
            pairs.iter().sorted().collect_vec(),
            pairs.iter().sorted_unstable().collect_vec(),
            pairs.iter().sorted_by(|a, b| b.0.cmp(&a.0)).collect_vec(),
            pairs.iter().sorted_by_key(|pair| pair.0).rev().collect_vec(),
        }
        assert_eq!(our_itertools::join(keys(), " "), itertools::join(keys(), " "));
    }
}

#[test]
#[allow(deprecated, reason = "`tuple_combinations` is, but contestants use it")]
fn adaptors_give_the_same_items_in_the_same_order() {
    let mut random = Rng::with_seed(3);
    for (count, length) in itertools::iproduct!(0..7, 0..8) {
        let all: Vec<u8> = (0..count).map(|_| random.u8(..4)).collect();
        let items = || all.iter().copied();
        same_with_both_traits! {
            items().permutations(length).collect_vec(),
            items().combinations(length).collect_vec(),
            items().combinations_with_replacement(length).collect_vec(),
            items().array_combinations::<0>().collect_vec(),
            items().array_combinations::<3>().collect_vec(),
            items().array_combinations().map(|[a, b]| a * b).collect_vec(),
            items().tuple_combinations::<(_, _)>().collect_vec(),
            items().tuple_combinations::<(_, _, _, _)>().collect_vec(),
            items().tuple_windows::<(_,)>().collect_vec(),
            items().tuple_windows::<(_, _, _)>().collect_vec(),
            items().tuples::<(_, _)>().collect_vec(),
            items().cycle().take(30).tuples::<(_, _, _, _, _, _, _, _, _, _, _, _)>().collect_vec(),
            items().cartesian_product(0..length).collect_vec(),
            items().unique().collect_vec(),
            items().unique().rev().collect_vec(),
            from_both_ends(items().unique()),
            items().dedup().collect_vec(),
            items().dedup().cartesian_product(items().unique().permutations(2)).collect_vec(),
        }
        let (ours, theirs) = (
            iproduct!(&all, 0..length, ["a", "b"]),
            itertools::iproduct!(&all, 0..length, ["a", "b"]),
        );
        assert!(ours.eq(theirs) && iproduct!(items()).eq(itertools::iproduct!(items())));
        let (ours, theirs) =
            (izip!(&all, 0..length, 5..9), itertools::izip!(&all, 0..length, 5..9));
        assert!(ours.rev().eq(theirs.rev()) && izip!(items()).eq(itertools::izip!(items())));
    }
}

fn from_both_ends<I: DoubleEndedIterator>(mut items: I) -> Vec<Option<I::Item>> {
    (0..4).flat_map(|_| [items.next(), items.next_back()]).collect()
}

/// What `look` says of a copy of `items` at the start, after each item, and past the end.
fn at_each_step<I: Iterator + Clone, T>(mut items: I, look: impl Fn(I) -> T) -> Vec<T> {
    let mut seen = vec![look(items.clone())];
    while items.next().is_some() {
        seen.push(look(items.clone()));
    }
    seen.push(look(items));
    seen
}

#[test]
#[allow(deprecated, reason = "`tuple_combinations` is, but contestants use it")]
fn copies_counts_and_lengths_match_the_real_ones_at_each_step() {
    for (count, length) in itertools::iproduct!(0..7, 0..8) {
        let items = || (0..count).map(|number| number / 2);
        same_with_both_traits! {
            at_each_step(items().permutations(length), Iterator::count),
            at_each_step(items().combinations(length), Iterator::count),
            at_each_step(items().combinations_with_replacement(length), Iterator::count),
            at_each_step(items().array_combinations::<3>(), Iterator::count),
            at_each_step(items().tuple_combinations::<(_, _, _)>(), Iterator::count),
            at_each_step(items().tuples::<(_, _)>(), |rest| rest.len()),
            at_each_step(items().tuple_windows::<(_,)>(), |rest| rest.len()),
            at_each_step(items().tuple_windows::<(_, _, _)>(), |rest| rest.len()),
            at_each_step(items().sorted(), |rest| rest.len()),
            at_each_step(items().array_combinations::<2>(), Vec::from_iter),
            at_each_step(items().tuple_combinations::<(_, _)>(), Vec::from_iter),
            at_each_step(items().cartesian_product(0..length), Vec::from_iter),
            at_each_step(items().unique(), Vec::from_iter),
            at_each_step(items().dedup(), Vec::from_iter),
        }
        assert_eq!(
            at_each_step(izip!(items(), 0..length, 5..9), |rest| rest.len()),
            at_each_step(itertools::izip!(items(), 0..length, 5..9), |rest| rest.len()),
        );
        assert_eq!(
            at_each_step(iproduct!(items(), 0..length, 5..7), Vec::from_iter),
            at_each_step(itertools::iproduct!(items(), 0..length, 5..7), Vec::from_iter),
        );
    }
}

/// No walk through these would end. `None` is the panic at a count that is no `usize`.
#[test]
#[allow(deprecated, reason = "`tuple_combinations` is, but contestants use it")]
fn huge_counts_match_the_real_ones() {
    for (count, length) in [(20, 20), (21, 21), (67, 33), (68, 34), (1000, 998), (10_000, 4)] {
        same_with_both_traits! {
            catch_unwind(|| (0..count).permutations(length).count()).ok(),
            catch_unwind(|| (0..count).combinations(length).count()).ok(),
            catch_unwind(|| (0..count).combinations(length).skip(50).count()).ok(),
            catch_unwind(|| (0..count).combinations_with_replacement(length).count()).ok(),
            (0..count).array_combinations::<4>().count(),
            (0..count).tuple_combinations::<(_, _, _, _)>().count(),
        }
    }
}

/// How many numbers of an endless row are drawn for the first four items.
macro_rules! drawn {
    ($($call:tt)*) => {{
        let mut count = 0;
        let first: Vec<_> = (0..).map(|number| number / 2).inspect(|_| count += 1).$($call)*.take(4).collect();
        (first, count)
    }};
}

#[test]
#[allow(deprecated, reason = "`tuple_combinations` is, but contestants use it")]
fn adaptors_draw_no_more_than_the_real_ones() {
    same_with_both_traits! {
        drawn!(permutations(2)),
        drawn!(combinations(3)),
        drawn!(array_combinations::<3>()),
        drawn!(combinations_with_replacement(2)),
        drawn!(tuple_windows::<(_, _)>()),
        drawn!(tuples::<(_, _)>()),
        drawn!(cartesian_product(0..3)),
        drawn!(unique()),
        drawn!(dedup()),
        (0..).tuple_combinations::<(u8, u8)>().nth(9),
    }
}

#[test]
#[allow(clippy::derive_ord_xor_partial_ord, reason = "solutions do this by mistake")]
fn a_type_with_two_orders_is_sorted_by_the_same_one() {
    #[derive(Debug, PartialEq, Eq, PartialOrd)]
    struct Job(u8);
    impl Ord for Job {
        fn cmp(&self, other: &Self) -> std::cmp::Ordering {
            other.0.cmp(&self.0)
        }
    }
    let jobs = || [1, 3, 2].map(Job).into_iter();
    same_with_both_traits! {
        jobs().sorted().collect_vec(),
        jobs().sorted_unstable().collect_vec(),
        jobs().sorted_by_key(|job| Job(job.0)).collect_vec(),
        (jobs().position_max(), jobs().position_min()),
    }
}

/// What each `input!` reads from `$text`, and the token that it leaves. `None` is a panic.
macro_rules! read_with_both {
    ($text:expr, $value:expr, $($fields:tt)*) => {{
        let ours = catch_unwind(|| {
            use crate::{marker, marker::*, source::Source};
            let mut source = crate::source::once::OnceSource::from($text);
            input! { from &mut source, $($fields)* }
            ($value, source.is_empty(), source.next_token().map(str::to_owned))
        });
        let theirs = catch_unwind(|| {
            use proconio::{marker, marker::*, source::Source};
            let mut source = proconio::source::once::OnceSource::from($text);
            proconio::input! { from &mut source, $($fields)* }
            ($value, source.is_empty(), source.next_token().map(str::to_owned))
        });
        let (ours, theirs) = (ours.ok(), theirs.ok());
        assert_eq!(ours, theirs, "`{}` on {:?}", stringify!($($fields)*), $text);
        usize::from(ours.is_some())
    }};
}

#[test]
fn input_reads_and_refuses_what_the_real_one_does() {
    let blanks = [" ", " ", "\n", "\r\n", "\t", "\n\n  ", "\u{a0}", "\u{3000}"];
    let tokens = ["1", "2", "3", "1", "2", "3", "1", "2", "3", "0", "+2", "-1", "1.5", "先手"];
    let mut random = Rng::with_seed(2);
    let mut successes = [0; 8];
    for _ in 0..200 {
        let words = (0..random.usize(..24)).flat_map(|_| [&tokens[..], &blanks[..]]);
        let text: String = words.map(|choices| choices[random.usize(..choices.len())]).collect();
        let text = if random.bool() { text.trim_end() } else { &text };
        let results = [
            read_with_both!(text, (a, b, c, d), a: u8, b: f64, c: char, d: String),
            read_with_both!(text, (a, b, c, d), a: Usize1, b: Isize1, c: Chars, d: Bytes,),
            read_with_both!(text, (n, a), mut n: usize, mut a: [i64; n + 1]),
            read_with_both!(text, grid, h: u32, w: usize, grid: [[i8; w]; h]),
            read_with_both!(text, lists, lists: [[i8]; 2], _: String),
            read_with_both!(text, edges, edges: [(Usize1, marker::Usize1, [i8; 2])]),
            read_with_both!(text, (a, b, c), (a, b): (i8, (Chars,)), c: [marker::Bytes; 2]),
            read_with_both!(text, (from, to), from: std::num::NonZero<u8>, to: [[u8; 1]]),
        ];
        successes.iter_mut().zip(results).for_each(|(total, read)| *total += read);
    }
    assert!(successes.iter().all(|count| (10..200).contains(count)), "{successes:?}");
}
