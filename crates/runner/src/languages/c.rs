//! C and C++, in whichever dialect the program's judge has.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::compiler::{C_COMPILER, CompileError, Tool, run_compiler};
use super::{Entry, Source};
use crate::program::Program;
use crate::terminal::note;

const WARNINGS_SHOWN: usize = 5;
const OPENS_FILES: &str = "It calls `freopen`, but a judge gives stdin and stdout. \
                           Put that line between `#ifndef ONLINE_JUDGE` and `#endif`.";

pub(super) struct Language {
    compiler: Tool,
    name: &'static str,
    /// What to call each dialect, and its options. They are tried in turn, after the compiler's own.
    dialects: &'static [(&'static str, &'static str)],
}

pub(super) const C: Language = Language {
    compiler: C_COMPILER,
    name: "c",
    dialects: &[
        ("old C", "-std=gnu11 -fpermissive -fgnu89-inline -Wno-implicit -Wno-int-conversion"),
        (
            "old C, with Visual C++'s names",
            "-std=gnu11 -fpermissive -Wno-implicit OLD -include math.h",
        ),
    ],
};

pub(super) const CPP: Language = Language {
    compiler: Tool { kind: "C++ compiler", names: &["g++", "c++", "clang++"] },
    name: "c++",
    dialects: &[
        ("C++20", "-std=gnu++20"),
        ("C++23", "-std=gnu++2b"),
        // Each newer standard and each header takes more names, so the older and barer come first.
        ("an old judge's C++98", "-std=gnu++98 -fpermissive OLD"),
        ("an old judge's C++11", "-std=gnu++11 -fpermissive OLD"),
        (
            "an old judge's C++98, with the headers that it lacks",
            "-std=gnu++98 -fpermissive OLD HEADERS",
        ),
        (
            "an old judge's C++17, with the headers that it lacks",
            "-std=gnu++17 -fpermissive OLD HEADERS",
        ),
    ],
};

/// Old libraries brought these in with other headers.
const HEADERS: [&str; 7] =
    ["math.h", "time.h", "cstdio", "cstring", "string", "algorithm", "functional"];

/// The files of the option `OLD`: Visual C++'s headers, and what it has without any.
const OLD_FILES: [(&str, &str); 5] = [
    ("old_judges.h", include_str!("old_judges.h")),
    ("stdafx.h", ""),
    ("tchar.h", ""),
    ("conio.h", ""),
    ("iostream.h", "#include <iostream>\nusing namespace std;\n"),
];

pub(super) fn compile(source: &Source, language: &Language) -> Result<Entry> {
    let build = Build { source, language, file: respelled(source)? };
    let (options, mut said) = build.in_any_dialect()?;
    let mut caveat = None;
    if let Some(judge) = source.judge.filter(|judge| judge.has_narrow_long && has_lone_long(source))
    {
        // With SSE, floating point stays as it is in a 64-bit program.
        let narrow = build.run(&format!("{options} -m32 -msse2 -mfpmath=sse"));
        let runs =
            narrow.is_ok() && Program::new(source.binary()).judge("", None, source.limits).is_ok();
        caveat = Some(if runs || cfg!(windows) {
            format!("`long` has 32 bits on {}, and so it had here.", judge.name)
        } else {
            format!(
                "Not covered: `long` has 32 bits on {}, but had 64 here. Use `long long`.",
                judge.name
            )
        });
        said = if runs { narrow? } else { build.run(options)? };
    }
    let warnings =
        said.lines().filter(|line| line.contains(": warning: ") && !line.starts_with("cc1"));
    Ok(Entry {
        warnings: warnings.take(WARNINGS_SHOWN).map(str::to_owned).collect(),
        suspicions: Vec::from_iter(opens_files(source).then_some(OPENS_FILES)),
        caveat,
        ..Entry::new(Program::new(source.binary()), source.limits)
    })
}

struct Build<'a> {
    source: &'a Source<'a>,
    language: &'a Language,
    file: PathBuf,
}

