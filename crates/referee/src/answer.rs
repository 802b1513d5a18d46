//! What a statement prints.

use gametheory::search::Outcome;

use crate::worth::{Aim, Prospect, Solution, Worth};

/// What is printed for a case. `V` is the case as the rules get it, and `P` a position.
#[non_exhaustive]
pub enum Answer<V, P> {
    /// A line for each round: the first text if the first player wins, or else the second.
    Winner(&'static str, &'static str),
    /// Any lines for each round, from the case and the positions that the winning moves lead to.
    Moves(fn(&V, &[P]) -> Vec<String>),
    /// Any lines for the whole case, from whether the first player wins each round.
    Results(fn(&[bool]) -> Vec<String>),
    /// For a game [`with_draws`](crate::Statement::with_draws). A line for each round: the first text
    /// if the player who starts wins, the second if the other does, and the third for a draw.
    WinnerOrDraw(&'static str, &'static str, &'static str),
    /// For a game with draws. Any lines for the whole case, from how each round ends for its starter.
    Outcomes(fn(&[Outcome]) -> Vec<String>),
    /// For a [`scored`](crate::Statement::scored) game: the text for the first player's score and the
    /// second's.
    Scores(fn(i64, i64) -> String),
}

impl<V, P> Answer<V, P> {
    /// Why it cannot go with rules that have this aim, if it cannot.
    pub(crate) fn objection(&self, aim: Aim) -> Option<&'static str> {
        Some(match (aim, self) {
            (Aim::Win(_), Self::Winner(..) | Self::Moves(_) | Self::Results(_))
            | (Aim::WinOrDraw, Self::WinnerOrDraw(..) | Self::Outcomes(_))
            | (Aim::Points { .. }, Self::Scores(_)) => return None,
            (Aim::Win(_), _) => {
                "with `rules`, `sum` or `rounds`, the statement's answer must be `Winner`, `Moves` or `Results`"
            }
            (Aim::WinOrDraw, _) => {
                "with `with_draws`, the statement's answer must be `WinnerOrDraw` or `Outcomes`"
            }
            (Aim::Points { .. }, _) => "with `scored`, the statement's answer must be `Scores`",
        })
    }

    /// Those for a win, a loss and perhaps a draw, if the answer is just how the game ends.
    pub(crate) fn words(&self) -> Vec<&'static str> {
        match *self {
            Self::Winner(first, second) => vec![first, second],
            Self::WinnerOrDraw(first, second, draw) => vec![first, second, draw],
            _ => Vec::new(),
        }
    }

    /// `winning` gives the positions that the winning moves of a round lead to.
    pub(crate) fn lines(
        &self,
        rounds: &[Worth],
        case: &dyn Fn() -> V,
        winning: &dyn Fn(usize) -> Vec<P>,
    ) -> Vec<String> {
        match *self {
            Self::Winner(..) | Self::WinnerOrDraw(..) => in_words(rounds, &self.words()),
            Self::Results(lines) => lines(&wins(rounds)),
            Self::Outcomes(lines) => lines(&outcomes(rounds)),
            Self::Moves(lines_of_round) => {
                let (case, mut lines) = (case(), Vec::new());
                for round in 0..rounds.len() {
                    lines.append(&mut lines_of_round(&case, &winning(round)));
                }
                lines
            }
            Self::Scores(text) => match rounds[0].prospect {
                Prospect::Scores(ours, theirs) => Solution::of_text(&text(ours, theirs)).lines,
                _ => unreachable!("this answer goes only with a game for points"),
            },
        }
    }
}

// The methods above are compiled for each problem, and these three only once.

fn outcomes(rounds: &[Worth]) -> Vec<Outcome> {
    let outcome = |worth: &Worth| match worth.prospect {
        Prospect::Win => Outcome::Win,
        Prospect::Loss => Outcome::Loss,
        _ => Outcome::Draw,
    };
    rounds.iter().map(outcome).collect()
}

fn wins(rounds: &[Worth]) -> Vec<bool> {
    rounds.iter().map(|worth| worth.prospect == Prospect::Win).collect()
}

fn in_words(rounds: &[Worth], words: &[&str]) -> Vec<String> {
    outcomes(rounds).into_iter().map(|outcome| words[outcome as usize].to_owned()).collect()
}
