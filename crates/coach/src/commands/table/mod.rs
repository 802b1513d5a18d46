//! `table`: show who wins the small positions.

mod svg;
mod text;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use runner::terminal;
use show::{Subject, TableRequest};

use crate::arguments::blame_the_call;
use crate::checking;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu2147
    pub name: String,
    /// A case with `_` for one or two numbers to vary: `_ 3 5`
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// The largest number, or how many months or listed cases
    #[arg(long, value_name = "N")]
    size: Option<u64>,
    /// The largest take or raise, in Bash games [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1000))]
    max_take: Option<u64>,
    /// Show Grundy values, where the lesson does not need them
    #[arg(long)]
    grundy: bool,
    /// Take the answers from this program
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Draw the table in this file instead
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(subject: &Subject, args: &Args) -> Result<ExitCode> {
    let Args { numbers, size, max_take, grundy, .. } = args;
    let request = TableRequest { numbers, size: *size, max_take: *max_take, with_values: *grundy };
    let picture = checking::with_brute_force(subject, args.against.as_deref(), |oracle| {
        show::table(subject, oracle, &request).map_err(blame_the_call)
    })?;
    match &args.svg {
        Some(path) => {
            svg::save(&picture, path)?;
            terminal::note(format_args!("wrote {}", path.display()));
        }
        None => terminal::print(text::render(&picture))?,
    }
    Ok(ExitCode::SUCCESS)
}
