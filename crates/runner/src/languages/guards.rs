//! A second build of a program, with checks at run time. They see an overflow or an index out of
//! bounds even where the answer is not known, or happens to be right.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::run_compiler;
use crate::program::{Limits, Outcome, Program, Verdict};

/// How the checks of GCC, Clang and Rust word what they find.
const REPORTS: [&str; 3] = ["runtime error: ", "SUMMARY: AddressSanitizer: ", "with overflow"];

pub struct Guard {
    /// What it checks, in a few words.
    pub checks: &'static str,
    compiler: Command,
    binary: PathBuf,
}

impl Guard {
    /// `compiler` lacks only the name of its output.
    pub(super) fn new(checks: &'static str, mut compiler: Command, scratch: &Path) -> Self {
        let binary = scratch.join(format!("guarded{EXE_SUFFIX}"));
        compiler.arg("-o").arg(&binary);
        Self { checks, compiler, binary }
    }

    /// The program, if it compiles and its checks can run. The plain build has passed on `input`.
    pub fn build(mut self, input: &str, limits: Limits) -> Option<Program> {
        run_compiler(&mut self.compiler).ok()?;
        let program = Program::new(self.binary);
        let outcome = program.judge(input, None, limits).ok()?;
        (outcome.passed() || report(&outcome).is_some()).then_some(program)
    }
}

/// The checks take time and memory, and the plain build has been held to the real limits.
pub fn roomy(limits: Limits) -> Limits {
    Limits { time_ms: 10 * limits.time_ms, memory_kb: 4 * limits.memory_kb + (1 << 20), ..limits }
}

/// Makes what a check has reported the verdict. What the checks themselves cost is no fault.
pub fn read_report(outcome: &mut Outcome) {
    let is_cost = matches!(outcome.verdict, Verdict::TimeLimit(_) | Verdict::MemoryLimit(_));
    if is_cost || outcome.stderr.contains("AddressSanitizer: stack-overflow") {
        outcome.verdict = Verdict::Accepted;
    } else if let Some(report) = report(outcome).filter(|_| !outcome.passed()) {
        outcome.verdict = Verdict::RuntimeError(report);
        (outcome.stderr, outcome.comparison) = Default::default();
    }
}

fn report(outcome: &Outcome) -> Option<String> {
    let lines: Vec<&str> = outcome.stderr.lines().collect();
    let index = lines.iter().position(|line| REPORTS.iter().any(|words| line.contains(words)))?;
    // AddressSanitizer may name a place in a library, so the program's own line is sought in its trace.
    if let Some((_, summary)) = lines[index].split_once(REPORTS[1]) {
        let is_own = |line: &&&str| {
            line.trim_start().starts_with('#')
                && line.contains(':')
                && !["/usr/", "sanitizer", "sysdeps", "/include/"]
                    .iter()
                    .any(|part| line.contains(part))
        };
        let place = lines.iter().find(is_own).and_then(|frame| frame.rsplit(['/', ' ']).next());
        let cause = summary.split(' ').next().unwrap_or(summary);
        return Some(place.map_or(cause.to_owned(), |place| format!("{place}: {cause}")));
    }
    // Rust names the place on the line before.
    let place = lines[..index].last().and_then(|line| line.split_once("panicked at "));
    let cause = lines[index].replace(REPORTS[0], "");
    Some(format!("{} {cause}", place.map_or("", |(_, place)| place)).trim().to_owned())
}
