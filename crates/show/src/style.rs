//! A problem together with its own way to be shown.

use std::ops::RangeInclusive;
use std::rc::Rc;

use anyhow::Result;
use referee::Referee;

use crate::picture::Picture;
use crate::view::View;

pub struct Subject {
    pub referee: Referee,
    pub style: Style,
    /// If it is another judge's statement of a problem, the crate that has that one.
    pub restates: Option<&'static str>,
    /// Whether its rules are a user's, which no test has held to the stored cases.
    pub is_own: bool,
}

impl Subject {
    pub fn new(referee: Referee, style: Style) -> Self {
        Self { referee, style, restates: None, is_own: false }
    }

    pub fn name(&self) -> &str {
        &self.referee.name
    }

    /// The crate that has its lesson and its testcases.
    pub fn crate_name(&self) -> &str {
        self.restates.unwrap_or(self.name())
    }
}

#[derive(Clone)]
pub struct Style {
    /// Gives views that know the game's formula, so that positions can be of any size.
    pub open: Option<Opener>,
    /// The rules in a sentence, for the search's views.
    pub summary: Option<&'static str>,
    /// Where each number of a case to practise on lies. If this is empty, it is a small case.
    pub practice: &'static [RangeInclusive<u64>],
    pub table: Option<Table>,
    /// The cases that show the pattern best: one with `_` for two numbers, and the names of those.
    pub usual_blanks: Option<(&'static str, [&'static str; 2])>,
    /// What may stand between a case's numbers in place of spaces.
    pub separator: Option<char>,
}

/// The opening position of the case with these numbers, or why it has none.
pub type Opener = fn(&[u64]) -> Result<Rc<dyn View>>;

impl Style {
    /// That of a problem that has only its rules.
    pub const PLAIN: Self = Self {
        open: None,
        summary: None,
        practice: &[],
        table: None,
        usual_blanks: None,
        separator: None,
    };

    pub const fn new(open: Opener, practice: &'static [RangeInclusive<u64>], table: Table) -> Self {
        Self { open: Some(open), practice, table: Some(table), ..Self::PLAIN }
    }
}

/// A table that is made for one game.
#[derive(Clone)]
pub struct Table {
    pub usual_size: u64,
    pub sizes: RangeInclusive<u64>,
    pub draw: Draw,
    /// Whether its lesson comes after Grundy values are taught.
    pub shows_values: bool,
}

impl Table {
    pub const fn new(usual_size: u64, sizes: RangeInclusive<u64>, draw: Draw) -> Self {
        Self { usual_size, sizes, draw, shows_values: false }
    }
}

/// Draws a table from values that are [`searched`](referee::searched).
#[derive(Clone)]
pub enum Draw {
    BySize(fn(u64) -> Picture),
    BySizeAndTake(fn(u64, u64) -> Picture),
}
