//! A set of takes as it is typed, and how far a table for it may go.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use gametheory::fibonacci;
use itertools::Itertools;

const MOST_TAKES: usize = 10_000;
/// Bounds a table's memory.
const LARGEST_HEAP: u64 = 10_000_000;
/// Bounds a table's time: heaps times takes.
const MOST_STEPS: u64 = 1_000_000_000;

#[derive(Clone)]
pub struct Takes {
    /// Ascending. An endless set is cut off at its largest heap.
    pub list: Vec<u64>,
    pub is_endless: bool,
}

impl Takes {
    /// The last heap that a table may cover.
    pub fn largest_heap(&self) -> u64 {
        largest_heap(self.list.len())
    }

    fn endless(takes: impl Iterator<Item = u64>) -> Self {
        let in_reach = takes.zip(1..).take_while(|&(take, count)| take <= largest_heap(count));
        Self { list: in_reach.map(|(take, _)| take).collect(), is_endless: true }
    }

    fn finite(text: &str) -> Result<Self, String> {
        let mut set = BTreeSet::new();
        for part in text.split(',') {
            if part.trim().is_empty() {
                return Err("a comma has no take beside it: write `1,3,4`, with no spaces".into());
            }
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (Ok(first), Ok(last)) = (first.trim().parse::<u64>(), last.trim().parse()) else {
                return Err(format!(
                    "expected numbers below 2^64 and ranges, such as `2-5,9`, or `fibonacci`, \
                     `squares` or `powers-of-2`; found `{}`",
                    part.escape_debug()
                ));
            };
            if first == 0 {
                return Err("a take of 0 is no move: the game would never end".into());
            }
            if first > last {
                return Err(format!("the range `{first}-{last}` is empty: write `{last}-{first}`"));
            }
            set.extend((first..=last).take(MOST_TAKES + 1));
            if set.len() > MOST_TAKES {
                return Err(format!("a set may have at most {MOST_TAKES} takes"));
            }
        }
        Ok(Self { list: set.into_iter().collect(), is_endless: false })
    }
}

fn largest_heap(takes: usize) -> u64 {
    LARGEST_HEAP.min(MOST_STEPS / takes as u64)
}

impl FromStr for Takes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "" => Err("the set of takes is empty".into()),
            "fibonacci" => Ok(Self::endless(fibonacci::numbers())),
            "squares" => Ok(Self::endless((1..).map(|root| root * root))),
            "powers-of-2" => Ok(Self::endless((0..).map(|power| 1 << power))),
            _ => Self::finite(text),
        }
    }
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let first = self.list.iter().take(8).join(", ");
        match self.list[..] {
            _ if self.is_endless => write!(f, "{first}, ..."),
            [.., last] if self.list.len() > 9 => {
                write!(f, "{first}, ..., {last} ({} in all)", self.list.len())
            }
            _ => write!(f, "{}", self.list.iter().join(", ")),
        }
    }
}
