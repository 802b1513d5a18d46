//! What a statement says of a whole run: its input, its limits, and how its answers are printed.

use std::sync::{Arc, OnceLock};

use itertools::{Itertools, PutBackN, put_back_n};
use layout::{Case, Framing, Layout};

use crate::stop::on_case;
use crate::worth::{Prospect, Solution};

/// A run gets no further case after this many items. A case counts as a few more than it has.
const MOST_ITEMS_A_RUN: u64 = 2_000_000;
const ITEMS_A_CASE: u64 = 4;

pub(crate) type OfCase<T> = Box<dyn Fn(&Case) -> T + Send + Sync>;
/// A fact about the numbers that a command takes for a case.
pub(crate) type OfNumbers<T> = fn(&[u64]) -> T;

pub struct Format {
    pub layout: Arc<Layout>,
    pub framing: Framing,
    pub most_cases: Option<u64>,
    pub(crate) conditions: Vec<OfCase<bool>>,
    /// For each limit on a whole run, the most that its cases may add up to.
    pub(crate) totals: Vec<(u64, OfCase<u64>)>,
    /// The words for the first player and for the second, if the answer is the winner.
    pub winners: Option<[&'static str; 2]>,
    /// The line for each way that a game can end, if the answer is just that.
    pub endings: Vec<(&'static str, Prospect)>,
    pub numbering: Option<Numbering>,
    /// Whether a case may hold any number of games, and not just one.
    pub has_rounds: bool,
    pub quirks: Quirks,
    /// The most items that a list is made with. Finding that out makes several such lists.
    pub(crate) longest: OnceLock<u64>,
}

/// What only some of the course's statements have.
#[derive(Clone, Copy, Default)]
pub struct Quirks {
    /// Tutorials give this game one case a run, so a right program may stop after the first.
    pub is_textbook: bool,
    pub has_one_number_a_line: bool,
    /// What the judge prints for numbers outside the limits, if it has words for that.
    pub refusal: Option<&'static str>,
    /// The size of a case, if it is not the layout's. The cases must be few enough to be sorted.
    pub size: Option<OfNumbers<u64>>,
    /// More edge cases, on both sides of each change of winner. It gets the largest short case.
    pub turning_points: Option<OfNumbers<Vec<Vec<u64>>>>,
    /// Moves a random case to one of about its size that is too rare to come by chance: mostly, a loss.
    pub make_losing: Option<fn(&mut [u64])>,
}

/// A label before each answer, with `{}` for the number of the case.
#[derive(Clone, Copy)]
pub struct Numbering(pub &'static str);

impl Numbering {
    /// What stands before the number, and what after it.
    pub fn around(self) -> (&'static str, &'static str) {
        self.0.split_once("{}").unwrap_or((self.0, ""))
    }

    /// For the case with this index in its input.
    pub fn label(self, index: usize) -> String {
        let (before, after) = self.around();
        format!("{before}{}{after}", index + 1)
    }

    fn strip(self, line: &str) -> Option<&str> {
        let (before, after) = self.around();
        let rest = line.strip_prefix(before)?.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.strip_prefix(after.lines().next().unwrap_or(""))
    }
}

impl Format {
    pub(crate) fn new(layout: Arc<Layout>, framing: Framing) -> Self {
        Self {
            layout,
            framing,
            most_cases: None,
            conditions: Vec::new(),
            totals: Vec::new(),
            winners: None,
            endings: Vec::new(),
            numbering: None,
            has_rounds: false,
            quirks: Quirks::default(),
            longest: OnceLock::new(),
        }
    }

    /// Takes the answer's words for a win, a loss and perhaps a draw.
    pub(crate) fn set_words(&mut self, words: &[&'static str]) {
        self.winners = words.try_into().ok();
        if words.iter().all_unique() {
            let prospects = [Prospect::Win, Prospect::Loss, Prospect::Draw];
            self.endings = words.iter().copied().zip(prospects).collect();
        }
    }

    /// Why the statement does not allow the case, if it does not.
    pub fn breach(&self, case: &Case) -> Option<String> {
        self.layout.breach(case).or_else(|| {
            let cause = if self.framing.ends_at(&self.layout, case) {
                "zeros end the judge's input, and are not a case"
            } else if !self
                .conditions
                .iter()
                .all(|meets| on_case(&self.layout, case, || meets(case)))
            {
                "`only` refuses it"
            } else if !self.keeps_totals(case) {
                "it is more than `total_at_most` allows for a whole input"
            } else {
                return None;
            };
            Some(cause.to_owned())
        })
    }

    pub fn allows(&self, case: &Case) -> bool {
        self.breach(case).is_none()
    }

    pub(crate) fn keeps_totals(&self, case: &Case) -> bool {
        self.totals.iter().all(|(most, share)| on_case(&self.layout, case, || share(case)) <= *most)
    }

    /// Orders cases from small to large.
    pub fn size(&self, case: &Case) -> u128 {
        let own = self.quirks.size.and_then(|size| Some(size(&self.layout.numbers(case)?)));
        own.map_or_else(|| self.layout.size(case), u128::from)
    }

    /// The most cases in a run, as far as the statement's limits show that.
    pub fn run_limit(&self) -> Option<u64> {
        let alone = (self.framing == Framing::OneCase).then_some(1);
        self.totals.iter().map(|&(most, _)| most).chain(self.most_cases).chain(alone).min()
    }

    /// Takes as many cases as one run may have, up to `most`. Gives whether it had no room for more
    /// that the statement allows.
    pub fn next_run(
        &self,
        cases: &mut PutBackN<impl Iterator<Item = Case>>,
        most: usize,
    ) -> (Vec<Case>, bool) {
        let most_cases = if self.framing == Framing::OneCase { Some(1) } else { self.most_cases };
        let (mut run, mut items, mut sums) = (Vec::new(), 0, vec![0_u64; self.totals.len()]);
        while run.len() < most
            && most_cases != Some(run.len() as u64)
            && let Some(case) = cases.next()
        {
            let mut is_allowed = true;
            for (sum, (most, share)) in sums.iter_mut().zip(&self.totals) {
                *sum = sum.saturating_add(on_case(&self.layout, &case, || share(&case)));
                is_allowed &= *sum <= *most;
            }
            items += case.length() + ITEMS_A_CASE;
            if !run.is_empty() && (!is_allowed || items > MOST_ITEMS_A_RUN) {
                cases.put_back(case);
                return (run, is_allowed);
            }
            run.push(case);
        }
        (run, false)
    }

    /// The cases, in as few runs as the statement allows.
    pub fn runs(&self, cases: impl IntoIterator<Item = Case>) -> impl Iterator<Item = Vec<Case>> {
        put_back_n(cases).batching(|cases| {
            Some(self.next_run(cases, usize::MAX).0).filter(|run| !run.is_empty())
        })
    }

    /// The input of one run, laid out as the statement's sample is.
    pub fn input(&self, cases: &[Case]) -> String {
        let input = self.framing.text(&self.layout, cases);
        if self.quirks.has_one_number_a_line { input.replace(' ', "\n") } else { input }
    }

    /// The cases of an input, or why it does not have this format. Limits are not checked.
    pub fn parse(&self, input: &str) -> Result<Vec<Case>, String> {
        self.framing.read(&self.layout, input)
    }

    /// The output for the case with this index in its input.
    pub fn printed(&self, index: usize, solution: &Solution) -> String {
        let mut text = self.numbering.map_or(String::new(), |numbering| numbering.label(index));
        text.extend(solution.lines.iter().flat_map(|line| [line, "\n"]));
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }

    /// What a line of the output says of the first player, if the answer is how the game ends.
    pub fn ending(&self, line: &str) -> Option<Prospect> {
        self.endings.iter().find(|(words, _)| words.trim() == line.trim()).map(|ending| ending.1)
    }

    /// A line of the output, without its label.
    pub fn unnumbered<'a>(&self, line: &'a str) -> &'a str {
        self.numbering.and_then(|numbering| numbering.strip(line)).unwrap_or(line)
    }
}
