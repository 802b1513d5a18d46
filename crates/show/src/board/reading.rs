//! From a line that the player typed to the changes that it may mean.

use anyhow::{Context, Result, bail, ensure};
use layout::text::span;

use super::change::Change;
use super::frame::{Board, Frame};
use crate::typed::{NotAMove, Typed};

impl Board {
    /// The first meaning of the line that `allow` accepts. If none is, the error is the first one's.
    pub fn read<T>(&self, typed: &Typed, allow: impl Fn(Change) -> Result<T>) -> Result<T> {
        let mut first_error = None;
        for meaning in self.meanings(typed)? {
            match meaning.and_then(&allow) {
                Ok(allowed) => return Ok(allowed),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.unwrap_or_else(|| NotAMove.into()))
    }

    fn meanings(&self, typed: &Typed) -> Result<Vec<Result<Change>>> {
        let numbers = typed.numbers()?;
        let meaning = match (&self.frame, &numbers[..]) {
            _ if typed.is("leave #*") => Ok(Change::Leave(numbers)),
            (Frame::Tree(parents), &[a, b]) if typed.is("cut? edge? # -? #") => {
                self.cut(parents, a, b)
            }
            (Frame::Tokens(_), &[from, to])
                if typed.is("slide|move? a? token? from? node? # to|-|->? node? #") =>
            {
                let index = self.numbers.iter().position(|&node| node == from);
                let index = index.with_context(|| format!("There is no token on node {from}."))?;
                Ok(Change::Replace(index, vec![to]))
            }
            (Frame::Cells, &[piece, cell])
                if typed.is("# #") || typed.is("move? piece # to? cell? #") =>
            {
                self.slide(piece, cell)
            }
            (Frame::Named(_) | Frame::Heaps(_) | Frame::Stones(_), &[count])
                if self.numbers.len() == 1 && typed.is("take? #") =>
            {
                self.take(1, count)
            }
            (Frame::Named(names), _) if typed.is("#*") && numbers.len() == names.len() => {
                Ok(Change::Leave(numbers))
            }
            (Frame::Heaps(_), _) => return Ok(self.meanings_on_heaps(typed, &numbers)),
            _ => bail!(NotAMove),
        };
        Ok(vec![meaning])
    }

    /// Bare numbers fit several kinds of move, and the game decides between them.
    fn meanings_on_heaps(&self, typed: &Typed, numbers: &[u64]) -> Vec<Result<Change>> {
        let down = |heap: u64, count| self.shift(heap, heap.saturating_sub(1), count);
        // A heap goes by its size, or else by its number.
        let split = |heap, a: u64, b| match a.checked_add(b) == Some(heap) {
            true => self.split_any(a, b),
            false => self.split(heap, a, b),
        };
        match *numbers {
            [count]
                if typed.is("take? # from? both|each heap|heaps?") || typed.is("both take? #") =>
            {
                vec![self.take_from_both(count)]
            }
            [a, b] if typed.is("# #") => vec![self.take(a, b), down(a, b), self.split_any(a, b)],
            [heap, count] if typed.is("heap? # :? take? #") => vec![self.take(heap, count)],
            [count, heap] if typed.is("take? # from heap? #") => vec![self.take(heap, count)],
            [count, heap] if typed.is("move # from heap|stair? #") => vec![down(heap, count)],
            [a, b] if typed.is("split into? # and? #") || typed.is("split? # + #") => {
                vec![self.split_any(a, b)]
            }
            [a, b, c] if typed.is("# # #") => vec![self.shift(b, c, a), split(a, b, c)],
            [heap, a, b] if typed.is("split heap # into? # and? #") => vec![self.split(heap, a, b)],
            [heap, a, b] if typed.is("split # into? # and? #") => vec![split(heap, a, b)],
            [count, from, to] if typed.is("move? # from heap|stair? # to heap|stair? #") => {
                vec![self.shift(from, to, count)]
            }
            _ => Vec::new(),
        }
    }

    fn index(&self, number: u64) -> Result<usize> {
        let (count, noun) = (self.numbers.len() as u64, self.frame.noun());
        ensure!(
            (1..=count).contains(&number),
            "There is no {noun} {number}, only {}.",
            span(1, count)
        );
        Ok(number as usize - 1)
    }

    /// The index of a heap that has at least `count`.
    fn holding(&self, heap: u64, count: u64) -> Result<usize> {
        let index = self.index(heap)?;
        ensure!(count > 0, "A move needs at least 1.");
        let size = self.numbers[index];
        let place = if self.numbers.len() == 1 { "the heap".into() } else { self.place(index) };
        ensure!(count <= size, "You cannot take {count}, since {place} has {size}.");
        Ok(index)
    }

    fn take(&self, heap: u64, count: u64) -> Result<Change> {
        Ok(self.taking(self.holding(heap, count)?, count))
    }

    fn take_from_both(&self, count: u64) -> Result<Change> {
        ensure!(self.numbers.len() == 2, NotAMove);
        self.holding(1, count)?;
        self.holding(2, count)?;
        Ok(Change::TakeFromBoth(count))
    }

    fn shift(&self, from: u64, to: u64, count: u64) -> Result<Change> {
        Ok(Change::Shift { from: self.holding(from, count)?, to: self.index(to)?, count })
    }

    fn split(&self, heap: u64, a: u64, b: u64) -> Result<Change> {
        let index = self.index(heap)?;
        let size = self.numbers[index];
        ensure!(a.checked_add(b) == Some(size), "{a} and {b} do not add up to {size}.");
        ensure!(a > 0 && b > 0, "Neither part may be empty.");
        Ok(Change::Replace(index, vec![a.min(b), a.max(b)]))
    }

    /// Splits the first heap that is as large as both parts together.
    fn split_any(&self, a: u64, b: u64) -> Result<Change> {
        let index = self.numbers.iter().position(|&size| Some(size) == a.checked_add(b));
        let index =
            index.with_context(|| format!("No heap is as large as {a} and {b} together."))?;
        self.split(index as u64 + 1, a, b)
    }

    fn slide(&self, piece: u64, cell: u64) -> Result<Change> {
        let index = self.index(piece)?;
        let from = self.numbers[index];
        ensure!(cell < from, "Piece {piece} is on cell {from}, and can only go to a lower one.");
        Ok(Change::Replace(index, vec![cell]))
    }

    fn cut(&self, parents: &[usize], a: u64, b: u64) -> Result<Change> {
        for (parent, node) in [(a, b), (b, a)] {
            let is_left = self.numbers.binary_search(&node).is_ok();
            if is_left && parents[node as usize] as u64 == parent {
                return Ok(Change::Cut(node));
            }
        }
        bail!("The tree has no edge {a}-{b}.")
    }
}
