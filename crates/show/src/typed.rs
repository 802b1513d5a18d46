//! A line that the player typed, whatever its case and spacing.

use std::fmt;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

/// Words that a pattern need not mention.
const FILLERS: [&str; 7] = ["the", "stone", "stones", "card", "cards", "ball", "balls"];

/// The error for a line that has the shape of no move, legal or not.
#[derive(Debug)]
pub struct NotAMove;

impl fmt::Display for NotAMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("That is not a move.")
    }
}

impl std::error::Error for NotAMove {}

pub struct Typed {
    pub line: String,
    /// Runs of letters, of digits and of other signs, without the brackets, commas and quotes that
    /// nobody wants to type.
    words: Vec<String>,
}

impl Typed {
    pub fn new(line: &str) -> Self {
        let line = line.split_whitespace().join(" ");
        let bare = line.to_lowercase().replace(['(', ')', '[', ']', ',', '"'], " ");
        let mut words = Vec::new();
        for piece in bare.split_whitespace() {
            let runs = piece.chars().chunk_by(|c| (c.is_alphabetic(), c.is_ascii_digit()));
            words.extend(runs.into_iter().map(|(_, run)| String::from_iter(run)));
        }
        Self { line, words }
    }

    /// Whether the line fits `pattern`. In that `#` is a number, `#*` is any count of numbers, `a|b`
    /// is either word, and `a?` may be left out.
    pub fn is(&self, pattern: &str) -> bool {
        let mut words = self.words.iter().filter(|it| !FILLERS.contains(&it.as_str())).peekable();
        for part in pattern.split(' ') {
            let fits = |word: &&String| match part {
                "#" | "#*" => is_number(word),
                _ => part.trim_end_matches('?').split('|').contains(word.as_str()),
            };
            if part == "#*" {
                while words.next_if(fits).is_some() {}
            } else if words.next_if(fits).is_none() && !part.ends_with('?') {
                return false;
            }
        }
        words.next().is_none()
    }

    /// All its numbers, whatever the words between them.
    pub fn numbers(&self) -> Result<Vec<u64>> {
        let numbers = self.words.iter().filter(|word| is_number(word)).map(|word| word.parse());
        numbers.try_collect().map_err(|_| anyhow!("No number here is above {}.", u64::MAX))
    }

    /// The number of a line that fits `pattern`, which has one `#`.
    pub fn number(&self, pattern: &str) -> Result<u64> {
        ensure!(self.is(pattern), NotAMove);
        Ok(self.numbers()?[0])
    }

    pub fn is_name(&self, name: &str) -> bool {
        Self::new(name).words == self.words
    }

    /// Whether the line is the last words of `name`, as `left` is of `take left`.
    pub fn ends_name(&self, name: &str) -> bool {
        let mut endings = name.match_indices(' ').map(|(space, _)| &name[space..]);
        !self.words.is_empty() && endings.any(|ending| self.is_name(ending))
    }
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

#[test]
fn a_sign_belongs_to_the_last_word_of_a_name() {
    let ends = |line, name| Typed::new(line).ends_name(name);
    assert!(ends("-2", "add -2") && ends("2", "add 2") && !ends("2", "add -2"));
}
