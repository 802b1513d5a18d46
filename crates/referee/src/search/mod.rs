//! Plays a case out by its rules. Outside this folder nobody knows the type of a position.

mod metered;
pub(crate) mod methods;
mod moves;
mod position;
mod printed;
mod rules;
mod shelf;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use itertools::Itertools;
use layout::text::excerpt;
use layout::{Case, Layout};

pub use metered::searched;
pub(crate) use position::Wording;
pub use position::{Position, Step};
pub use printed::Printed;
pub(crate) use rules::{AnyRules, Rules, objection};
use shelf::Shelf;

use crate::budget::{self, Budget};
use crate::format::OfCase;
use crate::oracle::Oracle;
use crate::stop::{Stop, catching, on_case};
use crate::worth::{Aim, Solution};

/// Setting a case up costs so many steps, and one for each of its items.
const STEPS_A_CASE: u64 = 64;
/// A key is tested on this many cases, with this budget.
const KEY_TESTS: usize = 200;
const KEY_BUDGET: Budget = Budget::USUAL.share(4);

/// The oracle that tries every move. It keeps the positions that it has solved.
pub struct Search {
    pub(crate) layout: Arc<Layout>,
    pub(crate) rules: Box<dyn AnyRules>,
    pub aim: Aim,
    /// Whether a position is parts side by side, each of which is searched alone.
    pub has_parts: bool,
    /// Rules that hold no data, such as a unit struct, are the same for every case.
    pub(crate) has_no_data: bool,
    pub(crate) key: Option<OfCase<u64>>,
    /// Whether it is known to be quick up to the statement's limits.
    pub(crate) is_quick: bool,
    pub(crate) shelf: Mutex<Shelf>,
}

impl Search {
    /// Cases with the same key share their solved positions.
    fn key(&self, case: &Case) -> Option<u64> {
        if self.has_no_data {
            return Some(0);
        }
        self.key.as_ref().map(|key| on_case(&self.layout, case, || key(case)))
    }

    fn solve(&self, case: &Case, key: Option<u64>) -> Solution {
        budget::charge(STEPS_A_CASE + case.length());
        let shelf = || self.shelf.lock().expect("nothing panics under this lock");
        let earlier = key.and_then(|key| shelf().take(key));
        let (solution, search) = on_case(&self.layout, case, || self.rules.solve(case, earlier));
        if let Some((key, (search, bytes))) = key.zip(search) {
            shelf().put(key, search, bytes);
        }
        solution
    }

    /// The opening of each round of the case, with its steps solved.
    pub fn openings(&self, case: &Case) -> Result<Vec<Rc<dyn Position>>, Stop> {
        let solved =
            || self.rules.openings(case).into_iter().inspect(|it| _ = it.steps()).collect();
        { Budget::USUAL }.spend(|| on_case(&self.layout, case, solved))
    }

    /// The opening of a case that is just one game, with no search. `None` if the rules cannot open it.
    pub(crate) fn only_opening(&self, case: &Case) -> Option<Rc<dyn Position>> {
        let openings = catching(|| on_case(&self.layout, case, || self.rules.openings(case)));
        openings.ok()?.into_iter().exactly_one().ok()
    }
}

impl Oracle for Search {
    fn noun(&self) -> &'static str {
        "search"
    }

    fn solutions(&self, cases: &[Case], budget: &mut Budget) -> Result<Vec<Solution>, Stop> {
        let mut solved = Vec::new();
        let solutions = cases.iter().map(|case| self.solve(case, self.key(case)));
        match budget.spend(|| solutions.for_each(|solution| solved.push(solution))) {
            Ok(()) | Err(Stop::TooLarge) => Ok(solved),
            Err(broken) => Err(broken),
        }
    }

    /// Some of the cases are searched both afresh, and after the smallest that has their key.
    fn test_sharing(&self, cases: &[Case]) -> Result<(), Stop> {
        let keyed = cases.iter().map_while(|case| Some((self.key(case)?, case)));
        let by_size = keyed.sorted_by_cached_key(|(_, case)| self.layout.size(case)).collect_vec();
        let (first, later) = by_size.split_at(by_size.len().min(KEY_TESTS / 2));
        let spread = later.iter().step_by(1 + later.len() / (KEY_TESTS / 2));
        let smallest: HashMap<u64, &Case> = by_size.iter().rev().copied().collect();
        let differs = |&&(key, case): &&(u64, &Case)| {
            self.solve(smallest[&key], Some(key));
            self.solve(case, Some(key)) != self.solve(case, None)
        };
        // Data in a global shows at once, and most rules that have no fields are right.
        let mut budget = if self.has_no_data { Budget::GLANCE } else { KEY_BUDGET };
        let &(key, case) = match budget.spend(|| first.iter().chain(spread).find(differs)) {
            Ok(Some(found)) => found,
            Ok(None) | Err(Stop::TooLarge) => return Ok(()),
            Err(broken) => return Err(broken),
        };
        let case = excerpt(&self.layout.typed(case));
        Err(Stop::Broken(if self.has_no_data {
            format!(
                "the answer to the case {case} depends on the cases before it. Keep a case's data in \
                 a field of the rules or in the position, and not in a global"
            )
        } else {
            format!(
                "the key of `same_rules` is wrong: the case {case} has the key {key}, and so has a \
                 case with other rules. The key must hold all that the rules depend on"
            )
        }))
    }

    fn answers_every_case(&self) -> bool {
        self.is_quick
    }
}
