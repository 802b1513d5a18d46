//! `table`: show who wins the small positions.

mod svg;
mod text;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use referee::Game;

use crate::games::setup;
use crate::terminal::{self, wrong_call};
use crate::workspace;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu2147
    name: String,
    /// How far to go: the largest heap, side or target, or the number of months
    #[arg(long, value_name = "N")]
    size: Option<u64>,
    /// The largest take or raise, in the Bash games [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1000))]
    max_take: Option<u64>,
    /// Draw the table in this file instead; only an earlier picture is ever overwritten
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let problem = workspace::refereed(&args.name)?;
    let (usual, sizes) = setup::table_sizes(problem.game);
    let (name, size) = (problem.name, args.size.unwrap_or(usual));
    if !sizes.contains(&size) {
        let (least, most) = sizes.into_inner();
        return Err(wrong_call(format!("--size for {name} is from {least} to {most}, not {size}")));
    }
    if args.max_take.is_some() && !matches!(problem.game, Game::Bash | Game::Race) {
        return Err(wrong_call(format!("--max-take is for the Bash games, and {name} is not one")));
    }
    let picture = setup::table(problem, size, args.max_take.unwrap_or(3));
    match args.svg {
        Some(path) => {
            svg::save(&picture, &path)?;
            terminal::note(format_args!("wrote {}", path.display()));
        }
        None => terminal::print(text::render(&picture))?,
    }
    Ok(ExitCode::SUCCESS)
}
