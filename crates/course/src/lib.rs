//! The course's games, a folder each. In it `mod.rs` has the statements, the formula for large cases
//! and the edge cases, and `view.rs` has the game's own table, reasons and winning moves. Most views
//! are a `Theory`, whose board names and reads the moves, or else `FewMoves`, which lists them.
//!
//! An expected answer never comes from a closed form of `gametheory`. A view does use those, so that
//! it can explain a position of any size.

#![allow(missing_docs, reason = "it serves `coach` alone")]

// The practice problems are files of rules, which name `coach::prelude` and `coach::run`.
extern crate self as coach;

mod bash;
mod board;
mod calendar;
mod circle;
mod coins;
mod few_moves;
mod fibonacci;
mod graph;
mod grundy;
mod lasker;
mod multiplication;
mod nim;
mod practice;
mod removal;
mod staircase;
pub mod subtraction;
pub mod testcases;
#[cfg(test)]
mod tests;
mod theory;
mod tree;
mod wythoff;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use referee::stand_in::{prelude, run};
use referee::{Problem, Referee, cases};
use show::{Style, Subject};

pub use practice::{Practice, practice};

/// A game's problems, each with the name of its crate, or of its judge and its number there.
type Problems = Vec<Subject>;

const GAMES: &[fn() -> Problems] = &[
    bash::problems,
    subtraction::problems,
    board::problems,
    calendar::problems,
    multiplication::problems,
    nim::problems,
    wythoff::problems,
    fibonacci::problems,
    graph::problems,
    lasker::problems,
    grundy::problems,
    tree::problems,
    staircase::problems,
    coins::problems,
    circle::problems,
    removal::problems,
];

/// The course's problems, and the same games on other judges.
pub fn all() -> &'static [Subject] {
    static ALL: LazyLock<Problems> =
        LazyLock::new(|| GAMES.iter().flat_map(|problems| problems()).collect());
    &ALL
}

/// The problems that have a crate and a lesson.
pub fn lessons() -> impl Iterator<Item = &'static Subject> {
    all().iter().filter(|subject| subject.restates.is_none())
}

/// The problems that have no crate: a lesson's game on another judge, or one to practise on.
pub fn others() -> impl Iterator<Item = &'static Subject> {
    let restated = all().iter().filter(|subject| subject.restates.is_some());
    let practised = practice().iter().map(|each| each.subject);
    restated.chain(practised.filter(|subject| subject.restates.is_none()))
}

/// The one of [`lessons`] or [`others`] that has that name.
pub fn find(name: &str) -> Option<&'static Subject> {
    lessons().chain(others()).find(|subject| subject.name() == name)
}

/// The problem's name on its judge, and its limits in ms and KB if they are not the judge's usual ones.
///
/// The crates' manifests say the same, but an installed `coach` has none of those.
pub fn judged_as(name: &str) -> (&str, Option<(u64, u64)>) {
    match name {
        "hdu2147" => (name, Some((1000, 10_000))),
        "graph-game" => ("hdu1524", None),
        "laskers-nim" => ("hdu3032", None),
        "grundys-game" => ("cses2207", None),
        "tree-game" => ("hdu3094", None),
        "staircase-nim" => ("cses1099", None),
        "misere-nim" => ("hdu1907", None),
        "turning-coins" => ("hdu3537", None),
        "circle-chase" | "cf786a" => ("cf786a", Some((4000, 262_144))),
        "removal-game" => ("cses1097", None),
        _ => (name, None),
    }
}

/// Whether the solution in the problem's crate can read and answer its cases.
pub fn has_format_of_its_crate(subject: &Subject) -> bool {
    let sample = |Subject { referee: Referee { format, .. }, .. }: &Subject| {
        (format.winners, format.input(&Vec::from_iter(cases::small(format).take(1))))
    };
    subject.restates.is_none_or(|own| find(own).is_some_and(|own| sample(own) == sample(subject)))
}

const THOUSAND: RangeInclusive<u64> = 1..=1000;
const BILLION: RangeInclusive<u64> = 1..=1_000_000_000;

const MOST_CASES_ON_51NOD: u64 = 10_000;

fn lesson(name: &str, problem: impl Into<Problem>, style: Style) -> Subject {
    Subject::new(problem.into().named(name), style)
}

/// Another judge's statement of the lesson `own`.
fn restated(own: &'static str, name: &str, problem: Problem, style: Style) -> Subject {
    Subject { restates: Some(own), ..lesson(name, problem, style) }
}

/// A lesson, and the `others` that have the very same statement.
fn also_called(
    name: &'static str,
    others: &[&str],
    problem: fn() -> Problem,
    style: Style,
) -> Problems {
    let others = others.iter().map(|other| restated(name, other, problem(), style.clone()));
    [lesson(name, problem(), style.clone())].into_iter().chain(others).collect()
}

/// Tutorials give such a game one case a run.
fn textbook(problem: Problem) -> Problem {
    problem.with_quirk(|quirks| quirks.is_textbook = true)
}

/// Refuses a 0 for a number that a game cannot do without.
fn positive(number: u64, name: &str) -> Result<u64> {
    ensure!(number > 0, "expected at least 1 for the {name}, found 0");
    Ok(number)
}

fn around(number: u64) -> RangeInclusive<u64> {
    number.saturating_sub(1)..=number + 1
}

fn all_up_to<const MOST: u64>(case: &[u64]) -> bool {
    case.iter().all(|&number| number <= MOST)
}
