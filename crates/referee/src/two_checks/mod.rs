//! Tests a claim about a game by looking one move ahead, which needs no search and so works at any
//! size: no move leads from a losing position to a losing one, and from a winning position some does.

mod ladder;
mod mirror;
mod opening;

use std::slice;

use itertools::Itertools;
use layout::text::counted;
use layout::{Case, Extent, MOST_ITEMS, Slots};

pub use ladder::{Direction, Ladder, directions};
use ladder::{Rung, listed};
use mirror::Mirror;
pub use opening::{Claim, Contradiction};
use opening::{Findings, Opening, SAMPLED_MOVES};

use crate::budget::Budget;
use crate::cases;
use crate::format::Format;
use crate::oracle::Oracle;
use crate::search::Search;
use crate::stop::catching;
use crate::worth::Aim;

/// What it costs to find the case that one move leaves, and to ask a formula about it.
pub const STEPS_A_MOVE: u64 = 64;
/// So many small cases show how positions become cases.
const SAMPLES: usize = 24;

pub struct TwoChecks<'a> {
    format: &'a Format,
    search: &'a Search,
    mirror: Mirror,
}

#[derive(Default)]
pub struct Verdict {
    /// How many positions were checked, and how large the largest were.
    pub positions: usize,
    pub reached: Extent,
    pub contradiction: Option<Contradiction>,
}

impl Verdict {
    /// How far the checks went, if they could be made.
    pub fn in_words(&self, format: &Format) -> Option<String> {
        let sizes = format.layout.extent_in_words(self.reached);
        (self.positions > 0).then(|| {
            let positions = counted(self.positions, "position");
            format!("The two checks, which look one move ahead, hold on {positions}: {sizes}.")
        })
    }
}

impl<'a> TwoChecks<'a> {
    /// `None` if the positions of the game are not its cases. `takes_races` lets a case stand for a
    /// position that it does not open at, if the search finds the two as good as each other.
    pub fn new(format: &'a Format, search: &'a Search, takes_races: bool) -> Option<Self> {
        if matches!(search.aim, Aim::Points { .. }) {
            return None;
        }
        let samples = cases::random(format, 1, Extent { length: 4, number: 12 }).take(4 * SAMPLES);
        let samples = samples.unique().sorted_by_cached_key(|case| format.size(case)).collect_vec();
        let solved = search.solutions(&samples, &mut { Budget::GLANCE }).ok()?.len();
        let samples = samples[..solved].iter().rev().step_by(1 + solved / SAMPLES).collect_vec();
        let first = *samples.first()?;
        let (slots, numbers) =
            (Slots::of(&format.layout, first), search.only_opening(first)?.printed().all_numbers());

        let of = |mirror| Self { format, search, mirror };
        let exact = Mirror::all(&slots, numbers.len(), false).into_iter().map(of);
        let best = exact.rev().max_by_key(|checks| checks.sure_moves(&samples));
        let may_race = takes_races && numbers.len() == 1 && !slots.has_list();
        let races = Mirror::all(&slots, 1, true).into_iter().map(of).filter(|_| may_race);
        best.into_iter().chain(races).find(|checks| checks.agrees_with_search(&samples))
    }

    fn opening<'b>(&'b self, case: &'b Case) -> Option<Opening<'b>> {
        Some(Opening::new(self.format, self.search, &self.mirror, listed(self.search, case)?, case))
    }

    /// How many of the samples' moves are seen to lead to a case, in hundredths of a sample.
    fn sure_moves(&self, samples: &[&Case]) -> usize {
        let share = |case: &&Case| catching(|| Some(self.opening(case)?.sure_share())).ok()?;
        (100.0 * samples.iter().filter_map(share).sum::<f64>()) as usize
    }

    /// The search is right, so it must pass. It does not if the rules change with the numbers that move.
    fn agrees_with_search(&self, samples: &[&Case]) -> bool {
        let claim = &mut |cases: &[Case], budget: &mut Budget| {
            let worth = |case| {
                self.search.solutions(slice::from_ref(case), budget).ok()?.pop()?.rounds.pop()
            };
            cases.iter().map(worth).collect()
        };
        let mut budget = Budget::USUAL.share(16);
        let passes =
            |case: &&Case| self.examine(case, 1000, claim, &mut budget).contradiction.is_none();
        self.sure_moves(samples) > 0 && samples.iter().all(passes)
    }

    /// Rules need not be ready for a case that no search reaches, so a panic only ends the checks on it.
    fn examine(&self, case: &Case, most: usize, claim: Claim, budget: &mut Budget) -> Findings {
        let examined = || Some(self.opening(case)?.examine(most, claim, budget));
        catching(examined).ok().flatten().unwrap_or_default()
    }

    /// Holds a claim to the rules, at sizes up to the limits or as far as moves can be listed. Asking it
    /// about one case costs `steps_a_case`.
    pub fn test(&self, ladder: &Ladder, steps_a_case: u64, claim: Claim) -> Verdict {
        let mut verdict = Verdict::default();
        let mut climb =
            |rungs: &mut dyn Iterator<Item = &Rung>, mut budget: Budget, verdict: &mut Verdict| {
                while budget.steps_left() > 0 && verdict.contradiction.is_none() {
                    let Some(rung) = rungs.next() else { break };
                    self.test_rung(rung, steps_a_case, claim, &mut budget, verdict);
                }
            };
        // The small ones show the smallest mistake. The largest show whether the game ever changes.
        let mut rest = ladder.rungs.iter();
        climb(&mut rest, Budget::USUAL.share(4), &mut verdict);
        if verdict.contradiction.is_none() {
            climb(&mut rest.by_ref().rev(), Budget::USUAL.share(4).times(3), &mut verdict);
            if let Some(large) = verdict.contradiction.take() {
                climb(&mut rest.step_by(3), Budget::USUAL.share(2), &mut verdict);
                verdict.contradiction.get_or_insert(large);
            }
        }
        verdict
    }

    /// Checks a case, and then a losing one that it leads to.
    fn test_rung(
        &self,
        Rung { case, moves: count, .. }: &Rung,
        steps_a_case: u64,
        claim: Claim,
        budget: &mut Budget,
        verdict: &mut Verdict,
    ) {
        let layout = &self.format.layout;
        let mut next = Some(case.clone());
        for _ in 0..2 {
            let Some(case) = next.take() else { break };
            let steps_a_move = steps_a_case + STEPS_A_MOVE / 8 * (case.length() / 2);
            let affordable = (budget.steps_left() / steps_a_move) as usize;
            let most = if *count <= affordable { affordable } else { SAMPLED_MOVES };
            let paying = &mut |cases: &[Case], budget: &mut Budget| {
                budget.pay(steps_a_move * cases.len() as u64);
                claim(cases, budget)
            };
            let Findings { contradiction, is_thorough, losing } =
                self.examine(&case, most, paying, budget);
            budget.pay(*count as u64);
            if is_thorough {
                verdict.positions += 1;
                verdict.reached = verdict.reached.with(layout.extent(&case));
            }
            if contradiction.is_some() {
                return verdict.contradiction = contradiction;
            }
            // A case that is unlike this one may have far more moves, as `n 1` has in Euclid's game.
            let is_alike = |other: &Case| {
                let (old, new) = (
                    layout.numbers(&case).unwrap_or_default(),
                    layout.numbers(other).unwrap_or_default(),
                );
                layout.extent(other).number <= MOST_ITEMS
                    || old.iter().min() <= new.iter().min().map(|it| it.saturating_mul(4)).as_ref()
            };
            next = losing.filter(is_alike);
        }
    }
}
