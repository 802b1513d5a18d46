//! The view of any game, from its rules alone. The search gives its values, and the layout its looks.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use layout::text::{counted, span};
use referee::{Aim, Position, Prospect, Step, shortened};

use crate::board::{Board, Change, Frame, Framer};
use crate::reason::Reason;
use crate::text::{listed, points, prospect};
use crate::typed::{NotAMove, Typed};
use crate::view::{Move, Moves, View};

/// The most moves that are listed under a position.
const MOST_LISTED: usize = 24;

/// What stays the same throughout a game.
pub struct Game {
    pub aim: Aim,
    pub framer: Option<Framer>,
    /// The rules in words, if anyone wrote them.
    pub summary: Option<&'static str>,
}

pub struct Searched {
    game: Rc<Game>,
    solved: Rc<dyn Position>,
    board: Option<Board>,
}

impl Searched {
    pub fn new(game: Rc<Game>, solved: Rc<dyn Position>) -> Self {
        let board = game.framer.as_ref().and_then(|framer| framer.board(&solved.printed()));
        Self { game, solved, board }
    }

    fn after(&self, step: usize) -> Self {
        Self::new(Rc::clone(&self.game), self.next(step))
    }

    fn next(&self, step: usize) -> Rc<dyn Position> {
        self.solved.after(self.solved.steps()[step].index)
    }

    fn own_name(&self, step: usize) -> Option<String> {
        self.solved.own_name(self.solved.steps()[step].index)
    }

    fn steps(&self) -> std::ops::Range<usize> {
        0..self.solved.steps().len()
    }

    fn has_own_names(&self) -> bool {
        self.steps().take(1).any(|step| self.own_name(step).is_some())
    }

    /// Whether neither the summary nor the board says what the moves are.
    fn lists_moves(&self) -> bool {
        self.game.summary.is_none() || self.has_own_names()
    }

    /// By what it changes, if that can be told, and otherwise by its number.
    fn name(&self, step: usize) -> String {
        if let Some(name) = self.own_name(step) {
            return name;
        }
        let Step { part, parts_left, .. } = self.solved.steps()[step];
        let is_sum = self.solved.part_count() > 1;
        match self.board.as_ref().zip(self.after(step).board) {
            Some((board, next)) if is_sum => {
                board.name(&Change::Replace(part, next.numbers[part..][..parts_left].to_vec()))
            }
            Some((board, next)) => board.name(&board.change_to(&next)),
            None if parts_left == 0 && is_sum => format!("remove {}", self.solved.part_text(part)),
            None if is_sum || parts_left > 1 => {
                let next = self.next(step);
                let left = (part..part + parts_left).map(|it| next.part_text(it)).join(" and ");
                format!("turn {} into {left}", self.solved.part_text(part))
            }
            None => format!("choose {}", step + 1),
        }
    }

    fn choose(&self, step: usize) -> Move {
        Move {
            points: self.solved.steps()[step].points,
            ..Move::new(self.name(step), self.after(step))
        }
    }

    /// The steps that keep the prospect, the best first.
    fn right_steps(&self) -> Vec<usize> {
        let (steps, best) = (self.solved.steps(), self.prospect());
        let is_right = |step: &Step| match (gain(step), best, self.game.aim) {
            (
                Prospect::Scores(a, b),
                Prospect::Scores(c, d),
                Aim::Points { for_the_lead: true },
            ) => a - b == c - d,
            (gain, ..) => gain == best && best != Prospect::Loss,
        };
        // Of equal leads the one with the most points is best. A winner who did not hurry might go
        // round for ever.
        let rank = |&index: &usize| (gain(&steps[index]) != best, steps[index].leaves.length);
        steps.iter().positions(is_right).sorted_by_key(rank).collect()
    }

