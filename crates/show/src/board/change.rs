//! A move, as what it changes on a board.

use itertools::Itertools;

use super::frame::{Board, Frame};

/// Indexes are those of the board's numbers.
pub enum Change {
    /// The number at this index gives way to any others.
    Replace(usize, Vec<u64>),
    /// Each of two heaps loses so many stones.
    TakeFromBoth(u64),
    /// So many stones go from one heap to another.
    Shift { from: usize, to: usize, count: u64 },
    /// This node goes, with all that hangs from it.
    Cut(u64),
    /// Any other change: the numbers after it.
    Leave(Vec<u64>),
}

impl Board {
    /// The change that takes `count` from one heap.
    pub fn taking(&self, index: usize, count: u64) -> Change {
        Change::Replace(index, vec![self.numbers[index] - count])
    }

    pub fn after(&self, change: &Change) -> Self {
        let mut numbers = self.numbers.clone();
        match (change, &self.frame) {
            (Change::Replace(index, left), _) => _ = numbers.splice(*index..=*index, left.clone()),
            (Change::TakeFromBoth(count), _) => numbers.iter_mut().for_each(|heap| *heap -= count),
            (&Change::Shift { from, to, count }, _) => {
                numbers[from] -= count;
                numbers[to] = numbers[to].saturating_add(count);
            }
            (&Change::Cut(top), Frame::Tree(parents)) => {
                let gone = hanging_from(parents, top as usize);
                numbers.retain(|&node| !gone[node as usize]);
            }
            (Change::Cut(_), _) => unreachable!("only a tree is cut"),
            (Change::Leave(left), _) => numbers.clone_from(left),
        }
        Self { frame: self.frame.clone(), numbers }
    }

    /// The simplest change that leads to `next`.
    pub fn change_to(&self, next: &Self) -> Change {
        let (before, after) = (&self.numbers[..], &next.numbers[..]);
        let change = match &self.frame {
            Frame::Tree(parents) => {
                let is_left = |node: u64| node == 1 || after.binary_search(&node).is_ok();
                let top = before
                    .iter()
                    .find(|&&node| !is_left(node) && is_left(parents[node as usize] as u64));
                top.map(|&top| Change::Cut(top)).filter(|cut| self.after(cut).numbers == after)
            }
            Frame::Tokens(_) => in_one_place(before, after).or_else(|| in_any_order(before, after)),
            Frame::Heaps(_) => in_one_place(before, after)
                .or_else(|| shift(before, after))
                .or_else(|| in_any_order(before, after)),
            _ => in_one_place(before, after),
        };
        change.unwrap_or_else(|| Change::Leave(after.to_vec()))
    }

    /// Words that can follow "I" or "You", and that can be typed to make the change.
    pub fn name(&self, change: &Change) -> String {
        match (change, &self.frame) {
            (Change::Replace(index, left), _) => self.name_of_replacing(*index, left),
            (Change::TakeFromBoth(count), _) => format!("take {count} from both"),
            (&Change::Shift { from, to, count }, _) => {
                format!("move {count} from {} to {}", self.place(from), self.place(to))
            }
            (&Change::Cut(node), Frame::Tree(parents)) => {
                format!("cut {}-{node}", parents[node as usize])
            }
            _ => {
                format!("leave {}", self.after(change).numbers.iter().format(" ")).trim_end().into()
            }
        }
    }

    fn name_of_replacing(&self, index: usize, left: &[u64]) -> String {
        let (old, place) = (self.numbers[index], self.place(index));
        let place_after = |word: &str| match self.numbers.len() {
            1 => String::new(),
            _ => format!(" {word} {place}"),
        };
        let is_split = left.iter().try_fold(old, |rest, &part| rest.checked_sub(part)) == Some(0);
        match (&self.frame, left) {
            (_, []) => format!("remove {place}"),
            (Frame::Tokens(_), [to]) => format!("slide a token from {old} to {to}"),
            (Frame::Cells, [to]) => format!("move {place} to cell {to}"),
            (_, &[new]) if new < old => format!("take {}{}", old - new, place_after("from")),
            (_, &[new]) => format!("add {}{}", new - old, place_after("to")),
            (Frame::Heaps(_), _) if is_split => {
                format!("split {place} into {}", left.iter().format(" and "))
            }
            _ => format!("turn {place} into {}", left.iter().format(" and ")),
        }
    }

    pub(super) fn place(&self, index: usize) -> String {
        match &self.frame {
            Frame::Named(names) => names[index].to_owned(),
            Frame::Tokens(_) => self.part(index),
            frame => format!("{} {}", frame.noun(), index + 1),
        }
    }
}

/// For each node, whether it is `top` or lies above it.
fn hanging_from(parents: &[usize], top: usize) -> Vec<bool> {
    let children = (1..parents.len()).into_group_map_by(|&node| parents[node]);
    let (mut hangs, mut waiting) = (vec![false; parents.len()], vec![top]);
    while let Some(node) = waiting.pop() {
        hangs[node] = true;
        waiting.extend(children.get(&node).into_iter().flatten());
    }
    hangs
}

/// If all numbers but one stay as and where they are.
fn in_one_place(before: &[u64], after: &[u64]) -> Option<Change> {
    let same = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    let index = same.min(before.len().checked_sub(1)?);
    let left = after[index..].strip_suffix(&before[index + 1..])?;
    Some(Change::Replace(index, left.to_vec()))
}

fn shift(before: &[u64], after: &[u64]) -> Option<Change> {
    let changed = before.iter().zip(after).positions(|(old, new)| old != new).collect_array();
    let [a, b] = changed.filter(|_| before.len() == after.len())?;
    let (from, to) = if after[a] < before[a] { (a, b) } else { (b, a) };
    let count = before[from].checked_sub(after[from])?;
    (before[to].checked_add(count) == Some(after[to])).then_some(Change::Shift { from, to, count })
}

/// For rules that sort their numbers after each move.
fn in_any_order(before: &[u64], after: &[u64]) -> Option<Change> {
    let (mut left, mut gone) = (after.to_vec(), Vec::new());
    for (index, number) in before.iter().enumerate() {
        match left.iter().position(|other| other == number) {
            Some(place) => _ = left.remove(place),
            None => gone.push(index),
        }
    }
    let is_sorted = after.is_sorted() || after.iter().rev().is_sorted();
    gone.into_iter()
        .exactly_one()
        .ok()
        .filter(|_| is_sorted)
        .map(|index| Change::Replace(index, left))
}
