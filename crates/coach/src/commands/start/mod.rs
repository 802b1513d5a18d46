//! `start`: write a program that reads a statement's input, with one function to fill in.

mod cpp;
mod python;
mod rust;

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use referee::shapes::{Field, Kind};
use referee::{Framing, Referee};
use runner::terminal::{self, note, wrong_call};

/// What a statement's number cannot be called in one of the languages, or in our own code.
const TAKEN: &str = "abstract alignas alignof and answer as asm assert async auto await become \
    bitand bitor bool box break case cases catch char cin class compl concept const constexpr continue \
    cout crate decltype def default del delete do double dyn elif else enum except explicit export \
    extern false final finally float fn for friend from gen global goto if impl import in inline \
    input int is lambda let linux long loop macro map match mod move mut mutable namespace new next \
    noexcept nonlocal not nullptr numbers operator or output override pass print priv private protected pub \
    public raise range ref register requires return self short signed sizeof static std struct super \
    switch sys template this throw trait true try type typedef typeid typename typeof union unix \
    unsafe unsigned unsized use using virtual void volatile where while winner with xor yield first_wins errno";

#[derive(clap::Args)]
pub struct Args {
    /// The problem, such as hdu1846
    pub name: String,
    /// A new file that ends in .cpp, .py or .rs
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

/// What the program has to read and print.
struct Outline {
    kind: Kind,
    framing: Framing,
    has_rounds: bool,
    /// The variables that open a case.
    head: Vec<String>,
    /// Those that the function gets.
    arguments: Vec<String>,
    /// The two words as string literals, if the answer is the winner.
    winners: Option<[String; 2]>,
    /// Whether a number may be past `i64`.
    is_wide: bool,
}

impl Outline {
    /// Whether the function says who wins each of several games.
    fn has_games(&self) -> bool {
        self.has_rounds && self.winners.is_some()
    }

    /// The name of the function to fill in, and a line on what it is to do.
    fn function(&self) -> (&str, &str) {
        match self.winners {
            Some(_) if self.has_games() => match self.kind {
                Kind::Graph => (
                    "first_wins",
                    "FILL IN: for each query, whether the player who moves first wins.",
                ),
                _ => (
                    "first_wins",
                    "FILL IN: for each game of the case, whether the player who moves first wins.",
                ),
            },
            Some(_) => ("first_wins", "FILL IN: whether the player who moves first wins."),
            None => ("answer", "FILL IN: the text to print for this case, without the line end."),
        }
    }

    /// Of two ways to write that the first player wins every game, the one that fits the input.
    fn all_won(&self, of_queries: &'static str, of_one_game: &'static str) -> &'static str {
        if matches!(self.kind, Kind::Graph) { of_queries } else { of_one_game }
    }

    fn call(&self, prefix: &str) -> String {
        let arguments = self.arguments.iter().map(|name| format!("{prefix}{name}")).join(", ");
        format!("{}({arguments})", self.function().0)
    }
}

pub fn run(referee: &Referee, args: &Args) -> Result<ExitCode> {
    let path = &args.output;
    let write = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("cpp" | "cc" | "cxx") => cpp::program,
        Some("py") => python::program,
        Some("rs") => rust::program,
        _ => return Err(wrong_call("end the file's name in .cpp, .py or .rs")),
    };
    let program = write(&outline(referee)?);
    match File::create_new(path).and_then(|mut file| file.write_all(program.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{} exists, and is left as it is: name a new file", path.display())
        }
        written => written.with_context(|| format!("cannot write {}", path.display()))?,
    }
    let (file, coach) = (path.display().to_string(), terminal::coach());
    let quoted = if file.contains(' ') { format!("\"{file}\"") } else { file.clone() };
    note(format_args!(
        "wrote {file}. Fill in its marked function, and then:\n    {coach} check {} {quoted}",
        referee.name()
    ));
    Ok(ExitCode::SUCCESS)
}

fn outline(referee: &Referee) -> Result<Outline> {
    let shape = referee.shape();
    let unknown =
        || wrong_call(format!("`start` cannot read the custom input of {}", referee.name()));
    let kind = shape.kind().ok_or_else(unknown)?;
    let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect_vec();
    let (head, arguments) = match kind {
        Kind::Numbers => {
            let names = variables(&shape.axes());
            (names.clone(), names)
        }
        Kind::Heaps => (owned(&["count"]), owned(&["heaps"])),
        Kind::Tree => (owned(&["nodes"]), owned(&["edges"])),
        Kind::Graph => (owned(&["nodes"]), owned(&["targets", "queries"])),
    };
    let winners = referee.winners().map(|words| words.map(literal));
    let is_wide = shape.limits().iter().any(|range| *range.end() > i64::MAX as u64);
    Ok(Outline {
        kind,
        framing: referee.framing(),
        has_rounds: referee.has_rounds(),
        head,
        arguments,
        winners,
        is_wide,
    })
}

/// The statement's names, as far as they are distinct names in every language.
fn variables(fields: &[Field]) -> Vec<String> {
    let plain = |(name, _): &Field| {
        let name = name.to_lowercase().split_whitespace().join("_");
        let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !TAKEN.split_whitespace().contains(name.as_str());
        if is_plain { name } else { "number".to_owned() }
    };
    let names = fields.iter().map(plain).collect_vec();
    if names.iter().all_unique() {
        return names;
    }
    names.iter().zip(1..).map(|(name, place)| format!("{name}_{place}")).collect()
}

/// A string literal that means the same in every language.
fn literal(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace('\n', "\\n").replace('\r', "\\r").replace('\0', ""))
}

/// `text` with each line moved in by `levels` steps.
fn indented(text: &str, levels: usize) -> String {
    text.lines().map(|line| format!("{}{line}\n", "    ".repeat(levels))).collect()
}
