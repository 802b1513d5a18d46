//! Java.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::compiler::{NotInstalled, Tool, run_compiler};
use super::{Entry, Source, start_up_ms};
use crate::program::{CompileError, Limits, Program};
use crate::text::write_whole;

const COMPILER: Tool = Tool {
    kind: "Java compiler",
    names: &["javac"],
    to_get_it: "install a JDK, such as the one at https://adoptium.net",
};
const RUNTIME: Tool = Tool { kind: "Java runtime", names: &["java"], ..COMPILER };
/// The most that Java gives a thread.
const LARGEST_STACK_KB: u64 = 1 << 20;

pub(super) fn compile(source: &Source) -> Result<Entry> {
    // A judge names the file after its public class, whatever the user's is called.
    let words = source.words();
    let public = words.windows(4).find_map(|words| match words {
        ["public", "class", name, _] | ["public", "final", "class", name] => Some(*name),
        _ => None,
    });
    let (public, compiler) = (public.unwrap_or("Main"), COMPILER.find()?);
    let (copy, classes) = (format!("{public}.java"), source.scratch.join("classes"));
    write_whole(&source.scratch.join(&copy), &source.text)?;
    fs::create_dir(&classes)?;
    let mut javac = Command::new(&compiler);
    javac.args(["-encoding", "UTF-8", "-nowarn", "-d", "classes", &copy]);
    if let Err(error) = run_compiler(javac.current_dir(source.scratch)) {
        // macOS has a `javac` even without Java, which only prints a message.
        run_compiler(Command::new(compiler).arg("-version")).or(Err(NotInstalled(COMPILER)))?;
        return Err(error);
    }

    let no_main = || CompileError("no class has `public static void main`".to_owned());
    let class = main_class(source, public).ok_or_else(no_main)?;
    let kb = source.limits.memory_kb;
    let java = Program::new(RUNTIME.find()?)
        // Runs go side by side, and without this one may print a warning about another on stdout.
        .args(["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:MaxJavaStackTraceDepth=6"])
        .args([format!("-Xmx{kb}k"), format!("-Xss{}k", kb.min(LARGEST_STACK_KB))])
        .args(["-DONLINE_JUDGE=true", "-cp"])
        .args([&classes]);
    let start_up_ms = start_up_ms(&java.clone().args(["--dry-run", &class]))?;
    let time_ms = source.limits.time_ms * source.judge.map_or(1, |judge| judge.java_factor);
    let limits = Limits { time_ms, ..source.limits };
    let mut entry = Entry::with_room_to_start(java.args([class]), limits, start_up_ms);
    let reads = |names: &[&str]| names.iter().any(|name| words.contains(name));
    let is_narrow = reads(&["nextInt", "parseInt"])
        && !reads(&["nextLong", "parseLong", "Long", "BigInteger", "nextDouble"]);
    entry.most_read = is_narrow.then_some(i32::MAX as u64);
    Ok(entry)
}

/// The full name of the compiled class that has `main`: the public one, if several do.
fn main_class(source: &Source, public: &str) -> Option<String> {
    let package = source.text.lines().find_map(|line| line.trim().strip_prefix("package "));
    let package = package.and_then(|rest| rest.split(';').next()).map_or("", str::trim);
    let folder = source.scratch.join("classes").join(package.replace('.', "/"));
    let mut names = Vec::new();
    for file in fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()) {
        let compiled = String::from_utf8_lossy(&fs::read(&file).ok()?).into_owned();
        if compiled.contains("\u{4}main") && compiled.contains("([Ljava/lang/String;)V") {
            names.push(file.file_stem()?.to_str()?.to_owned());
        }
    }
    let name = names.into_iter().min_by_key(|name| (name != public, name.clone()))?;
    Some(if package.is_empty() { name } else { format!("{package}.{name}") })
}
