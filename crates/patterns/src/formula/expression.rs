//! An expression in a case's numbers and lists, and its value.

use std::borrow::Cow;
use std::rc::Rc;

use super::Formula;
use super::functions::{count_below, holds};
use super::words::{Fold, Function, Operator, View};
use crate::{Goal, Point};

/// A whole number from 0 up. A condition is 1 where it holds, and otherwise 0.
#[derive(Clone)]
pub enum Expr {
    Constant(u64),
    Truth(bool),
    /// One of the case's numbers, by its index.
    Number(usize),
    Call(&'static Function, Rc<Expr>),
    Binary(Operator, Rc<Expr>, Rc<Expr>),
    /// Works the expression out for each item of the list, and folds the results.
    Fold(&'static Fold, List, Rc<Expr>),
    /// Inside a fold: the item, its place from 1, and what another of the case's lists has there.
    Item,
    Place,
    Beside(usize),
    Table(Lookup, Rc<[u64]>, Rc<Expr>),
    /// The Grundy value of a part that has these numbers.
    Grundy(Vec<Expr>),
}

/// One of the case's lists, by its index, seen through some views in turn.
#[derive(Clone)]
pub struct List {
    pub index: usize,
    pub views: Vec<&'static View>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lookup {
    At,
    /// These two need a sorted table.
    Holds,
    CountBelow,
}

/// What the names in an expression stand for.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub point: &'a Point,
    pub item: u64,
    pub index: usize,
    /// The formula that is being worked out. [`Expr::Grundy`] means its part, or else itself.
    pub formula: Option<&'a Formula>,
}

impl<'a> Scope<'a> {
    pub fn of(point: &'a Point) -> Self {
        Self { point, item: 0, index: 0, formula: None }
    }
}

impl List {
    pub fn given(index: usize) -> Self {
        Self { index, views: Vec::new() }
    }

    pub fn items<'a>(&self, point: &'a Point) -> Cow<'a, [u64]> {
        let given = Cow::from(&point.lists[self.index]);
        self.views.iter().fold(given, |items, view| (view.call)(&items).into())
    }
}

impl From<u64> for Expr {
    fn from(constant: u64) -> Self {
        Self::Constant(constant)
    }
}

impl Expr {
    pub fn with(self, operator: Operator, right: impl Into<Self>) -> Self {
        Self::Binary(operator, Rc::new(self), Rc::new(right.into()))
    }

    pub fn look_up(self, lookup: Lookup, table: &[u64]) -> Self {
        Self::Table(lookup, table.into(), self.into())
    }

    /// `None` where it divides by 0 or goes below 0.
    pub(crate) fn value(&self, scope: &Scope) -> Option<u64> {
        match self {
            Self::Constant(constant) => Some(*constant),
            Self::Truth(truth) => Some(u64::from(*truth)),
            Self::Number(index) => Some(scope.point.numbers[*index]),
            Self::Call(function, argument) => {
                // Some functions work with a few times their argument.
                argument.value(scope).filter(|&number| number < 1 << 60).map(function.call)
            }
            Self::Binary(operator, left, right) => match (operator, left.value(scope)?) {
                (Operator::And, 0) => Some(0),
                (Operator::Or, 1) => Some(1),
                (_, left) => operator.apply(left, right.value(scope)?),
            },
            Self::Fold(fold, list, each) => {
                Some((fold.call)(&each.for_each(&list.items(scope.point), scope)?))
            }
            Self::Item => Some(scope.item),
            Self::Place => Some(scope.index as u64 + 1),
            Self::Beside(list) => scope.point.lists[*list].get(scope.index).copied(),
            Self::Table(lookup, table, number) => match (lookup, number.value(scope)?) {
                (Lookup::At, index) => table.get(index as usize).copied(),
                (Lookup::Holds, number) => Some(holds(table, number).into()),
                (Lookup::CountBelow, number) => Some(count_below(table, number)),
            },
            Self::Grundy(arguments) => {
                let values = arguments.iter().map(|argument| argument.value(scope));
                let part = Point::of(values.collect::<Option<Vec<u64>>>()?);
                match &scope.formula?.part {
                    Some(formula) => formula.says(&part),
                    // A formula may refer to itself only for smaller numbers, or it would never end.
                    None if part.numbers < scope.point.numbers => scope.formula?.says(&part),
                    None => None,
                }
            }
        }
    }

    /// Its value for each of the items. `None` also if their sum could overflow.
    pub(crate) fn for_each<'a>(&self, items: &'a [u64], scope: &Scope) -> Option<Cow<'a, [u64]>> {
        let value = |(index, &item): (usize, &u64)| self.value(&Scope { item, index, ..*scope });
        let values: Cow<[u64]> = match self {
            Self::Item => items.into(),
            _ => items.iter().enumerate().map(value).collect::<Option<_>>()?,
        };
        values.iter().try_fold(0_u64, |sum, &value| sum.checked_add(value)).map(|_| values)
    }

    pub fn is_condition(&self) -> bool {
        match self {
            Self::Binary(Operator::And | Operator::Or, ..) => true,
            Self::Binary(operator, ..) => operator.opposite().is_some(),
            _ => matches!(self, Self::Truth(_) | Self::Table(Lookup::Holds, ..)),
        }
    }

    /// The comparison that holds where this one does not. For `n % 2 == 0` it is `n % 2 == 1`.
    pub fn opposite(&self) -> Self {
        let Self::Binary(operator, left, right) = self else { unreachable!("it is a comparison") };
        if let (Operator::Equal, Self::Constant(rest @ 0..=1)) = (operator, &**right)
            && let Self::Binary(Operator::Remainder, _, divisor) = &**left
            && let Self::Constant(2) = **divisor
        {
            return Self::Binary(Operator::Equal, left.clone(), Self::Constant(1 - rest).into());
        }
        Self::Binary(operator.opposite().expect("it is a comparison"), left.clone(), right.clone())
    }

    /// Itself, and all the expressions in it.
    pub fn parts(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Call(_, inner) | Self::Fold(.., inner) | Self::Table(.., inner) => inner.parts(),
            Self::Binary(_, left, right) => [left.parts(), right.parts()].concat(),
            Self::Grundy(arguments) => arguments.iter().flat_map(Self::parts).collect(),
            _ => Vec::new(),
        };
        [vec![self], inner].concat()
    }
}

impl Goal {
    pub fn constant(&self, value: u64) -> Expr {
        if let Self::Loses = self { Expr::Truth(value == 1) } else { Expr::Constant(value) }
    }
}
