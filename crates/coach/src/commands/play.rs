//! `play`: play against a perfect opponent, line by line.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use console::style;
use itertools::Itertools;
use referee::Referee;
use referee::view::text::excerpt;
use referee::view::{Session, Typed};
use runner::terminal::folded;
use runner::terminal::{self, print, wrong_call};
use runner::text::cleaned;

use crate::arguments::{self, blame_the_call};

/// The longest line that is read, in bytes.
const LONGEST_LINE: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu1846
    pub name: String,
    /// One case's numbers [default: a small case that you can win]
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// Let the opponent start
    #[arg(long)]
    second: bool,
}

pub fn run(referee: &Referee, args: &Args) -> Result<ExitCode> {
    if let Some((_, why)) = referee.refusal(&args.numbers) {
        return Err(wrong_call(why));
    }
    let case = if args.numbers.is_empty() {
        let case = referee.practice_case(!args.second, &mut fastrand::Rng::new());
        let case = case.map_err(blame_the_call)?;
        let flag = if args.second { " --second" } else { "" };
        let again = format!("play {} {}{flag}", referee.name(), case.iter().join(" "));
        print(format!(
            "You can win this one. To have it again:\n  {} {again}\n\n",
            terminal::coach()
        ))?;
        case
    } else {
        arguments::case(referee, &args.numbers)?
    };
    let mut openings = referee.openings(&case).map_err(blame_the_call)?;
    match openings.len() {
        0 => return Err(wrong_call("no game is played in this case")),
        1 => {}
        rounds => print(format!("This is the first of the case's {rounds} rounds.\n\n"))?,
    }
    let mut start = openings.swap_remove(0);
    if args.second {
        let Some(first) = start.best_move() else {
            say(&format!("I have no move from {start}. You win!"))?;
            return Ok(ExitCode::SUCCESS);
        };
        say(&format!("I start from {start}, and {}.\n\n", first.name))?;
        start = first.next;
    }
    let mut session = Session::new(start);
    say(&session.help())?;

    let mut waiting = VecDeque::new();
    while !session.position().is_over() {
        let prompt = format!("Your move ({}): ", session.position().prompt());
        match ask(&style(prompt).bold().to_string(), &mut waiting)? {
            Some(typed) if !typed.is("quit|q|exit") => say(&session.respond(&typed))?,
            _ => break,
        }
    }
    say(&session.verdict())?;
    Ok(ExitCode::SUCCESS)
}

/// Prints whole lines.
fn say(text: &str) -> Result<()> {
    print(folded(text.strip_suffix('\n').unwrap_or(text)) + "\n")
}

/// The next line that is not blank, or `None` at the end of the input.
///
/// A file with CR line ends comes in one read; the rest of it is kept in `waiting`.
fn ask(prompt: &str, waiting: &mut VecDeque<Typed>) -> Result<Option<Typed>> {
    let stdin = io::stdin();
    print(prompt)?;
    loop {
        if let Some(typed) = waiting.pop_front() {
            // A terminal shows what was typed. Through a pipe we do, so that the game can be read.
            if !(stdin.is_terminal() && io::stdout().is_terminal()) {
                print(excerpt(&typed.line) + "\n")?;
            }
            return Ok(Some(typed));
        }
        let mut bytes = Vec::new();
        let mut limited = stdin.lock().take(LONGEST_LINE as u64);
        if limited.read_until(b'\n', &mut bytes).context("cannot read stdin")? == 0 {
            print("\n")?;
            return Ok(None);
        }
        ensure!(!bytes.contains(&0), "stdin is UTF-16 or binary: save the moves as UTF-8");
        ensure!(bytes.len() < LONGEST_LINE, "stdin has a line of {LONGEST_LINE} bytes or more");
        let text = cleaned(String::from_utf8_lossy(&bytes));
        waiting.extend(text.lines().map(Typed::new).filter(|typed| !typed.line.is_empty()));
        if waiting.is_empty() && stdin.is_terminal() {
            print(prompt)?;
        }
    }
}
