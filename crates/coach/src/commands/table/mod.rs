//! `table`: show who wins the small positions.

mod searched;
mod svg;
mod text;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use referee::Referee;
use runner::terminal::{self, wrong_call};

use crate::games::family::Family;
use crate::games::{Draw, Presentation};

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu2147
    pub name: String,
    /// A case with `_` for one or two numbers to vary: `_ 3 5`
    numbers: Vec<String>,
    /// The largest number, or how many months or listed cases
    #[arg(long, value_name = "N")]
    size: Option<u64>,
    /// The largest take or raise, in the Bash games [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1000))]
    max_take: Option<u64>,
    /// Show Grundy values, where the lesson does not need them
    #[arg(long)]
    grundy: bool,
    /// Draw the table in this file instead
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(referee: &'static Referee, args: &Args) -> Result<ExitCode> {
    let table =
        Presentation::of(referee).filter(|_| args.numbers.is_empty()).map(|each| &each.table);
    let has_max_take = table.is_some_and(|table| matches!(table.draw, Draw::BySizeAndTake(_)));
    if args.max_take.is_some() && !has_max_take {
        let name = referee.name;
        return Err(wrong_call(format!("--max-take is for the Bash games, and {name} is not one")));
    }
    let picture = match table {
        None => searched::table(referee, Family::read(referee, &args.numbers)?, args.size)?,
        Some(table) => {
            let size = chosen_size(referee, args.size, table.usual_size, table.sizes.clone())?;
            let picture = match table.draw {
                Draw::BySize(draw) => draw(size),
                Draw::BySizeAndTake(draw) => draw(size, args.max_take.unwrap_or(3)),
            };
            if args.grundy || table.shows_values { picture } else { picture.without_values() }
        }
    };
    match &args.svg {
        Some(path) => {
            svg::save(&picture, path)?;
            terminal::note(format_args!("wrote {}", path.display()));
        }
        None => terminal::print(text::render(&picture))?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The size that was `given`, if it is one of `sizes`, or the `usual` one if none was.
fn chosen_size(
    referee: &Referee,
    given: Option<u64>,
    usual: u64,
    sizes: RangeInclusive<u64>,
) -> Result<u64> {
    let (name, size) = (referee.name, given.unwrap_or(usual));
    if !sizes.contains(&size) {
        let (least, most) = sizes.into_inner();
        return Err(wrong_call(format!("--size for {name} is from {least} to {most}, not {size}")));
    }
    Ok(size)
}
