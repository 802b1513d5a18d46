//! The two checks at one position.

use std::collections::HashSet;
use std::rc::Rc;

use fastrand::Rng;
use itertools::Itertools;
use layout::text::{counted, excerpt};
use layout::{Case, MOST_ITEMS, Slots};

use super::mirror::Mirror;
use crate::budget::Budget;
use crate::format::Format;
use crate::reach::Reach;
use crate::search::{Position, Search};
use crate::stop::{Stop, shortened};
use crate::worth::{Prospect, Worth};

/// Moves are put to the claim so many at a time, since one may settle the matter.
const AT_ONCE: usize = 2000;
/// What it costs to find that a move leaves no case, since that cuts a walk of the layout short.
const STEPS_A_STRAY_MOVE: u64 = 1000;
/// A contradiction that rests on many moves has the rules compared after so many of them.
const RULES_COMPARED: usize = 4;
/// Where not all of a position's moves are tried, so many are.
pub const SAMPLED_MOVES: usize = 8;

/// Says what each of some cases is worth, where it can. It may pay for its time from the budget.
pub type Claim<'a> = &'a mut dyn FnMut(&[Case], &mut Budget) -> Vec<Option<Worth>>;

/// Answers that cannot all be right.
pub struct Contradiction {
    pub case: Case,
    pub worth: Worth,
    /// A move: the positions before and after it, as `Debug` prints them.
    pub positions: [String; 2],
    /// The cases that it leaves side by side. Mostly that is one.
    pub next: Vec<Case>,
    /// If no move is what the claim needs: how many there are. Otherwise this one move shows it.
    pub all_moves: Option<usize>,
}

impl Contradiction {
    /// Those of its cases that the oracle can answer, which shows where the mistake is.
    pub fn answerable(&self, reach: &Reach) -> Result<Vec<Case>, Stop> {
        let mut cases = Vec::new();
        for case in self.next.iter().chain([&self.case]) {
            let is_safe = reach.format.layout.extent(case).number <= MOST_ITEMS;
            if is_safe && reach.approach(case, &mut Budget::USUAL.share(4))? {
                cases.push(case.clone());
            }
        }
        Ok(cases)
    }

    /// What is wrong, in sentences. `claimant` is who gave the answers, as in `the program`.
    pub fn in_words(&self, format: &Format, claimant: &str) -> String {
        let typed = |case| excerpt(&format.layout.typed(case));
        let (case, [from, to]) = (typed(&self.case), &self.positions);
        let next = self.next.iter().map(typed).join(" and ");
        let next = if self.next.is_empty() { "nothing".to_owned() } else { next };
        let (says, needs) = match (self.worth.grundy, self.worth.prospect) {
            (_, Prospect::Loss) => ("the first player loses".into(), "every move must leave a win"),
            (Some(value), _) => (
                format!("the Grundy value is {value}"),
                "the moves must lead to each smaller value, and never to that one",
            ),
            (_, Prospect::Draw) => {
                ("it is a draw".into(), "some move must leave a draw, and none a loss")
            }
            _ => ("the first player wins".into(), "some move must leave a loss"),
        };
        let evidence = match self.all_moves {
            Some(count) => {
                format!("By {claimant}, that is not so. Of {}, the first", counted(count, "move"))
            }
            None => format!("By {claimant}, that is not so for the move that"),
        };
        format!(
            "By {claimant}, {says} on the case\n    {case}\nso {needs}. {evidence} goes from {from} to \
             {to}, and leaves the case\n    {next}"
        )
    }
}

#[derive(Default)]
pub struct Findings {
    pub contradiction: Option<Contradiction>,
    /// Whether every move was looked at that had to be, and most moves lead to a case.
    pub is_thorough: bool,
    /// A case one move on that is said to lose. Such cases are rare, and the first check needs them.
    pub losing: Option<Case>,
}

/// A case's opening, with its moves.
pub struct Opening<'a> {
    format: &'a Format,
    search: &'a Search,
    mirror: &'a Mirror,
    position: Rc<dyn Position>,
    case: &'a Case,
    slots: Slots,
    numbers: Vec<i128>,
}

impl<'a> Opening<'a> {
    pub fn new(
        format: &'a Format,
        search: &'a Search,
        mirror: &'a Mirror,
        position: Rc<dyn Position>,
        case: &'a Case,
    ) -> Self {
        let (slots, numbers) = (Slots::of(&format.layout, case), position.printed().all_numbers());
        Self { format, search, mirror, position, case, slots, numbers }
    }

    /// The position that a move leaves, or each of its parts if a case has room for only one.
    fn pieces(&self, step: usize) -> Vec<Rc<dyn Position>> {
        let next = self.position.after(step);
        let has_outgrown_a_case = next.part_count() > 1
            && !self.slots.has_list()
            && next.printed().all_numbers().len() > self.numbers.len();
        if has_outgrown_a_case || next.part_count() == 0 {
            return (0..next.part_count()).map(|part| next.part(part)).collect();
        }
        vec![next]
    }

    fn seeming_case(&self, piece: &dyn Position) -> Option<Case> {
        self.mirror.case(self.format, &self.slots, &self.numbers, &piece.printed().all_numbers())
    }

    /// The cases that a move seems to leave side by side.
    fn leaves(&self, step: usize) -> Option<Vec<Case>> {
        self.pieces(step).iter().map(|piece| self.seeming_case(&**piece)).collect()
    }