    /// The move that makes this change. Rules may sort their heaps, and drop the empty ones.
    fn making(&self, board: &Board, change: &Change) -> Result<usize> {
        let wanted = board.after(change).numbers;
        let tidied =
            |numbers: &[u64]| numbers.iter().copied().filter(|&n| n > 0).sorted().collect_vec();
        let find = |fits: &dyn Fn(&[u64]) -> bool| {
            self.steps()
                .find(|&step| self.after(step).board.is_some_and(|next| fits(&next.numbers)))
        };
        let has_order = matches!(board.frame, Frame::Named(_) | Frame::Tree(_));
        let found = find(&|numbers| numbers == wanted);
        let found =
            found.or_else(|| find(&|numbers| !has_order && tidied(numbers) == tidied(&wanted)));
        found.context("The rules do not allow that move.")
    }

    fn numbered(&self, typed: &Typed) -> Result<usize> {
        let (number, count) = (typed.number("choose|move? #")?, self.steps().len() as u64);
        ensure!(
            (1..=count).contains(&number),
            "There is no move {number}, only {}.",
            span(1, count)
        );
        Ok(number as usize - 1)
    }

    fn by_grundy_values(&self, value: u64) -> Reason {
        if self.solved.part_count() > 1 {
            let named = (0..self.solved.part_count()).map(|index| {
                let name = self.board.as_ref().map(|board| board.part(index));
                let value = self.solved.part(index).worth().grundy;
                (name.unwrap_or_else(|| self.solved.part_text(index)), value.unwrap_or(0))
            });
            let rule = "A move changes just one part, so each has a Grundy value of its own: the \
                        mex of the values one move away from it.";
            return Reason::of_sum(rule, &named.collect_vec());
        }
        let values = self.solved.steps().iter().filter_map(|step| step.leaves.grundy);
        let values = values.sorted().dedup().collect_vec();
        let shown = match values[..] {
            [a, b, c, .., last] if values.len() > 12 => format!("{a}, {b}, {c}, ..., {last}"),
            _ => values.iter().join(", "),
        };
        let rule = "Its Grundy value is the mex of the values one move away, and only 0 loses.";
        Reason::new(format!("{rule}\n\n  mex {{{shown}}} = {value}"), "")
    }
}

/// What a move gives the player who makes it.
fn gain(step: &Step) -> Prospect {
    match step.leaves.prospect.reversed() {
        Prospect::Scores(ours, theirs) => Prospect::Scores(ours + step.points.unwrap_or(0), theirs),
        prospect => prospect,
    }
}

/// What the players want, and the rule that settles a position if Grundy values do not.
fn aim_and_rule(aim: Aim) -> (&'static str, &'static str) {
    const BY_SCORES: &str = "After a move the opponent is the one to move, so the two scores change \
        places. A move is worth its own points, and all that the waiting player gets from the position \
        that it leaves.";
    const BY_TURNS: &str =
        "A player wins if one of their own moves leaves the other player a loss.";
    match aim {
        Aim::Win(convention) if convention.is_misere => (
            "Whoever makes the last move loses: a player who is left with none claims the win.",
            BY_TURNS,
        ),
        Aim::Win(_) => ("Whoever cannot move loses.", BY_TURNS),
        Aim::WinOrDraw => (
            "Whoever cannot move loses. Play that never ends is a draw.",
            "A position wins if some move leaves the opponent a loss, and loses if every move leaves \
             the opponent a win. Work backward from the end of the game: whatever is never settled in \
             that way is a draw.",
        ),
        Aim::Points { for_the_lead: true } => {
            ("A move gives points, and each player wants the largest lead.", BY_SCORES)
        }
        Aim::Points { .. } => ("A move gives points, and each player wants the most.", BY_SCORES),
    }
}

impl View for Searched {
    fn summary(&self) -> String {
        let listing = " Each move is shown with the position that it leaves.";
        let summary = self.game.summary.unwrap_or(aim_and_rule(self.game.aim).0);
        format!("{summary}{}", if self.lists_moves() { listing } else { "" })
    }

    fn words(&self) -> String {
        self.solved.own_words().unwrap_or_else(|| {
            let printed = self.solved.printed();
            let text = self.board.as_ref().map_or(printed.text, Board::to_string);
            shortened(format_args!("{text}")) + &printed.turn
        })
    }

