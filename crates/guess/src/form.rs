//! The cases that a survey goes through, as named numbers and lists.

use itertools::Itertools;
use layout::{Blanks, Case, Column, Columns, Reading};
use patterns::{Inputs, Point, Variable};
use referee::{Aim, Oracle, Referee, cases};

use crate::parts::{ITEM_NAMES, Parts};

/// No number goes further than this above its least, and no item of a list further than that.
const FARTHEST_NUMBER: u64 = 1 << 17;
const FARTHEST_ITEM: u64 = 1000;
/// A part is searched at no later place than this, since its case holds all the places before it.
const LAST_PLACE: u64 = 300;

pub struct Form<'a> {
    pub(crate) referee: &'a Referee,
    pub(crate) oracle: &'a dyn Oracle,
    pub(crate) inputs: Inputs,
    pub(crate) kind: Kind<'a>,
}

/// What the points of a form stand for.
pub enum Kind<'a> {
    Whole(Columns),
    Blanks(&'a Blanks),
    /// One part of another form's cases.
    Part(&'a Form<'a>, Parts),
}

impl<'a> Form<'a> {
    pub fn of_blanks(referee: &'a Referee, oracle: &'a dyn Oracle, blanks: &'a Blanks) -> Self {
        let axes = blanks.axes.iter().cloned();
        let numbers = axes.map(|axis| Variable { name: axis.name, limits: axis.limits }).collect();
        Self { referee, oracle, inputs: plain_inputs(numbers), kind: Kind::Blanks(blanks) }
    }

    /// All the problem's cases, if they are numbers and lists that have one length.
    pub fn of_problem(referee: &'a Referee, oracle: &'a dyn Oracle) -> Option<Self> {
        let columns =
            Columns::of(&referee.format.layout).filter(|it| it.lists.len() <= ITEM_NAMES.len())?;
        let variable = |it: &Column| Variable { name: it.name(), limits: it.limits.clone() };
        let all = columns.numbers.iter().chain(&columns.lists);
        let mut inputs = plain_inputs(all.map(variable).collect());
        inputs.lists = inputs.numbers.split_off(columns.numbers.len());
        inputs.lengths = columns.lengths.clone();
        inputs.has_words = columns.lists.iter().any(|it| matches!(it.reading, Reading::Letters(_)));
        Some(Self { referee, oracle, inputs, kind: Kind::Whole(columns) })
    }

    /// A point's case, or `None` if it is not to be searched.
    pub(crate) fn case(&self, point: &Point) -> Option<Case> {
        let format = &self.referee.format;
        match self.kind {
            Kind::Whole(_) => self.any_case(point).filter(|case| format.allows(case)),
            Kind::Blanks(blanks) => cases::filled(format, blanks, &point.numbers),
            Kind::Part(whole, parts) => parts.case(whole, &point.numbers),
        }
    }

    /// The same for a whole case, whether the statement allows it or not.
    pub(crate) fn any_case(&self, point: &Point) -> Option<Case> {
        self.columns()?.case(&self.referee.format.layout, &point.numbers, &point.lists)
    }

    /// The way back, which a part does not have.
    pub(crate) fn point(&self, case: &Case) -> Option<Point> {
        let layout = &self.referee.format.layout;
        let (numbers, lists) = match self.kind {
            Kind::Whole(_) => Columns::of_case(layout, case),
            Kind::Blanks(blanks) => (blanks.numbers(layout, case)?, Vec::new()),
            Kind::Part(..) => return None,
        };
        Some(Point { numbers, lists })
    }

    /// If the points are the problem's whole cases.
    pub(crate) fn columns(&self) -> Option<&Columns> {
        if let Kind::Whole(columns) = &self.kind { Some(columns) } else { None }
    }

    /// How far above its least a number may go.
    pub(crate) fn farthest(&self) -> u64 {
        match self.kind {
            Kind::Part(_, Parts::ItemsInPlace | Parts::Runs(_)) => LAST_PLACE,
            _ if self.inputs.lists.is_empty() => FARTHEST_NUMBER,
            _ => FARTHEST_ITEM,
        }
    }

    /// Whether its cases are games that one player wins, and then whether they have Grundy values.
    pub(crate) fn has_values(&self) -> Option<bool> {
        match self.referee.search.as_ref()?.aim {
            Aim::Win(convention) if !self.oracle.is_a_process() => Some(!convention.is_partisan),
            _ => None,
        }
    }
}

/// Just these numbers, with names that every language can use.
pub fn plain_inputs(mut numbers: Vec<Variable>) -> Inputs {
    let names = codegen::plain_names(&numbers.iter().map(|it| it.name.clone()).collect_vec());
    for (number, name) in numbers.iter_mut().zip(names) {
        number.name = name;
    }
    Inputs { numbers, lists: Vec::new(), lengths: 0..=0, has_words: false }
}
