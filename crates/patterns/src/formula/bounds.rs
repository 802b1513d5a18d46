//! How large a formula's numbers can get within the statement's limits.

use super::functions::bit_length;
use super::words::Operator::*;
use super::words::{SUM, XOR};
use super::{Expr, Formula, Lookup};

/// A function may work with this many times its argument.
const ROOM_IN_A_FUNCTION: u128 = 4;

impl Formula {
    /// An upper bound on its value, within the statement's limits. It stops at `u128::MAX`.
    pub fn largest_result(&self) -> u128 {
        let mut most = self.exceptions.iter().map(|&(_, value)| value.into()).fold(0, u128::max);
        // A formula refers to itself only for half its first number or less, so it goes no deeper.
        let depth = self.inputs.numbers.first().map_or(0, |first| bit_length(*first.limits.end()));
        for _ in 0..=depth {
            let grundy = self.part.as_deref().map_or(most, Self::largest_result);
            let results = self.branches.iter().map(|(_, result)| result).chain([&self.otherwise]);
            most = results.map(|result| self.most(result, grundy)).fold(most, u128::max);
        }
        most
    }

    /// How many bits hold its inputs, and every number that is met while it is worked out.
    pub fn bits(&self) -> u32 {
        let grundy = self.part.as_deref().unwrap_or(self).largest_result();
        let room = |expr: &Expr| match expr {
            Expr::Call(_, number) => self.most(number, grundy).saturating_mul(ROOM_IN_A_FUNCTION),
            Expr::Table(_, table, _) => table.iter().copied().fold(0, u64::max).into(),
            _ => 0,
        };
        let inputs = self.inputs.numbers.iter().chain(&self.inputs.lists);
        let mut peak = inputs.map(|input| u128::from(*input.limits.end())).fold(grundy, u128::max);
        let outer = self.branches.iter().flat_map(|(condition, result)| [condition, result]);
        for expr in outer.chain([&self.otherwise]).flat_map(Expr::parts) {
            peak = peak.max(self.most(expr, grundy)).max(room(expr));
        }
        (u128::BITS - peak.leading_zeros()).max(self.part.as_deref().map_or(0, Self::bits))
    }

    /// An upper bound, given that on the Grundy value of a part.
    fn most(&self, expr: &Expr, grundy: u128) -> u128 {
        let most = |inner| self.most(inner, grundy);
        // A view may list the binary digits, or count the items.
        let longest = u128::from(*self.inputs.lengths.end()).max(64);
        match expr {
            Expr::Constant(constant) => (*constant).into(),
            Expr::Truth(_) => 1,
            Expr::Number(index) => (*self.inputs.numbers[*index].limits.end()).into(),
            Expr::Place => longest,
            Expr::Item | Expr::Beside(_) => {
                let items = self.inputs.lists.iter().map(|list| u128::from(*list.limits.end()));
                items.fold(longest, u128::max)
            }
            Expr::Call(function, argument) => (function.most)(most(argument)),
            Expr::Binary(operator, left, right) => match operator {
                Add | Xor | BitOr => most(left).saturating_add(most(right)),
                Multiply => most(left).saturating_mul(most(right)),
                Subtract => most(left),
                Divide => most(left) / self.least(right).max(1),
                Remainder | Min | BitAnd => most(left).min(most(right)),
                Max | Apart | Gcd => most(left).max(most(right)),
                _ => 1,
            },
            Expr::Fold(fold, _, each) if fold.name == SUM.name => {
                most(each).saturating_mul(longest)
            }
            Expr::Fold(fold, _, each) if fold.name == XOR.name => most(each).saturating_mul(2),
            Expr::Fold(.., each) => most(each).max(longest + 1),
            Expr::Table(Lookup::At, table, _) => table.iter().copied().fold(0, u64::max).into(),
            Expr::Table(_, table, _) => table.len() as u128,
            Expr::Grundy(_) => grundy,
        }
    }

    /// A lower bound. The first number has none, since a formula may refer to itself for a smaller one.
    fn least(&self, expr: &Expr) -> u128 {
        match expr {
            Expr::Constant(constant) => (*constant).into(),
            Expr::Number(index @ 1..) => (*self.inputs.numbers[*index].limits.start()).into(),
            Expr::Binary(Add, left, right) => self.least(left) + self.least(right),
            _ => 0,
        }
    }
}
