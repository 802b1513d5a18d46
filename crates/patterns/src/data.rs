//! The solved cases that a formula is fitted to.

use std::ops::RangeInclusive;

/// A number of a case, or one of its lists.
#[derive(Clone)]
pub struct Variable {
    /// A name that a program can use.
    pub name: String,
    /// The statement's limits for the number, or for each item of the list.
    pub limits: RangeInclusive<u64>,
}

/// What a case consists of.
#[derive(Clone)]
pub struct Inputs {
    pub numbers: Vec<Variable>,
    pub lists: Vec<Variable>,
    /// The statement's limits for the length of the lists.
    pub lengths: RangeInclusive<u64>,
    /// Whether the lists are words, whose runs are worth a look.
    pub has_words: bool,
}

/// A case as a formula takes it. Its lists have the same length.
#[derive(Clone)]
pub struct Point {
    pub numbers: Vec<u64>,
    pub lists: Vec<Vec<u64>>,
}

impl Point {
    pub fn of(numbers: impl Into<Vec<u64>>) -> Self {
        Self { numbers: numbers.into(), lists: Vec::new() }
    }

    pub fn largest(&self) -> u64 {
        self.numbers.iter().chain(self.lists.iter().flatten()).copied().max().unwrap_or(0)
    }

    pub fn length(&self) -> usize {
        self.lists.first().map_or(0, Vec::len)
    }
}

/// One case, with its result or its Grundy value. Only the Grundy value 0 loses.
pub struct Example {
    pub point: Point,
    pub value: u64,
}

pub struct Data {
    pub inputs: Inputs,
    /// From the smallest to the largest. The first are for fitting, and the later ones for testing.
    pub examples: Vec<Example>,
    /// Whether the statement allows no case but these.
    pub is_every_case: bool,
    /// Whether the examples' values are such, and do not just say who wins.
    pub has_grundy_values: bool,
}

/// What a formula is to say of a case.
#[derive(Clone, PartialEq)]
pub enum Goal {
    /// 1 if the player to move loses, and otherwise 0.
    Loses,
    Grundy,
    /// The number to print.
    Number,
    /// The index of the text to print.
    Words(Vec<String>),
}

impl Goal {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Loses => "loses",
            Self::Grundy => "grundy",
            Self::Number | Self::Words(_) => "result",
        }
    }

    pub(crate) fn of(&self, example: &Example) -> u64 {
        if let Self::Loses = self { (example.value == 0).into() } else { example.value }
    }
}

/// What a formula is to say of some consecutive numbers.
pub(crate) struct Row {
    pub first: u64,
    pub values: Vec<u64>,
}

impl Row {
    /// The first examples, up to a gap, if a case is one number.
    pub fn of(data: &Data, goal: &Goal) -> Option<Self> {
        let [first] = data.examples.first()?.point.numbers[..] else { return None };
        let numbered = data.examples.iter().zip(first..=u64::MAX);
        let values = numbered
            .take_while(|(example, number)| example.point.numbers[0] == *number)
            .map(|(example, _)| goal.of(example));
        data.inputs.lists.is_empty().then(|| Self { first, values: values.collect() })
    }

    pub fn last(&self) -> u64 {
        self.first + (self.values.len() as u64 - 1)
    }

    pub fn at(&self, number: u64) -> u64 {
        self.values[(number - self.first) as usize]
    }

    pub fn numbers_with(&self, value: u64) -> Vec<u64> {
        (self.first..=self.last()).filter(|&number| self.at(number) == value).collect()
    }
}
