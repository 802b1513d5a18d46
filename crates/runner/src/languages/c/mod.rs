//! C and C++, in whichever dialect the program's judge has.

mod dialects;
mod reading;
mod respelling;

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::compiler::run_compiler;
use super::guards::Guard;
use super::{Entry, Source};
use crate::program::{CompileError, Program};
use crate::terminal::note;
use crate::text::write_with_folders;
pub(super) use dialects::{C, CPP};
use dialects::{FORGIVING, Language, OWN_HEADERS, WINDOWS_TYPES};

const WARNINGS_SHOWN: usize = 5;
const OPENS_FILES: &str = "It calls `freopen`, but a judge gives stdin and stdout. \
                           Put that line between `#ifndef ONLINE_JUDGE` and `#endif`.";
const OTHER_DIALECT: &str = "it compiled only in another dialect, which not every judge has.";
/// With SSE, floating point stays as it is in a 64-bit program.
const NARROW_LONG: &str = "-m32 -msse2 -mfpmath=sse";
/// What the sanitizers check, and their options. Not every system has the first.
const SANITIZERS: [(&str, &str); 2] = [
    ("overflow and bounds", "-fsanitize=address,signed-integer-overflow,shift-exponent,bounds"),
    (
        "overflow and fixed arrays' bounds",
        "-fsanitize=signed-integer-overflow,shift-exponent,bounds",
    ),
];

pub(super) fn compile(source: &Source, language: &Language) -> Result<Entry> {
    let mut build = Build::new(source, language)?;
    let (mut options, mut said) = build.in_any_dialect()?;
    let mut entry = Entry::new(Program::new(source.binary()), source.limits);
    if let Some(judge) = source.judge
        && judge.has_narrow_long
        && reading::has_lone_long(source)
    {
        let narrow = build.run(&format!("{options} {NARROW_LONG}"));
        let runs = narrow.is_ok() && entry.program.judge("", None, source.limits).is_ok();
        (options, said) = if runs { narrow? } else { build.run(&options)? };
        let fact = format!("`long` has 32 bits on {}", judge.name);
        entry.caveats.push(if runs || cfg!(windows) {
            format!("{fact}, and so it had here.")
        } else {
            format!("Not covered: {fact}, but had 64 here. Use `long long`.")
        });
    }
    for (checks, sanitizers) in SANITIZERS {
        let compiler =
            build.command(&format!("{options} {sanitizers} -fno-sanitize-recover=all -O1 -g1"));
        entry.guards.push(Guard::new(checks, compiler, source.scratch));
    }
    let warnings =
        said.lines().filter(|line| line.contains(": warning: ") && !line.starts_with("cc1"));
    entry.warnings = warnings.take(WARNINGS_SHOWN).map(str::to_owned).collect();
    entry.suspicions.extend(reading::opens_files(source).then_some(OPENS_FILES));
    entry.most_read = reading::most_read(source);
    Ok(entry)
}

/// GCC ends a refusal by listing those of our options that it does not know.
fn without_notes_on_options(CompileError(said): CompileError) -> CompileError {
    let is_ours = |line: &str| {
        line.starts_with("cc1") && line.contains("-Wno-")
            || ["At global scope:", "At top level:"].contains(&line)
    };
    CompileError(said.lines().filter(|line| !is_ours(line)).collect::<Vec<_>>().join("\n"))
}

struct Build<'a> {
    source: &'a Source<'a>,
    language: &'a Language,
    compiler: PathBuf,
    /// The source, as the compiler is to get it.
    text: String,
    /// The user's file, or a respelled copy of it.
    file: PathBuf,
}

impl<'a> Build<'a> {
    fn new(source: &'a Source, language: &'a Language) -> Result<Self> {
        for (name, text) in OWN_HEADERS {
            write_with_folders(&source.scratch.join(name), text)?;
        }
        let (text, file) = (source.text.clone(), source.path.clone());
        let mut build = Self { source, language, compiler: language.compiler.find()?, text, file };
        build.respell(respelling::without_windows_habits(&source.text))?;
        Ok(build)
    }

    fn respell(&mut self, text: String) -> Result<()> {
        if text != self.text {
            // So that the compiler's messages name the user's file.
            let name = self.source.path.display().to_string().replace(['"', '\\', '\n'], "/");
            (self.text, self.file) = (text, self.source.scratch.join("respelled"));
            write_with_folders(&self.file, &format!("#line 1 \"{name}\"\n{}", self.text))?;
        }
        Ok(())
    }

    /// The options that it took, and the warnings.
    fn in_any_dialect(&mut self) -> Result<(String, String)> {
        let Language { usual, others, forgiving, .. } = *self.language;
        let usual_refusal: CompileError = match self.run(usual) {
            Ok(built) => return Ok(built),
            Err(error) => error.downcast()?,
        };
        self.respell(respelling::with_int_main(&self.text))?;
        for &dialect in others {
            let options = format!("{dialect} {forgiving} {FORGIVING}");
            let mut result = self.run(&options);
            if let Some(names) = result.as_ref().err().and_then(dialects::taken_by_libcxx) {
                self.respell(respelling::renamed(&self.text, &names))?;
                result = self.run(&options);
            }
            let refusal = match result {
                Ok(built) => {
                    let cause = dialects::first_error(&usual_refusal);
                    note(format_args!("note: {OTHER_DIALECT} The usual one says:\n    {cause}"));
                    return Ok(built);
                }
                Err(error) => error.downcast()?,
            };
            // What the most lenient dialect refuses is a plain mistake, unless it has too many names.
            if dialect == others[0] && !dialects::is_too_new(&refusal) {
                return Err(without_notes_on_options(refusal).into());
            }
        }
        Err(usual_refusal.into())
    }

    /// The same for one dialect. An old compiler gets the newest standard that it knows.
    fn run(&self, options: &str) -> Result<(String, String)> {
        match run_compiler(self.command(options).arg("-o").arg(self.source.binary())) {
            Ok(said) => Ok((options.to_owned(), said)),
            Err(error) => match dialects::with_older_standard(options, &error) {
                Some(older) => self.run(&older),
                None => Err(error),
            },
        }
    }

    fn command(&self, options: &str) -> Command {
        let Source { path, text, scratch, .. } = self.source;
        let mut command = Command::new(&self.compiler);
        command.args(["-O2", "-DONLINE_JUDGE", "-Wall", "-Wno-unused", "-Wno-unused-result"]);
        for (name, meaning) in WINDOWS_TYPES {
            if !reading::defines(self.source, name) {
                command.arg(format!("-D{name}={meaning}"));
            }
        }
        command.arg("-I").arg(path.parent().expect("it has its folder in front"));
        command.arg("-idirafter").arg(scratch).args(options.split_whitespace());
        if self.language.name == "c++" && (text.contains("__gcd") || text.contains("__lg")) {
            command.args(["-include", "gnu.h"]);
        }
        command.args(["-x", self.language.name]).arg(&self.file);
        // On Windows the mathematics is part of the C library.
        command.args((!cfg!(windows)).then_some("-lm"));
        command
    }
}
