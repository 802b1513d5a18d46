//! The functions that a formula can call. Each comment is the key that is printed under a formula.
//!
//! `codegen` copies them into programs. A blank line ends a function, so none may hold one.

type Number = u64;

pub fn min(a: Number, b: Number) -> Number {
    a.min(b)
}

pub fn max(a: Number, b: Number) -> Number {
    a.max(b)
}

pub fn apart(a: Number, b: Number) -> Number {
    a.max(b) - a.min(b)
}

pub fn gcd(a: Number, b: Number) -> Number {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// the count of ones in binary
pub fn ones(n: Number) -> Number {
    n.count_ones() as Number
}

/// how many times 2 divides the number; 0 for 0
pub fn trailing_zeros(n: Number) -> Number {
    if n == 0 { 0 } else { n.trailing_zeros() as Number }
}

/// the largest power of 2 that divides the number; 0 for 0
pub fn lowest_bit(n: Number) -> Number {
    n & n.wrapping_neg()
}

/// the count of binary digits; 0 for 0
pub fn bit_length(n: Number) -> Number {
    (Number::BITS - n.leading_zeros()) as Number
}

/// the largest power of 2 that is at most the number; 0 for 0
pub fn highest_bit(n: Number) -> Number {
    if n == 0 { 0 } else { 1 << (bit_length(n) - 1) }
}

/// the number without its factors 2
pub fn odd_part(n: Number) -> Number {
    n >> trailing_zeros(n)
}

/// the square root, rounded down
pub fn isqrt(n: Number) -> Number {
    let (mut root, mut next) = (n, n - n / 2);
    while next < root {
        root = next;
        next = (root + n / root) / 2;
    }
    root
}

/// the largest k for which 1 + 2 + ... + k is at most the number
pub fn triangular_root(n: Number) -> Number {
    let root = isqrt(2 * n);
    if root * (root + 1) <= 2 * n { root } else { root - 1 }
}

/// the number times the golden ratio, 1.618..., rounded down
pub fn golden(n: Number) -> Number {
    // Write n - 1 as a sum of Fibonacci numbers, replace each by the next one, and add 1.
    let (mut rest, mut result) = (n.saturating_sub(1), n.min(1));
    let (mut term, mut next): (Number, Number) = (1, 2);
    while next <= rest {
        next += term;
        term = next - term;
    }
    while rest > 0 {
        if term <= rest {
            rest -= term;
            result += next;
        }
        term = next - term;
        next -= term;
    }
    result
}

/// the least prime factor; 0 and 1 stay as they are
pub fn least_factor(n: Number) -> Number {
    let mut factor = 2;
    while factor <= n / factor {
        if n % factor == 0 {
            return factor;
        }
        factor += 1 + factor % 2;
    }
    n
}

/// the count of prime factors, so 3 for 12 = 2 * 2 * 3
pub fn prime_factors(n: Number) -> Number {
    if n < 2 { 0 } else { 1 + prime_factors(n / least_factor(n)) }
}

/// the count of different prime factors, so 2 for 12 = 2 * 2 * 3
pub fn distinct_primes(n: Number) -> Number {
    if n < 2 {
        return 0;
    }
    let prime = least_factor(n);
    distinct_primes(n / prime) + Number::from(n / prime % prime != 0)
}

/// the sum of the decimal digits
pub fn digit_sum(n: Number) -> Number {
    if n == 0 { 0 } else { n % 10 + digit_sum(n / 10) }
}

pub fn length_of(list: &[Number]) -> Number {
    list.len() as Number
}

pub fn xor_of(list: &[Number]) -> Number {
    list.iter().fold(0, |xor, item| xor ^ item)
}

pub fn sum_of(list: &[Number]) -> Number {
    list.iter().sum()
}

pub fn min_of(list: &[Number]) -> Number {
    list.iter().copied().min().unwrap_or(0)
}

pub fn max_of(list: &[Number]) -> Number {
    list.iter().copied().max().unwrap_or(0)
}

pub fn gcd_of(list: &[Number]) -> Number {
    list.iter().fold(0, |divisor, &item| gcd(item, divisor))
}

pub fn first_of(list: &[Number]) -> Number {
    list.first().copied().unwrap_or(0)
}

pub fn last_of(list: &[Number]) -> Number {
    list.last().copied().unwrap_or(0)
}

/// the first place that holds the least item, counting from 1
pub fn place_of_min(list: &[Number]) -> Number {
    let least = min_of(list);
    1 + list.iter().take_while(|&&item| item != least).count() as Number
}

/// how many items in a row are 1, or true, at the start
pub fn leading_ones(list: &[Number]) -> Number {
    list.iter().take_while(|&&item| item == 1).count() as Number
}

/// the least number from 0 up that is not in the list
pub fn mex_of(list: &[Number]) -> Number {
    sorted(list).iter().fold(0, |mex, &item| if item == mex { mex + 1 } else { mex })
}

pub fn sorted(list: &[Number]) -> Vec<Number> {
    let mut items = list.to_vec();
    items.sort_unstable();
    items
}

/// each item once, in rising order
pub fn distinct(list: &[Number]) -> Vec<Number> {
    let mut items = sorted(list);
    items.dedup();
    items
}

/// how often each different item occurs, from the least item up
pub fn counts(list: &[Number]) -> Vec<Number> {
    runs(&sorted(list))
}

/// the steps from 0 to the least item, from there to the next larger one, and so on
pub fn gaps(list: &[Number]) -> Vec<Number> {
    let mut items = sorted(list);
    for place in (1..items.len()).rev() {
        items[place] -= items[place - 1];
    }
    items
}

/// the length of each run of equal letters, from the left
pub fn runs(list: &[Number]) -> Vec<Number> {
    let mut lengths = Vec::new();
    for (place, &item) in list.iter().enumerate() {
        if place == 0 || item != list[place - 1] {
            lengths.push(0);
        }
        *lengths.last_mut().unwrap() += 1;
    }
    lengths
}

/// the length of each run of the letter that counts as 0, from the left
pub fn runs_of_zeros(list: &[Number]) -> Vec<Number> {
    list.split(|&item| item != 0).map(|run| run.len() as Number).filter(|&n| n > 0).collect()
}

/// the length of each run of the letter that counts as 1, from the left
pub fn runs_of_ones(list: &[Number]) -> Vec<Number> {
    list.split(|&item| item != 1).map(|run| run.len() as Number).filter(|&n| n > 0).collect()
}

/// the first item, the third, the fifth, and so on
pub fn at_odd_places(list: &[Number]) -> Vec<Number> {
    list.iter().copied().step_by(2).collect()
}

/// the second item, the fourth, the sixth, and so on
pub fn at_even_places(list: &[Number]) -> Vec<Number> {
    list.iter().copied().skip(1).step_by(2).collect()
}

/// the last item, the third from the end, the fifth from the end, and so on
pub fn at_odd_places_from_the_end(list: &[Number]) -> Vec<Number> {
    list.iter().copied().rev().step_by(2).collect()
}

/// for each binary digit, from the lowest, how many items have a one there
pub fn bit_columns(list: &[Number]) -> Vec<Number> {
    let column = |bit: Number| list.iter().map(|item| item >> bit & 1).sum();
    (0..bit_length(max_of(list))).map(column).collect()
}

/// how many numbers of the table are less than the given one
pub fn count_below(table: &[Number], n: Number) -> Number {
    table.partition_point(|&item| item < n) as Number
}

/// whether the table holds the number
pub fn holds(table: &[Number], n: Number) -> bool {
    table.binary_search(&n).is_ok()
}