    /// Whether those cases open at the very positions that the move leaves. If `compares_rules`, their
    /// rules must also give the same moves from there.
    fn is_sure(&self, step: usize, compares_rules: bool) -> bool {
        self.pieces(step).iter().all(|piece| {
            let Some(case) = self.seeming_case(&**piece) else { return false };
            let is_alike = |opening: Rc<dyn Position>| {
                piece.equals(&*opening)
                    && (!compares_rules || piece.hash_of_moves() == opening.hash_of_moves())
            };
            self.mirror.is_reversed || self.search.only_opening(&case).is_some_and(is_alike)
        })
    }

    /// About how many of the moves are sure, from 0 to 1.
    pub fn sure_share(&self) -> f64 {
        let steps =
            (0..self.position.move_count()).step_by(1 + self.position.move_count() / SAMPLED_MOVES);
        let sampled = steps.len().max(1);
        steps.filter(|&step| self.is_sure(step, false)).count() as f64 / sampled as f64
    }

    /// Looks at up to `most` of the moves. With fewer than all, only the first check can be made.
    pub fn examine(&self, most: usize, claim: Claim, budget: &mut Budget) -> Findings {
        let count = self.position.move_count();
        let steps = match count <= most {
            true => (0..count).collect_vec(),
            false => {
                let mut rng = Rng::with_seed(count as u64);
                (0..most).map(|_| rng.usize(..count)).collect()
            }
        };
        let (mut findings, mut own, mut met) = (Findings::default(), None, Met::default());
        let mut known = Vec::new();
        for steps in steps.chunks(AT_ONCE) {
            if own.is_some() && budget.steps_left() == 0 {
                return Findings { is_thorough: false, ..findings };
            }
            let leaves = steps.iter().map(|&step| self.leaves(step)).collect_vec();
            budget.pay(STEPS_A_STRAY_MOVE * leaves.iter().filter(|it| it.is_none()).count() as u64);
            let cases = leaves.iter().flatten().flatten().chain(own.is_none().then_some(self.case));
            let mut worths = claim(&cases.cloned().collect_vec(), budget);
            own = own.or_else(|| worths.pop()?);
            let (Some(own), mut worths) = (own, worths.into_iter()) else { return findings };
            findings.is_thorough = count <= most && self.sure_share() >= 0.5;
            for (&step, cases) in steps.iter().zip(leaves) {
                let next = cases
                    .as_ref()
                    .and_then(|it| side_by_side(&worths.by_ref().take(it.len()).collect_vec()));
                met.note(next);
                known.extend(cases.is_some().then_some(step));
                let Some(next) = next else { continue };
                if next.prospect == Prospect::Loss {
                    findings.losing = cases.and_then(|cases| cases.into_iter().next());
                }
                if forbids(own, next) && self.is_sure(step, true) {
                    return Findings {
                        contradiction: Some(self.contradiction(own, step, None)),
                        ..findings
                    };
                }
            }
            if own.grundy.is_none() && own.prospect == Prospect::Win && met.has_loss {
                return findings;
            }
        }
        // A position that only seems to be a case may be worth anything.
        let is_compared = |step: usize| step.is_multiple_of(count.div_ceil(RULES_COMPARED));
        let is_lacking = |own: &Worth| count <= most && met.lacks_what(*own);
        if let Some(own) = own.filter(is_lacking) {
            let mut known = known.into_iter().peekable();
            if let Some(&first) = known.peek()
                && known.all(|step| self.is_sure(step, is_compared(step)))
            {
                findings.contradiction = Some(self.contradiction(own, first, Some(count)));
            }
        }
        findings
    }

    fn contradiction(&self, worth: Worth, step: usize, all_moves: Option<usize>) -> Contradiction {
        let positions = [self.position.printed(), self.position.after(step).printed()];
        let positions = positions.map(|it| shortened(format_args!("{}", it.text)));
        let next = self.leaves(step).unwrap_or_default();
        Contradiction { case: self.case.clone(), worth, positions, next, all_moves }
    }
}

/// The worth of a sum. A part that loses changes nothing, but two that win can come to anything.
fn side_by_side(parts: &[Option<Worth>]) -> Option<Worth> {
    if let Some(xor) = parts.iter().try_fold(0, |xor, part| Some(xor ^ (*part)?.grundy?)) {
        return Some(Worth::of_grundy(xor));
    }
    let mut others =
        parts.iter().filter(|part| part.is_none_or(|it| it.prospect != Prospect::Loss));
    others.by_ref().at_most_one().ok()?.copied().unwrap_or(Some(Worth::of(Prospect::Loss)))
}

/// The first check: no move leads from a losing position to one that does not win, nor keeps a value.
fn forbids(own: Worth, next: Worth) -> bool {
    match own.prospect {
        Prospect::Loss => next.prospect != Prospect::Win,
        Prospect::Draw => next.prospect == Prospect::Loss,
        _ => own.grundy.is_some() && own.grundy == next.grundy,
    }
}

/// What the moves have led to.
#[derive(Default)]
struct Met {
    has_loss: bool,
    has_draw: bool,
    values: HashSet<u64>,
    unknown: u64,
}

impl Met {
    fn note(&mut self, next: Option<Worth>) {
        let Some(next) = next else { return self.unknown += 1 };
        self.has_loss |= next.prospect == Prospect::Loss;
        self.has_draw |= next.prospect == Prospect::Draw;
        self.values.extend(next.grundy);
    }

    /// The second check: a win needs a move to a loss, and a Grundy value a move to each one below it.
    fn lacks_what(&self, own: Worth) -> bool {
        let missing = match (own.grundy, own.prospect) {
            (Some(value), _) => value - self.values.iter().filter(|&&it| it < value).count() as u64,
            (_, Prospect::Win) => (!self.has_loss).into(),
            (_, Prospect::Draw) => (!self.has_draw).into(),
            _ => 0,
        };
        missing > self.unknown
    }
}
