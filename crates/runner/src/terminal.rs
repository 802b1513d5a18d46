//! What every command shares: exit codes, stdout, progress and wording.
//!
//! For colour use [`console::style`], which is plain off a terminal and under `NO_COLOR`.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

use crate::paths;

/// The columns that output fits. Longer lines are hard to read, however wide a terminal is.
pub const WIDTH: usize = 80;

#[derive(Debug)]
struct WrongCall(String);

impl Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// An error in how the command was called. It exits 2, where any other error exits 1.
pub fn wrong_call(message: impl Display) -> anyhow::Error {
    anyhow!(WrongCall(message.to_string()))
}

/// The user has asked to leave. Pass it up: [`finish`] is quiet, and exits 0.
#[derive(Debug)]
pub struct Quit;

impl Display for Quit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the user has quit")
    }
}

/// Turns a command's result into its exit code, and prints the error if there is one.
pub fn finish(result: Result<ExitCode>) -> ExitCode {
    match result {
        Ok(code) => code,
        Err(error) if error.is::<Quit>() || is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes `text` to stdout as it is. Pass the error up: for a closed pipe, [`finish`] is quiet.
pub fn print(text: impl Display) -> Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush());
    written.context("cannot write to stdout")
}

/// Prints a command's whole report. A failure exits 1 even if nobody reads to the end.
pub fn conclude(report: impl Display, passed: bool) -> Result<ExitCode> {
    match print(folded_for(io::stdout(), report)) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic when stderr is closed.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", folded_for(io::stderr(), line));
}

/// A script gets each message on one line.
fn folded_for(stream: impl IsTerminal, text: impl Display) -> String {
    if stream.is_terminal() { folded(&text.to_string()) } else { text.to_string() }
}

/// The text with its long lines broken between words. A line that is indented by four or more is
/// there to be copied, such as an input or a command, and stays whole.
pub fn folded(text: &str) -> String {
    let fold_line = |line: &str| match &line[..line.len() - line.trim_start_matches(' ').len()] {
        indent if indent.len() >= 4 => line.to_owned(),
        indent => fold(line, WIDTH, indent).join("\n"),
    };
    text.split('\n').map(fold_line).join("\n")
}

/// Breaks `text` into lines of `width` columns, where all but the first start with `indent`.
///
/// A long path or number stays whole. Chinese has no spaces, so it is broken anywhere.
pub fn fold(text: &str, width: usize, indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(!text.is_ascii());
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// A bar of `steps` steps on stderr. It shows only on a terminal, and goes when dropped.
pub fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:24}] {wide_msg}").expect("a valid template");
    ProgressBar::new(steps as u64)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

/// How to call this program from here: `cargo coach` in a checkout, and `coach` elsewhere.
pub fn coach() -> &'static str {
    if paths::checkout().is_some() { "cargo coach" } else { "coach" }
}

/// `1 case`, `2 cases`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
