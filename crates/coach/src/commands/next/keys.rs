//! An exercise on a terminal: each save is checked, and each key is answered.

use anyhow::{Result, bail};
use console::style;
use runner::terminal::{Quit, folded, print};

use super::exercise::Exercise;
use super::plan::Plan;
use crate::route::Step;
use crate::watch::{Event, Watch};

const KEYS: &str = "Keys: h hint, t table, g play a game, l lesson, n next lesson, q quit";

/// Gives the problem that the learner goes on to, if there is one.
pub fn work_on<'a>(exercise: &mut Exercise, plan: &Plan<'a>) -> Result<Option<Step<'a>>> {
    // The file comes after the lesson, so whoever quits while reading gets the lesson again.
    if exercise.is_new() {
        exercise.show_lesson()?;
    }
    let is_new = exercise.create()?;
    let mut watch = Watch::new(std::slice::from_ref(&exercise.file))?;
    say(&format!("\n{}\nIt is checked each time you save it.", style(exercise.task()).bold()))?;
    let mut done = if is_new { Ok(()) } else { check(exercise) };
    loop {
        // The learner can mend whatever went wrong, so no other error ends the loop.
        match done {
            Err(error) if error.is::<Quit>() => return Err(error),
            Err(error) => say(&format!("error: {error:#}"))?,
            Ok(()) => {}
        }
        let skip = plan.skip_from(exercise.step);
        if let Some(step) = skip {
            say(&format!("The game stays the same until {step}. Press s to skip to that."))?;
        }
        say(&style(KEYS).dim().to_string())?;
        done = loop {
            match watch.wait() {
                Event::Saved if !exercise.has_passed_as_it_is() => break check(exercise),
                Event::Key('h') => break exercise.show_hint(),
                Event::Key('t') => break exercise.run("table", None),
                Event::Key('g') => break exercise.run("play", exercise.failing.as_ref()),
                Event::Key('l') => break exercise.show_lesson().and_then(|()| print("\n")),
                Event::Key('n') => return Ok(plan.after(exercise.step)),
                Event::Key('s') if skip.is_some() => return Ok(skip),
                Event::Key('q') => bail!(Quit),
                _ => {}
            }
        };
    }
}

fn check(exercise: &mut Exercise) -> Result<()> {
    say("\nChecking...")?;
    let outcome = exercise.check()?;
    let advice = match exercise.step {
        _ if !outcome.passed => "",
        Step::Lesson(..) => "Press l to read the proof, or n to go on.\n",
        Step::Practice(_) => "Press n to go on.\n",
    };
    print(folded(&(outcome.report + advice)))
}

pub fn say(text: &str) -> Result<()> {
    print(folded(text) + "\n")
}
