//! Shows a long text one screenful at a time. It stays in the terminal's history.
//!
//! Each function says whether the reader wants to read on.

use anyhow::Result;
use console::{Term, style};
use itertools::Itertools;
use runner::terminal::print;

use crate::learner::is_at_a_terminal;
use crate::watch::{ENTER, ESCAPE, read_key};

/// A screen holds the prompt, and the last line of the page before.
const SPARE_ROWS: usize = 2;
const FEWEST_ROWS: usize = 5;

pub fn show(text: &str) -> Result<bool> {
    let size = Term::stdout().size_checked().filter(|_| is_at_a_terminal());
    let rows = size.map_or(usize::MAX, |size| size.0.into());
    let lines = text.split_inclusive('\n').collect_vec();
    for (number, page) in lines.chunks(rows.max(FEWEST_ROWS) - SPARE_ROWS).enumerate() {
        if number > 0 && !pause()? {
            return Ok(false);
        }
        print(page.concat())?;
    }
    Ok(true)
}

pub fn pause() -> Result<bool> {
    print(style("Press space to read on, Esc to stop reading, or q to quit.").reverse())?;
    let key = read_key();
    Term::stdout().clear_line()?;
    Ok(key? != ESCAPE)
}

/// Only a bare Enter reads on, so that neither one space too many nor a typed guess reveals the answer.
pub fn pause_before_the_answer() -> Result<bool> {
    let question = "The answer comes next. Press Esc to try first, Enter to read it, or q to quit.";
    print(format!("\n{}\n\n", style(question).bold()))?;
    let mut has_typed = false;
    loop {
        match read_key()? {
            ENTER | ESCAPE if has_typed => break,
            key @ (ENTER | ESCAPE) => return Ok(key == ENTER),
            key => has_typed |= key != ' ',
        }
    }
    print("The answer stays hidden. Put your guess into a program, and have that checked.\n")?;
    Ok(false)
}
