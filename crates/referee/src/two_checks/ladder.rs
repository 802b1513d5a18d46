//! Ever larger cases, as far as their moves can be listed.

use std::iter;
use std::rc::Rc;
use std::time::Duration;

use cpu_time::ThreadTime;
use fastrand::Rng;
use itertools::Itertools;
use layout::{Case, Extent, Limits, making};

use crate::format::Format;
use crate::search::{Position, Search};
use crate::stop::{catching, on_case};

/// Cases stop growing where one has so many moves, or its moves take so long to list. The next might
/// fill the memory, and nothing can interrupt that.
const MOST_MOVES: usize = 2_500_000;
const LONGEST_LISTING: Duration = Duration::from_millis(60);
/// What a move leaves is printed and read back, and is paid for as if it were about as long as the case.
const MOST_PARTS_A_MOVE: usize = 100;
/// So many numbers of a case each get a direction in which they alone grow.
const FOCUSES: usize = 4;
/// The moves have stopped growing if so many of the largest cases have equally many.
const LEVEL_RUNGS: usize = 3;

/// Makes a case of about this size, or fails to. Each such function is a direction in which cases grow.
pub type Direction<'a> = Box<dyn Fn(u64, &mut Rng) -> Option<Case> + 'a>;

pub struct Ladder {
    /// From the smallest up.
    pub rungs: Vec<Rung>,
}

pub struct Rung {
    direction: u64,
    size: u64,
    pub case: Case,
    pub moves: usize,
}

impl Ladder {
    pub fn new(format: &Format, search: &Search, directions: &[Direction]) -> Self {
        let (limit, mut rungs) = (Limits::of(&format.layout).farthest(), Vec::new());
        for (direction, make) in (0..).zip(directions) {
            let (mut rng, mut size, mut counts) = (Rng::with_seed(direction), 4, Vec::new());
            loop {
                let mut made = iter::repeat_with(|| make(size, &mut rng)).take(20).flatten();
                let Some(case) = made.find(|case| format.allows(case)) else { break };
                let start = ThreadTime::now();
                let Some(moves) = listed(search, &case).map(|it| it.move_count()) else { break };
                counts.push(moves);
                let is_last = size >= limit || is_too_much(&counts, start);
                // Past a limit on the length, the cases no longer grow.
                let extent = format.layout.extent(&case);
                if is_last || extent.number.max(extent.length) >= size / 4 {
                    rungs.push(Rung { direction, size, case, moves });
                }
                if is_last {
                    break;
                }
                size = size.saturating_add(if size < 32 { size / 4 } else { size / 2 }).min(limit);
            }
        }
        rungs.sort_by_key(|rung| rung.size);
        Self { rungs: rungs.into_iter().unique_by(|rung| rung.case.clone()).collect() }
    }

    /// The largest size at which a count of moves stops growing in some direction, as it does where the
    /// rules have a constant.
    pub fn levels_off(&self, count: impl Fn(&Rung) -> usize) -> Option<u64> {
        let directions = self.rungs.iter().into_group_map_by(|rung| rung.direction);
        let level_from = |rungs: Vec<&Rung>| {
            let mut counts = Vec::new();
            for rung in &rungs {
                let start = ThreadTime::now();
                counts.push(count(rung));
                if is_too_much(&counts, start) {
                    break;
                }
            }
            let most = counts.iter().max()?;
            let first = counts.iter().position(|count| count == most)?;
            counts.ends_with(&[*most; LEVEL_RUNGS]).then_some(rungs[first].size)
        };
        directions.into_values().filter_map(level_from).max()
    }
}

/// Whether cases must stop growing, after these counts of moves. The last were listed since `start`.
fn is_too_much(counts: &[usize], start: ThreadTime) -> bool {
    let (&moves, earlier) = counts.split_last().expect("a case was listed");
    // Where each item doubles the moves, the next case multiplies them by more than this one did.
    let growth = earlier.iter().max().and_then(|&most| moves.checked_div(most)).unwrap_or(1).max(1);
    moves.saturating_mul(growth.saturating_pow(2)) > MOST_MOVES || start.elapsed() > LONGEST_LISTING
}

impl Rung {
    /// How many moves there are after the middle one.
    pub fn moves_after_one(&self, search: &Search) -> usize {
        let Some(opening) = listed(search, &self.case).filter(|it| it.move_count() > 0) else {
            return 0;
        };
        catching(|| opening.after((opening.move_count() - 1) / 2).move_count())
            .unwrap_or(usize::MAX)
    }
}

/// The case's opening, with its moves listed. `None` if the rules cannot list them.
pub fn listed(search: &Search, case: &Case) -> Option<Rc<dyn Position>> {
    let opening = search.only_opening(case)?;
    let most_parts =
        catching(|| on_case(&search.layout, case, || opening.most_parts_left())).ok()?;
    (most_parts <= MOST_PARTS_A_MOVE).then_some(opening)
}

/// All numbers growing at once, each growing alone, and lists that grow long.
pub fn directions(format: &Format) -> Vec<Direction<'_>> {
    let layout = &*format.layout;
    let lengths = if layout.has_lists() { 1..=4 } else { 1..=1 };
    let numbers = making::orderly(layout, making::Pattern::Least, Extent::up_to(2))
        .map_or(0, |it| it.length());
    let focuses =
        (0..FOCUSES.min(numbers as usize)).filter(|_| numbers > 1).map(|focus| (2, Some(focus)));
    let mut directions: Vec<Direction> = Vec::new();
    for (length, focus) in lengths.map(|length| (length, None)).chain(focuses) {
        directions.push(Box::new(move |number, rng| {
            making::large(layout, Extent { length, number }, focus, rng)
        }));
    }
    if layout.has_lists() {
        directions.push(Box::new(move |length, rng| {
            making::large(layout, Extent { length, number: 3 }, None, rng)
        }));
    }
    directions
}
