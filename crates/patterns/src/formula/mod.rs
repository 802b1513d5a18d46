//! A formula: who loses a case, or the Grundy value of a part. It may split into cases.

mod bounds;
mod expression;
#[allow(clippy::manual_is_multiple_of, reason = "a copy must compile on a judge's old Rust")]
pub mod functions;
mod notation;
mod text;
pub mod words;

use crate::{Example, Goal, Inputs, Point};
pub(crate) use expression::Scope;
pub use expression::{Expr, List, Lookup};
pub use text::{SOURCE_OF_FUNCTIONS, key_to};
use words::Operator::{And, Equal, Or, Unequal, Xor};
use words::{View, XOR};

#[derive(Clone)]
pub struct Formula {
    pub inputs: Inputs,
    pub goal: Goal,
    /// The numbers of the few small cases that keep to no rule, each with its value.
    pub exceptions: Vec<(Vec<u64>, u64)>,
    /// Conditions and results. The first condition that holds decides.
    pub branches: Vec<(Expr, Expr)>,
    pub otherwise: Expr,
    /// For a sum of games, the Grundy value of one part.
    pub part: Option<Box<Formula>>,
    /// A plainer way to say it, if there is one.
    pub(crate) wording: Option<String>,
}

impl Formula {
    pub fn new(inputs: &Inputs, goal: Goal, otherwise: Expr) -> Self {
        let (inputs, exceptions, branches) = (inputs.clone(), Vec::new(), Vec::new());
        Self { inputs, goal, exceptions, branches, otherwise, part: None, wording: None }
    }

    /// A sum loses if the XOR of its parts' values is 0. With lists, a part is what they have at one
    /// place, then all the numbers, and then that place if the part has one number more. The first
    /// list may be seen through a `view`. Without lists, each number is a part.
    pub fn of_sum(inputs: &Inputs, part: Self, view: Option<&'static View>) -> Self {
        let numbers = (0..inputs.numbers.len()).map(Expr::Number);
        let xor = if inputs.lists.is_empty() {
            let values = numbers.map(|number| Expr::Grundy(vec![number]));
            values.reduce(|xor, value| xor.with(Xor, value)).expect("a sum has parts")
        } else {
            let items = [Expr::Item].into_iter().chain((1..inputs.lists.len()).map(Expr::Beside));
            let all = items.chain(numbers).chain([Expr::Place]);
            let value = Expr::Grundy(all.take(part.inputs.numbers.len()).collect());
            Expr::Fold(&XOR, List { index: 0, views: Vec::from_iter(view) }, value.into())
        };
        Self { part: Some(part.into()), ..Self::new(inputs, Goal::Loses, xor.with(Equal, 0)) }
    }

    /// Whether it says of the example what the search found.
    pub fn fits(&self, example: &Example) -> bool {
        self.says(&example.point) == Some(self.goal.of(example))
    }

    /// Its value on any case, as its [`Goal`] has it. `None` if a number on the way is negative, is
    /// divided by 0, or has no room in 64 bits.
    pub fn says(&self, point: &Point) -> Option<u64> {
        if let Some((_, value)) = self.exceptions.iter().find(|(case, _)| *case == point.numbers) {
            return Some(*value);
        }
        let branch = self.branches.get(self.branch_of(point)?);
        let result = branch.map_or(&self.otherwise, |(_, result)| result);
        result.value(&Scope { formula: Some(self), ..Scope::of(point) })
    }

    /// The index of the first branch whose condition holds, or else the count of branches.
    pub(crate) fn branch_of(&self, point: &Point) -> Option<usize> {
        for (index, (condition, _)) in self.branches.iter().enumerate() {
            if condition.value(&Scope { formula: Some(self), ..Scope::of(point) })? == 1 {
                return Some(index);
            }
        }
        Some(self.branches.len())
    }

    /// The same formula, as a person would write it.
    pub(crate) fn tidied(self) -> Self {
        let mut formula = self.with_logic();
        let text = |expr: &Expr| expr.text(&formula.inputs);
        let mut merged: Vec<(Expr, Expr)> = Vec::new();
        for (mut condition, result) in formula.branches {
            if let Some((before, _)) = merged.pop_if(|(_, same)| text(same) == text(&result)) {
                condition = before.with(Or, condition);
            }
            merged.push((condition, result));
        }
        formula.branches = merged;
        formula
    }

    /// Writes the last branches with `&&` and `||`, as far as a result is plainly true or false.
    fn with_logic(mut self) -> Self {
        while let Some((condition, result)) = self.branches.pop() {
            self.otherwise = match (result, self.otherwise) {
                (Expr::Truth(true), Expr::Truth(false)) => condition,
                (Expr::Truth(false), Expr::Truth(true)) => condition.opposite(),
                (Expr::Truth(true), rest) => condition.with(Or, rest),
                (Expr::Truth(false), rest) => condition.opposite().with(And, rest),
                (result, Expr::Truth(true)) => condition.opposite().with(Or, result),
                (result, Expr::Truth(false)) => condition.with(And, result),
                // A person names the special case first.
                (result, rest) if matches!(condition, Expr::Binary(Unequal, ..)) => {
                    self.branches.push((condition.opposite(), rest));
                    return Self { otherwise: result, ..self };
                }
                (result, rest) => {
                    self.branches.push((condition, result));
                    return Self { otherwise: rest, ..self };
                }
            };
        }
        self
    }
}
