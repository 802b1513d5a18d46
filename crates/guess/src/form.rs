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

    /// The ways to cut a case into parts that are worth a test.
    pub(crate) fn ways_to_part(&self) -> Vec<Parts> {
        let Inputs { numbers, lists, has_words, .. } = &self.inputs;
        let has_heaps = numbers.len() > 1 && numbers.iter().map(|it| &it.limits).all_equal();
        match &lists[..] {
            _ if self.columns().is_none() || self.has_values() != Some(true) => Vec::new(),
            [] if has_heaps => vec![Parts::Numbers],
            [] => Vec::new(),
            [word] if *has_words && word.limits.contains(&1) => {
                let runs = [Some(1), Some(0), None].map(Parts::Runs);
                [Parts::Items, Parts::ItemsInPlace].into_iter().chain(runs).collect()
            }
            _ => vec![Parts::Items, Parts::ItemsInPlace],
        }
    }

    /// The form of one part of its cases.
    pub(crate) fn of_part(&'a self, parts: Parts) -> Self {
        let Inputs { numbers, lists, lengths, .. } = &self.inputs;
        let (items, others) = if parts == Parts::Numbers {
            (&numbers[..1], &[][..])
        } else {
            (&lists[..], &numbers[..])
        };
        let named = |(name, it): (&str, &Variable)| Variable { name: name.into(), ..it.clone() };
        let items = ITEM_NAMES.into_iter().zip(items).map(named);
        let mut inputs = plain_inputs(items.chain(others.iter().cloned()).collect());
        let limits = 1..=*lengths.end();
        match parts {
            Parts::Numbers | Parts::Items => {}
            Parts::ItemsInPlace => inputs.numbers.push(Variable { name: "place".into(), limits }),
            Parts::Runs(_) => inputs.numbers[0].limits = limits,
        }
        Self { inputs, kind: Kind::Part(self, parts), ..*self }
    }

    /// A case that has the value of this part.
    pub(crate) fn case_of_part(&self, parts: Parts, part: &[u64]) -> Option<Case> {
        let lengths = &self.inputs.lengths;
        // One heap is a position, whatever the statement says. If no count gives just one, then in a
        // sum an odd number of equal parts has the value of one.
        let is_too_short = parts == Parts::Items && !lengths.contains(&1);
        let with_copies = |copies| self.any_case(&parts.alone(&self.inputs, part, copies));
        let case = with_copies(1).or_else(|| with_copies(*lengths.start() as usize | 1))?;
        (is_too_short || self.referee.format.allows(&case)).then_some(case)
    }

    /// A point's case, or `None` if it is not to be searched.
    pub(crate) fn case(&self, point: &Point) -> Option<Case> {
        let format = &self.referee.format;
        match self.kind {
            Kind::Whole(_) => self.any_case(point).filter(|case| format.allows(case)),
            Kind::Blanks(blanks) => cases::filled(format, blanks, &point.numbers),
            Kind::Part(whole, parts) => whole.case_of_part(parts, &point.numbers),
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
fn plain_inputs(mut numbers: Vec<Variable>) -> Inputs {
    let names = codegen::plain_names(&numbers.iter().map(|it| it.name.clone()).collect_vec());
    for (number, name) in numbers.iter_mut().zip(names) {
        number.name = name;
    }
    Inputs { numbers, lists: Vec::new(), lengths: 0..=0, has_words: false }
}
