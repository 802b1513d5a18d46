//! A problem with a name, and with none of its user's types.

use std::fmt::Display;
use std::slice;
use std::sync::Arc;

use itertools::Itertools;
use layout::making::corners;
use layout::text::excerpt;
use layout::{Case, Extent, Framing, Layout, MOST_ITEMS};

use crate::budget::Budget;
use crate::cases;
use crate::format::{Format, Numbering, OfCase};
use crate::oracle::{Function, Oracle};
use crate::search::Search;
use crate::stop::{Stop, blaming};
use crate::worth::Solution;

pub(crate) const HIDDEN_NEGATIVES: &str = "`only`, `total_at_most` and `same_rules` cannot see the \
    negative numbers of a `Custom` input: declare it with `layout!`, as crates/coach/RULES.md shows";

pub struct Referee {
    /// That of the problem's crate, or its judge's name and number.
    pub name: String,
    pub format: Format,
    /// If the problem is a game.
    pub search: Option<Search>,
    pub(crate) function: Option<Function>,
    pub(crate) formula: Option<Formula>,
    /// What is wrong with how the rules were stated.
    pub(crate) slip: Option<String>,
}

/// Answers the cases that are too large to search, by another method than the library's.
pub(crate) struct Formula {
    /// Whether the search takes a few milliseconds at most: `check` asks for thousands of answers.
    pub is_small: OfCase<bool>,
    pub text: OfCase<String>,
}

impl Referee {
    /// It has only its input so far.
    pub(crate) fn new(layout: &Layout, framing: Framing) -> Self {
        let layout = layout.clone().guarded(|call| blaming(|| "in the layout".into(), call));
        let format = Format::new(Arc::new(layout), framing);
        Self {
            name: String::new(),
            format,
            search: None,
            function: None,
            formula: None,
            slip: None,
        }
    }

    /// The search or the function, and never a formula.
    pub fn brute_force(&self) -> Result<&dyn Oracle, Stop> {
        let (search, function) = (self.search.as_ref(), self.function.as_ref());
        let oracle = search.map(|it| it as &dyn Oracle).or(function.map(|it| it as _));
        oracle.ok_or_else(|| {
            let cause = "rules.rs has only the input, and no way to answer it. Give it rules or a \
                         function, or name a program with `--against`";
            Stop::Broken(cause.into())
        })
    }

    /// The oracle that reaches furthest.
    pub fn oracle(&self) -> Result<&dyn Oracle, Stop> {
        if self.formula.is_some() { Ok(self) } else { self.brute_force() }
    }

    /// Whether the [`oracle`](Self::oracle) leaves this case to a formula.
    pub fn needs_formula(&self, case: &Case) -> bool {
        self.formula.as_ref().is_some_and(|formula| !(formula.is_small)(case))
    }

    /// The answer as the formula gives it, if there is one.
    pub fn by_formula(&self, case: &Case) -> Option<Solution> {
        self.formula.as_ref().map(|formula| Solution::of_text(&(formula.text)(case)))
    }

    /// Refuses a formula that differs from the search on one of the first cases that the budget allows.
    pub fn test_formula(&self, cases: &[Case], budget: &mut Budget) -> Result<(), Stop> {
        let (Some(_), Ok(search)) = (&self.formula, self.brute_force()) else { return Ok(()) };
        for (case, searched) in cases.iter().zip(search.solutions(cases, budget)?) {
            let Some(claim) = self.by_formula(case).filter(|it| it.lines != searched.lines) else {
                continue;
            };
            let [case, claimed, found] =
                [self.format.layout.typed(case), claim.lines.join(" "), searched.lines.join(" ")]
                    .map(|text| excerpt(&text));
            return Err(Stop::Broken(format!(
                "the formula is wrong for the case {case}: it gives `{claimed}`, and the {} `{found}`",
                search.noun()
            )));
        }
        Ok(())
    }

    /// A fault in a case that was typed, followed by what a case is.
    pub fn with_usage(&self, fault: impl Display) -> String {
        format!("{fault}; {} takes {}", self.name, self.format.layout.usage())
    }

    /// The judge's whole output for the cases, however long that takes.
    pub fn output(&self, cases: &[Case]) -> Result<String, Stop> {
        let (answered, output) =
            self.oracle()?.output(&self.format, cases, &mut { Budget::AMPLE })?;
        if answered < cases.len() { Err(Stop::TooLarge) } else { Ok(output) }
    }

    /// Finds the slips in a `rules.rs` that need no search, before any command runs.
    pub fn test(&self) -> Result<(), Stop> {
        self.slip
            .clone()
            .or_else(|| self.slip_in_format())
            .map_or(Ok(()), |it| Err(Stop::Broken(it)))
    }

    fn slip_in_format(&self) -> Option<String> {
        let (format, layout) = (&self.format, &self.format.layout);
        if let Some(Numbering(label)) =
            format.numbering.filter(|it| it.0.matches("{}").count() != 1)
        {
            return Some(format!(
                "the label {label:?} of `numbered` needs one `{{}}`, where the number of the case goes"
            ));
        }
        if format.run_limit() == Some(0) {
            return Some(
                "the rules allow 0 for a whole run: raise `cases_at_most` or `total_at_most`"
                    .into(),
            );
        }
        let Some(least) = layout.least().filter(|it| layout.extent(it).length <= 2 * MOST_ITEMS)
        else {
            return Some(format!(
                "even the smallest case is too long, since at most {MOST_ITEMS} heaps or nodes can be made: lower that limit"
            ));
        };
        let has_key = self.search.as_ref().is_some_and(|search| search.key.is_some());
        let sees_numbers = has_key || !format.conditions.is_empty() || !format.totals.is_empty();
        if sees_numbers
            && layout.outline.is_none()
            && corners(layout).iter().any(|case| layout.numbers(case).is_none())
        {
            return Some(HIDDEN_NEGATIVES.into());
        }
        let mut made = cases::small(format).chain(cases::random(format, 1, Extent::ANY));
        if made.next().is_some() || !cases::short_edges(format).is_empty() {
            return None;
        }
        Some(match layout.breach(&least) {
            Some(breach) => format!("the layout allows no case: {breach}"),
            None => {
                "the rules allow none of the small, large and random cases that were tried: look \
                     at `only` and `total_at_most`"
                    .into()
            }
        })
    }
}

/// The formula, with the search for the cases that are small.
impl Oracle for Referee {
    fn noun(&self) -> &'static str {
        "search"
    }

    fn solutions(&self, cases: &[Case], budget: &mut Budget) -> Result<Vec<Solution>, Stop> {
        let (search, mut solutions) = (self.brute_force()?, Vec::new());
        for case in cases {
            let solution = match self.needs_formula(case) {
                true => self.by_formula(case),
                false => search.solutions(slice::from_ref(case), budget)?.pop(),
            };
            let Some(solution) = solution else { break };
            solutions.push(solution);
        }
        Ok(solutions)
    }

    fn test_sharing(&self, cases: &[Case]) -> Result<(), Stop> {
        let searched = cases.iter().filter(|case| !self.needs_formula(case));
        self.brute_force()?.test_sharing(&searched.cloned().collect_vec())
    }

    fn answers_every_case(&self) -> bool {
        true
    }
}
