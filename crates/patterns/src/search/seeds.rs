//! The terms that all others are built from: a case's numbers, and facts about its lists.

use std::collections::{HashMap, HashSet};

use itertools::{Itertools, iproduct};

use super::columns::{self, SLOTS};
use super::comparisons::comparisons;
use super::sample::Sample;
use super::terms::{Term, Terms};
use crate::formula::words::{FOLDS, Fold, LEADING_ONES, MAX, MIN, Operator, RUNS, SUM, VIEWS, XOR};
use crate::formula::{Expr, List, Scope};
use crate::{Data, Goal, Inputs};

/// Where two numbers can change places, their min, max and distance cost this little.
const COST_IF_SYMMETRIC: u32 = 2;
const COST_OF_RECURSION: u32 = 5;
/// Behind one view of a list, only this share of the functions of an item is tried. Behind two
/// views it is no more than so many.
const SHARE_FOR_A_VIEW: usize = 4;
const MOST_FOR_TWO_VIEWS: usize = 14;

/// What stays the same from one sample to the next.
pub struct Seeds<'a> {
    /// The Grundy value of each example that has no list.
    values: HashMap<&'a [u64], u64>,
    symmetric_pairs: Vec<(usize, usize)>,
}

impl<'a> Seeds<'a> {
    pub fn new(data: &'a Data) -> Self {
        let plain = data.examples.iter().filter(|example| example.point.lists.is_empty());
        let values: HashMap<&[u64], u64> =
            plain.map(|it| (&it.point.numbers[..], it.value)).collect();
        let is_symmetric = |&(first, second): &(usize, usize)| {
            !values.is_empty()
                && data.examples.iter().take(1000).all(|example| {
                    let mut swapped = example.point.numbers.clone();
                    swapped.swap(first, second);
                    values.get(&swapped[..]).is_none_or(|&value| value == example.value)
                })
        };
        let pairs = (0..data.inputs.numbers.len()).array_combinations().map(|[a, b]| (a, b));
        let symmetric_pairs = pairs.filter(is_symmetric).collect();
        Self { values, symmetric_pairs }
    }

    /// `most_items` limits how many functions of a list's items are tried.
    pub fn on(&self, sample: &Sample, most_items: usize) -> Vec<Term> {
        let term = |expr: Expr, cost| {
            let values = columns::column(|slot| expr.value(&Scope::of(sample.point(slot))));
            Term::new(expr, cost, values)
        };
        let inputs = &sample.data.inputs;
        let mut seeds = numbers(inputs).map(|(expr, cost)| term(expr, cost)).collect_vec();
        let operators = [Operator::Min, Operator::Max, Operator::Apart];
        for (&(first, second), operator) in iproduct!(&self.symmetric_pairs, operators) {
            let expr = Expr::Number(first).with(operator, Expr::Number(second));
            seeds.push(term(expr, COST_IF_SYMMETRIC));
        }
        if *sample.goal == Goal::Grundy {
            seeds.extend(self.recursions(sample));
        }
        for list in 0..inputs.lists.len() {
            seeds.extend(folds(sample, list, &item_functions(sample, list, most_items)));
        }
        seeds
    }

    /// The Grundy value for a fraction of the first number. Those end soon enough for any limits.
    fn recursions(&self, sample: &Sample) -> Vec<Term> {
        let others = (1..sample.data.inputs.numbers.len()).map(Expr::Number);
        let recursion = |divisor: Expr| {
            let smaller = Expr::Number(0).with(Operator::Divide, divisor);
            let values = columns::column(|slot| {
                let point = sample.point(slot);
                let mut numbers = point.numbers.clone();
                numbers[0] = smaller.value(&Scope::of(point))?;
                self.values.get(&numbers[..]).copied().filter(|_| numbers < point.numbers)
            });
            let arguments = [smaller].into_iter().chain(others.clone()).collect();
            Term::new(Expr::Grundy(arguments), COST_OF_RECURSION, values)
        };
        (2..=4).map(Expr::Constant).chain(others.clone()).map(recursion).collect()
    }
}

/// The case's numbers with their costs. So many games turn on `k + 1` that it comes cheap too.
fn numbers(inputs: &Inputs) -> impl Iterator<Item = (Expr, u32)> {
    let plain = (0..inputs.numbers.len()).map(Expr::Number);
    plain.flat_map(|number| [(number.clone(), 1), (number.with(Operator::Add, 1), 3)])
}

