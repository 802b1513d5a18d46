//! `solve`: the Grundy values, the period and the winning moves of any subtraction game.

use std::process::ExitCode;

use anyhow::Result;
use course::subtraction::{Takes, Values};
use gametheory::{nim, subtraction};
use itertools::Itertools;
use runner::terminal::{self, wrong_call};

const SHOWN_VALUES: u64 = 24;
const SHOWN_LOSING_HEAPS: usize = 12;
const SHOWN_MOVES: usize = 10;
/// Losing heaps are looked for this far.
const FIRST_HEAPS: u64 = 100_000;

#[derive(clap::Args)]
#[command(
    after_help = "A set has at most 10,000 takes. A table covers heaps up to 10^7, or 10^9\n\
    divided by the number of takes if that is less. A proved period carries it\n\
    to 2^64 - 1."
)]
pub struct Args {
    /// Such as 1,3,4 or 2-5,9, or fibonacci, squares or powers-of-2
    #[arg(long = "take", value_name = "SET", allow_negative_numbers = true)]
    takes: Takes,
    /// Heaps that are played side by side
    #[arg(value_name = "HEAP", allow_negative_numbers = true, value_parser = parse_heap)]
    heaps: Vec<u64>,
}

fn parse_heap(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

pub fn run(Args { takes, heaps }: Args) -> Result<ExitCode> {
    let (limit, largest) = (takes.largest_heap(), heaps.iter().copied().max().unwrap_or(0));
    let values = Values::up_to(largest.max(FIRST_HEAPS), &takes);
    let period = match &values {
        Some(Values::Periodic(game)) => {
            format!("period {}, preperiod {}", game.period(), game.preperiod())
        }
        _ if takes.is_endless => {
            format!("no period is claimed for an endless set; the largest heap is {limit}")
        }
        _ => format!("no period was found within the limit; the largest heap is {limit}"),
    };
    let Some(values) = values else {
        return Err(wrong_call(format!("heap {largest} is too large: {period}")));
    };
    terminal::conclude(report(&takes, &period, &heaps, |heap| values.grundy(heap)), true)
}

fn report(takes: &Takes, period: &str, heaps: &[u64], grundy: impl Fn(u64) -> u64) -> String {
    let losing = (0..=FIRST_HEAPS).filter(|&heap| grundy(heap) == 0).take(SHOWN_LOSING_HEAPS);
    let mut lines = vec![
        format!("takes  {takes}"),
        format!("heap  {:3}", (0..SHOWN_VALUES).format("")),
        format!("Grundy{:3}", (0..SHOWN_VALUES).map(&grundy).format("")),
        format!("losing heaps: {}, ...", losing.format(", ")),
        period.to_owned(),
    ];
    if !heaps.is_empty() {
        lines.push(String::new());
        lines.extend(sum(&takes.list, heaps, grundy));
    }
    lines.join("\n") + "\n"
}

/// Who wins the heaps together, and how.
fn sum(takes: &[u64], heaps: &[u64], grundy: impl Fn(u64) -> u64) -> Vec<String> {
    let values = heaps.iter().map(|&heap| grundy(heap)).collect_vec();
    let working = match values[..] {
        [value] => format!("Grundy value {value}"),
        _ => format!("Grundy values {} = {}", values.iter().format(" xor "), nim::grundy(&values)),
    };
    let winner = if nim::first_wins(&values) { "first" } else { "second" };
    let mut lines = vec![format!("{working}: the {winner} player wins")];
    let moves = subtraction::winning_moves(takes, heaps, grundy);
    for &(index, take) in moves.iter().take(SHOWN_MOVES) {
        let (place, heap) = (index + 1, heaps[index]);
        lines.push(format!("  take {take} from heap {place}: {heap} -> {}", heap - take));
    }
    if moves.len() > SHOWN_MOVES {
        lines.push(format!("  ... {} winning moves in all", moves.len()));
    }
    lines
}
