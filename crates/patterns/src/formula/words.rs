//! What a formula is made of, and what each word costs. The search prefers the cheapest formula, so
//! a word costs the less, the likelier a person is to write it. A number of the case costs 1.

use super::functions::*;

/// A branch of mathematics. A formula that mixes two of them is probably a riddle.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Arithmetic = 0,
    Bits = 1,
    Primes = 2,
    Roots = 4,
    Digits = 8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    /// The distance between two numbers.
    Apart,
    Gcd,
    Xor,
    BitAnd,
    BitOr,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

/// The operators that give a number, with their costs.
pub const ARITHMETIC: [(Operator, u32, Topic); 12] = [
    (Operator::Remainder, 2, Topic::Arithmetic),
    (Operator::Add, 2, Topic::Arithmetic),
    (Operator::Subtract, 2, Topic::Arithmetic),
    (Operator::Divide, 2, Topic::Arithmetic),
    (Operator::Multiply, 3, Topic::Arithmetic),
    (Operator::Min, 3, Topic::Arithmetic),
    (Operator::Max, 3, Topic::Arithmetic),
    (Operator::Apart, 3, Topic::Arithmetic),
    (Operator::Xor, 3, Topic::Bits),
    (Operator::Gcd, 4, Topic::Primes),
    (Operator::BitAnd, 4, Topic::Bits),
    (Operator::BitOr, 4, Topic::Bits),
];

impl Operator {
    /// `None` for a negative result or a division by 0, on which the languages would differ.
    #[inline(always)]
    pub fn apply(self, left: u64, right: u64) -> Option<u64> {
        Some(match self {
            Self::Add => left.checked_add(right)?,
            Self::Subtract => left.checked_sub(right)?,
            Self::Multiply => left.checked_mul(right)?,
            Self::Divide => left.checked_div(right)?,
            Self::Remainder => left.checked_rem(right)?,
            Self::Min => min(left, right),
            Self::Max => max(left, right),
            Self::Apart => apart(left, right),
            Self::Gcd => gcd(left, right),
            Self::Xor => left ^ right,
            Self::BitAnd | Self::And => left & right,
            Self::BitOr | Self::Or => left | right,
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::Greater => (left > right).into(),
            Self::AtLeast => (left >= right).into(),
        })
    }

    /// For a comparison, the one that holds where it does not.
    pub fn opposite(self) -> Option<Self> {
        Some(match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
            Self::AtMost => Self::Greater,
            _ => return None,
        })
    }
}

/// A function of one number.
pub struct Function {
    pub name: &'static str,
    pub call: fn(u64) -> u64,
    pub cost: u32,
    pub topic: Topic,
    /// An upper bound on its result, from one on its argument.
    pub most: fn(u128) -> u128,
}

macro_rules! function {
    ($call:ident, $cost:literal, $topic:ident, $most:expr) => {
        Function {
            name: stringify!($call),
            call: $call,
            cost: $cost,
            topic: Topic::$topic,
            most: $most,
        }
    };
}

pub static FUNCTIONS: [Function; 13] = [
    function!(ones, 3, Bits, |_| 128),
    function!(trailing_zeros, 3, Bits, |_| 128),
    function!(prime_factors, 3, Primes, |_| 128),
    function!(lowest_bit, 4, Bits, |most| most),
    function!(bit_length, 4, Bits, |_| 128),
    function!(isqrt, 4, Roots, u128::isqrt),
    function!(golden, 4, Roots, |most| most.saturating_mul(2)),
    function!(odd_part, 4, Primes, |most| most),
    function!(highest_bit, 5, Bits, |most| most),
    function!(triangular_root, 5, Roots, |most| 2 * most.isqrt() + 1),
    function!(least_factor, 5, Primes, |most| most),
    function!(distinct_primes, 5, Primes, |_| 128),
    function!(digit_sum, 5, Digits, |_| 400),
];

/// A function of a list.
pub struct OfList<T> {
    pub name: &'static str,
    pub call: fn(&[u64]) -> T,
    pub cost: u32,
}

/// One number that sums a list up.
pub type Fold = OfList<u64>;
/// Another list that is made from a list.
pub type View = OfList<Vec<u64>>;

macro_rules! of_list {
    ($call:ident, $cost:literal) => {
        OfList { name: stringify!($call), call: $call, cost: $cost }
    };
}

pub const XOR: Fold = of_list!(xor_of, 3);
pub const SUM: Fold = of_list!(sum_of, 2);
pub const MIN: Fold = of_list!(min_of, 2);
pub const MAX: Fold = of_list!(max_of, 2);
pub const LEADING_ONES: Fold = of_list!(leading_ones, 4);

pub static FOLDS: [Fold; 11] = [
    of_list!(length_of, 1),
    XOR,
    SUM,
    MIN,
    MAX,
    of_list!(first_of, 2),
    of_list!(last_of, 3),
    of_list!(gcd_of, 3),
    of_list!(place_of_min, 4),
    of_list!(mex_of, 4),
    LEADING_ONES,
];

pub static VIEWS: [View; 8] = [
    of_list!(sorted, 2),
    of_list!(counts, 2),
    of_list!(at_odd_places, 3),
    of_list!(at_even_places, 3),
    of_list!(at_odd_places_from_the_end, 3),
    of_list!(gaps, 3),
    of_list!(distinct, 3),
    of_list!(bit_columns, 4),
];

/// These are for a word alone.
pub static RUNS: [View; 3] =
    [of_list!(runs_of_zeros, 3), of_list!(runs_of_ones, 3), of_list!(runs, 2)];

/// The constants that the search knows. A larger one would fit small data by chance.
pub const LARGEST_CONSTANT: u64 = 32;

pub fn cost_of_constant(constant: u64) -> u32 {
    match constant {
        0 | 1 => 1,
        2 => 2,
        3 | 4 => 3,
        5..=10 => 4,
        _ => 6,
    }
}