    fn draw(&self) -> String {
        let board = self.board.as_ref().filter(|_| self.solved.own_words().is_none());
        let mut lines = vec![board.map_or_else(|| format!("  {}", self.words()), Board::draw)];
        let count = if self.lists_moves() || self.board.is_none() { self.steps().len() } else { 0 };
        let has_names = self.board.is_some() || self.has_own_names();
        let line = |step: usize| {
            let label = if has_names { self.name(step) } else { (step + 1).to_string() };
            let gain =
                self.solved.steps()[step].points.map(|gain| format!(", for {}", points(gain)));
            format!("  {label:>4} -> {}{}", self.after(step).words(), gain.unwrap_or_default())
        };
        lines.extend((count > 0 && has_names).then(String::new));
        lines.extend((0..count.min(MOST_LISTED)).map(line));
        if count > MOST_LISTED {
            lines.push(format!("     ...\n{}", line(count - 1)));
        }
        lines.join("\n")
    }

    fn reason(&self) -> Reason {
        let (worth, steps) = (self.solved.worth(), self.solved.steps());
        if let Some(value) = worth.grundy {
            return self.by_grundy_values(value);
        }
        let line = |step: usize| {
            format!(
                "{} -> {}: {}",
                self.name(step),
                self.after(step).words(),
                prospect(gain(&steps[step]))
            )
        };
        let lines = listed(self.steps().map(line), steps.len() as u64);
        let length = worth.length.map_or(String::new(), |length| {
            format!("With best play this game ends in {}. ", counted(length, "move"))
        });
        let each_move = format!("{length}What each move gives the player who makes it:\n{lines}");
        Reason::new(aim_and_rule(self.game.aim).1, each_move)
    }

    fn prospect(&self) -> Prospect {
        self.solved.worth().prospect
    }

    fn right_moves(&self) -> Moves<'_> {
        Box::new(self.right_steps().into_iter().map(|step| self.choose(step)))
    }

    fn right_count(&self) -> u64 {
        self.right_steps().len() as u64
    }

    fn has_a_wrong_move(&self) -> bool {
        self.right_steps().len() < self.steps().len()
    }

    /// A large Grundy value has many moves below it.
    fn stalling_move(&self) -> Option<Move> {
        let room = self.solved.steps().iter().map(|step| step.leaves.grundy.or(step.leaves.length));
        Some(self.choose(room.position_max()?))
    }

    fn prompt(&self) -> String {
        match self.board.as_ref().map(|board| &board.frame) {
            _ if self.has_own_names() => "or hint".to_owned(),
            Some(Frame::Tokens(_)) => "from node, to node".to_owned(),
            Some(Frame::Tree(_)) => "the edge to cut".to_owned(),
            Some(_) => "or hint".to_owned(),
            None => format!("choose {}", span(1, self.steps().len())),
        }
    }

    fn read_move(&self, typed: &Typed) -> Result<Move> {
        let names_a_position = typed.line.to_lowercase().starts_with("leave ");
        let is_named = |&step: &usize| {
            if !names_a_position || self.board.is_some() {
                return typed.is_name(&self.name(step));
            }
            let next = self.next(step);
            let words = next.own_words().unwrap_or_else(|| next.printed().text);
            typed.is_name(&format!("leave {words}")) || typed.is_name(&self.name(step))
        };
        let ends_so = |&step: &usize| self.own_name(step).is_some_and(|it| typed.ends_name(&it));
        let shortly = || self.steps().filter(ends_so).exactly_one().ok();
        let step = match (self.steps().find(is_named).or_else(shortly), &self.board) {
            (Some(step), _) => step,
            _ if typed.is("choose #") => self.numbered(typed)?,
            (None, Some(board)) => board.read(typed, |change| self.making(board, &change))?,
            _ if names_a_position => {
                bail!("No move leaves that position.")
            }
            _ if self.has_own_names() => bail!(NotAMove),
            _ => self.numbered(typed)?,
        };
        Ok(self.choose(step))
    }
}