impl Build<'_> {
    /// The options that it took, and the warnings. A refusal is that of the compiler's own dialect.
    fn in_any_dialect(&self) -> Result<(&'static str, String)> {
        let refusal = match self.run("") {
            Err(error) if error.is::<CompileError>() => error,
            result => return result.map(|said| ("", said)),
        };
        for (name, text) in OLD_FILES {
            fs::write(self.source.scratch.join(name), text)
                .context("cannot write a temporary file")?;
        }
        for (name, options) in self.language.dialects {
            if let Ok(said) = self.run(options) {
                note(format_args!("note: compiled as {name}; not every judge has that dialect"));
                return Ok((options, said));
            }
        }
        Err(refusal)
    }

    fn run(&self, options: &str) -> Result<String> {
        let Source { path, text, scratch, .. } = self.source;
        let mut command = Command::new(self.language.compiler.find()?);
        command.args(["-O2", "-DONLINE_JUDGE", "-Wall", "-Wno-unused", "-Wno-unused-result"]);
        // Windows has this type built in. A program that names it for itself needs no help.
        command.args((!text.contains("long __int64")).then_some("-D__int64=long long"));
        for option in options.split_whitespace() {
            match option {
                "OLD" => command.arg("-idirafter").arg(scratch).args(["-include", "old_judges.h"]),
                "HEADERS" => command.args(HEADERS.iter().flat_map(|header| ["-include", header])),
                _ => command.arg(option),
            };
        }
        command.arg("-I").arg(path.parent().expect("it has its folder in front"));
        command.args(["-x", self.language.name]).arg(&self.file);
        run_compiler(command.args(["-lm", "-o"]).arg(self.source.binary()))
    }
}

/// The file, or a copy without what tutorials write for Windows and what goes wrong elsewhere:
/// there `%I64d` reads half a number, and `void main` leaves the exit status to chance.
fn respelled(source: &Source) -> Result<PathBuf> {
    let mut text = source.text.clone();
    let say =
        |old, new| note(format_args!("note: reading `{old}` as `{new}`; not every judge does"));
    if text.contains("%I64") {
        say("%I64", "%ll");
        text = text.replace("%I64", "%ll");
    }
    if let Some((place, has_arguments)) = void_main(&text) {
        say("void main", "int main");
        text.insert_str(place, "coach_");
        let arguments = if has_arguments { "count, words" } else { "" };
        text += &format!(
            "\nint main(int count, char **words) {{ coach_main({arguments}); return 0; }}\n"
        );
    }
    if text == source.text {
        return Ok(source.path.clone());
    }
    // So that the compiler's messages name the user's file.
    let name = source.path.display().to_string().replace(['"', '\\', '\n'], "/");
    let copy = source.scratch.join("respelled");
    fs::write(&copy, format!("#line 1 \"{name}\"\n{text}"))
        .context("cannot write a temporary file")?;
    Ok(copy)
}

/// Where the name in `void main(` starts, and whether it has arguments.
fn void_main(text: &str) -> Option<(usize, bool)> {
    text.match_indices("main").find_map(|(place, name)| {
        let before =
            text[..place].strip_suffix(char::is_whitespace)?.trim_end().strip_suffix("void")?;
        let is_comment =
            before.rsplit('\n').next()?.contains("//") || before.rfind("/*") > before.rfind("*/");
        let arguments =
            text[place + name.len()..].trim_start().strip_prefix('(')?.split(')').next()?;
        (!is_comment).then_some((place, arguments.contains(',')))
    })
}

/// Whether it has a `long` that is no part of `long long` or `long double`.
fn has_lone_long(source: &Source) -> bool {
    let words = source.words().into_iter().chain([""]).dedup_with_count();
    words.tuple_windows().any(|(run, (_, next))| run == (1, "long") && next != "double")
}

fn opens_files(source: &Source) -> bool {
    source.words().contains(&"freopen") && !source.text.contains("ONLINE_JUDGE")
}
