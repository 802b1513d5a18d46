//! `guess`: find the formula that the small cases follow, and perhaps write a program with it.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use guess::{Finding, Form};
use layout::Blanks;
use referee::{Oracle, cases};
use runner::terminal::{self, note, wrong_call};
use show::Subject;

use crate::arguments::blame_the_call;
use crate::checking::{self, Request, Source};
use crate::lookup;
use crate::program_file::{ProgramFile, to_write};
use crate::submission::search;

/// The formula has met thousands of small cases already, so `check` gets little time for more.
const SECONDS_OF_CHECK: u16 = 1;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu1846
    pub name: String,
    /// A case with `_` for one or two numbers, to vary only those
    #[arg(allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// Take the answers from this program
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Write a program with it, to a new .cpp, .py or .rs file
    #[arg(short, long, value_name = "FILE", conflicts_with = "numbers")]
    output: Option<PathBuf>,
}

pub fn run(subject: &Subject, args: &Args) -> Result<ExitCode> {
    let file = args.output.as_deref().map(ProgramFile::at).transpose()?;
    let is_of_rules = subject.is_own && args.against.is_none() && args.numbers.is_empty();
    let offer = || {
        let own = lookup::crate_of(subject).ok()?.filter(|_| is_of_rules)?;
        let command = search::command(&subject.referee, &own)?;
        Some(format!("The search itself is fast enough to submit:\n    {command}"))
    };
    checking::with_brute_force(subject, args.against.as_deref(), |oracle| {
        let outcome = find(subject, oracle, args).and_then(|(finding, report)| match &file {
            Some(file) => hand_over(subject, args, file, &finding, &report),
            None => Ok((report, finding.guess.is_some())),
        });
        match outcome {
            Ok((report, true)) => terminal::conclude(report, true),
            Ok((report, false)) => {
                let offer = offer().map_or(String::new(), |offer| offer + "\n\n");
                terminal::conclude(offer + &report, file.is_none())
            }
            Err(error) => {
                let code = terminal::finish(Err(error));
                if let Some(offer) = offer() {
                    note(format!("\nYou need no formula, though. {offer}"));
                }
                Ok(code)
            }
        }
    })
}

/// What was found, and the report of it.
fn find(subject: &Subject, oracle: &dyn Oracle, args: &Args) -> Result<(Finding, String)> {
    let referee = &subject.referee;
    let with_usage = |fault: &str| wrong_call(referee.with_usage(fault));
    let blanks =
        (!args.numbers.is_empty()).then(|| cases::blanks(&referee.format, &args.numbers.join(" ")));
    let blanks = blanks.transpose().map_err(|fault| with_usage(&fault))?;
    let form = match &blanks {
        Some(blanks) => Form::of_blanks(referee, oracle, blanks),
        None if referee.format.layout.outline.is_none() => {
            return Err(wrong_call(
                "`guess` needs the names of a case's numbers: declare the input with `layout!` in \
                 place of `Custom`, as crates/coach/RULES.md shows",
            ));
        }
        None => Form::of_problem(referee, oracle).ok_or_else(|| {
            with_usage(
                "`guess` reads a whole case only if it is numbers, and lists or words of one length. If it \
                 has numbers, give a case with `_` for the one or two numbers to vary",
            )
        })?,
    };

    let bar = terminal::progress_bar(100);
    let progress = |done: f64, work| {
        bar.set_position((100.0 * done) as u64);
        bar.set_message(work);
    };
    let finding = guess::find(&form, &progress).map_err(blame_the_call)?;
    drop(bar);
    let title =
        subject.name().to_owned() + &blanks.as_ref().map(Blanks::suffix).unwrap_or_default();
    let report = guess::report(&form, &title, &finding);
    Ok((finding, report))
}

/// Writes a program with the formula, but only if it passes `check`. Gives the report with
/// what became of it, and whether it was written.
fn hand_over(
    subject: &Subject,
    args: &Args,
    file: &ProgramFile,
    finding: &Finding,
    report: &str,
) -> Result<(String, bool)> {
    let shown = file.path.display();
    let not_written = |why| format!("{report}\n{why}, so {shown} was not written.\n");
    let formula = match finding.to_write() {
        Ok(formula) => formula,
        Err(why) => return Ok((not_written(why), false)),
    };
    let proviso =
        if finding.is_for_every_case() { "" } else { "That is evidence, and no proof.\n" };
    let (format, comment) = (to_write(&subject.referee.format), format!("{report}{proviso}"));
    let program = format.with_formula(file.language, formula, &comment);
    let program = program.map_err(anyhow::Error::msg)?;

    let scratch = runner::scratch::folder()?;
    let draft =
        scratch.path().join("guess").with_extension(file.path.extension().unwrap_or_default());
    fs::write(&draft, &program)?;
    let problem = lookup::crate_of(subject)?;
    let request = Request {
        subject,
        problem: problem.as_ref(),
        source: Source::File(&draft),
        against: args.against.as_deref(),
        seconds: SECONDS_OF_CHECK,
        is_brief: false,
    };
    let outcome = request.run()?;
    if !outcome.passed {
        let next_steps =
            outcome.failure.map(|it| checking::next_steps(subject, &it, true)).unwrap_or_default();
        let verdict = not_written("A program with this guess fails `check`");
        return Ok((verdict + &outcome.report + &next_steps, false));
    }
    file.create(&program)?;
    Ok((format!("{report}\nWrote {shown}. `check` says of it:\n{}", outcome.report), true))
}