/// The cheapest numbers and conditions that can be made of an item, each with what it costs more
/// than the item itself. They are found as all terms are, on one item of each case.
fn item_functions(sample: &Sample, list: usize, most: usize) -> Vec<(Expr, u32)> {
    let seed = |(expr, cost): (Expr, u32)| {
        let values = columns::column(|slot| {
            let mut from_here = (slot..slot + SLOTS).map(|slot| sample.point(slot));
            let point = from_here.find(|point| point.length() > 0)?;
            let index = slot % point.length();
            expr.value(&Scope { item: point.lists[list][index], index, ..Scope::of(point) })
        });
        Term::new(expr, cost, values)
    };
    let inputs = &sample.data.inputs;
    let mut seeds = vec![(Expr::Item, 1), (Expr::Place, 2)];
    seeds.extend(numbers(inputs));
    seeds.extend((list + 1..inputs.lists.len()).map(|index| (Expr::Beside(index), 1)));
    let of_whole_list = |fold| (Expr::Fold(fold, List::given(list), Expr::Item.into()), 3);
    seeds.extend([&MIN, &MAX].map(of_whole_list));
    let terms = Terms::grow(seeds.into_iter().map(seed).collect(), 4 * most);

    let numbers = terms.all.iter().map(|term| (Expr::clone(&term.expr), term.cost - 1));
    let conditions = comparisons(&terms, most).into_iter().map(|each| (each.expr, each.cost));
    let numbers = numbers.filter(|(expr, _)| uses_the_item(expr)).take(most);
    let conditions = conditions.filter(|(expr, _)| uses_the_item(expr)).take(most / 2);
    numbers.chain(conditions).sorted_by_key(|&(_, cost)| cost).collect()
}

fn uses_the_item(expr: &Expr) -> bool {
    match expr {
        Expr::Call(_, argument) => uses_the_item(argument),
        Expr::Binary(_, left, right) => uses_the_item(left) || uses_the_item(right),
        _ => matches!(expr, Expr::Item),
    }
}

/// Each fold of each function of the items, for the list itself and for its views.
fn folds(sample: &Sample, index: usize, item_functions: &[(Expr, u32)]) -> Vec<Term> {
    // Behind a view, the places and the least and greatest item are no longer the list's.
    let is_of_list = |part: &&Expr| matches!(part, Expr::Beside(_) | Expr::Place | Expr::Fold(..));
    let of_item_alone =
        item_functions.iter().filter(|(each, _)| !each.parts().iter().any(is_of_list));
    let of_item_alone =
        of_item_alone.take(item_functions.len().div_ceil(SHARE_FOR_A_VIEW)).collect_vec();
    let first_views = VIEWS.iter().chain(RUNS.iter().filter(|_| sample.data.inputs.has_words));
    let one_view = first_views.clone().map(|view| vec![view]);
    let two_views = iproduct!(first_views, &VIEWS).map(|(first, second)| vec![first, second]);
    let (mut seeds, mut seen) = (Vec::new(), HashSet::new());
    for views in [Vec::new()].into_iter().chain(one_view).chain(two_views) {
        let cost_of_views: u32 = views.iter().map(|view| view.cost).sum();
        let tried = match views.len() {
            0 => item_functions.iter().collect(),
            1 => of_item_alone.clone(),
            _ => of_item_alone.iter().copied().take(MOST_FOR_TWO_VIEWS).collect_vec(),
        };
        let list = List { index, views };
        let items = (0..SLOTS).map(|slot| list.items(sample.point(slot))).collect_vec();
        if !seen.insert(items.clone()) {
            continue;
        }
        for (each, cost) in tried {
            let mapped = |slot: usize| each.for_each(&items[slot], &Scope::of(sample.point(slot)));
            let Some(mapped) = (0..SLOTS).map(mapped).collect::<Option<Vec<_>>>() else { continue };
            for fold in folds_for(each) {
                let values = columns::column(|slot| Some((fold.call)(&mapped[slot])));
                let expr = Expr::Fold(fold, list.clone(), each.clone().into());
                seeds.push(Term::new(expr, cost_of_views + cost + fold.cost, values));
            }
        }
    }
    seeds
}

fn folds_for(each: &Expr) -> Vec<&'static Fold> {
    match each {
        Expr::Item => FOLDS.iter().collect(),
        _ if each.is_condition() => vec![&SUM, &LEADING_ONES],
        _ => vec![&SUM, &XOR, &MIN, &MAX],
    }
}
