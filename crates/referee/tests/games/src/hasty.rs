//! A search that gives up early. Where the reach ends matters to no test, but waiting for it does.

use layout::Case;
use referee::{Budget, Oracle, Solution, Stop};

/// An oracle whose every step costs as much as so many.
pub struct Hasty<'a>(pub &'a dyn Oracle, pub u64);

impl Oracle for Hasty<'_> {
    fn noun(&self) -> &'static str {
        self.0.noun()
    }

    fn test_sharing(&self, cases: &[Case]) -> Result<(), Stop> {
        self.0.test_sharing(cases)
    }

    fn solutions(&self, cases: &[Case], budget: &mut Budget) -> Result<Vec<Solution>, Stop> {
        let Self(oracle, price) = *self;
        let mut share = budget.share(price);
        share.pay(share.steps_left().saturating_sub(budget.steps_left() / price));
        let before = share.steps_left();
        let solutions = oracle.solutions(cases, &mut share);
        budget.pay(price * (before - share.steps_left()));
        solutions
    }
}
