//! Types for `input!` that read a number, and turn bad input into a clear error and not a panic.

use std::io::BufRead;

use proconio::source::{Readable, Source};

use super::console::{parse_whole, reject_number};

/// Reads a `u64` from `MIN` to `MAX`.
///
/// ```
/// use gametheory::judge::{Between, Count, Positive, Whole};
/// use proconio::{input, source::once::OnceSource};
///
/// let source = OnceSource::from("12 +3 2 0 007");
/// input! { from source, month: Between<1, 12>, take: Positive, count: Count, heaps: [Whole; count] }
/// assert_eq!((month, take, heaps), (12, 3, vec![0, 7]));
/// ```
pub enum Between<const MIN: u64, const MAX: u64> {}

/// Reads any `u64`.
pub type Whole = Between<0, { u64::MAX }>;

/// Reads any `u64` but 0.
pub type Positive = Between<1, { u64::MAX }>;

/// Reads the length of an array, up to ten million: `input!` reserves that room at once.
pub type Count = Between<0, 10_000_000>;

impl<const MIN: u64, const MAX: u64> Readable for Between<MIN, MAX> {
    type Output = u64;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        let token = source.next_token();
        match token.and_then(parse_whole) {
            Some(number) if (MIN..=MAX).contains(&number) => number,
            _ => reject_number(token, MIN.into(), MAX.into()),
        }
    }
}

/// Reads any `i64`.
///
/// ```
/// use proconio::{input, source::once::OnceSource};
///
/// input! { from OnceSource::from("-5"), debt: gametheory::judge::Integer }
/// assert_eq!(debt, -5);
/// ```
pub enum Integer {}

impl Readable for Integer {
    type Output = i64;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i64 {
        let token = source.next_token();
        match token.map(str::parse) {
            Some(Ok(number)) => number,
            _ => reject_number(token, i64::MIN.into(), i64::MAX.into()),
        }
    }
}
