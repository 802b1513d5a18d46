//! Each run has a supervisor: a fresh copy of this program that starts it, watches it and ends it.
//!
//! A child's peak memory starts at its parent's on Linux, so the parent has to be small. And being
//! a process apart, the supervisor is still there to clean up however the runner is killed.

use std::io::{self, Read, Seek, Write};
use std::process::{self, Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::{Limits, Program, Usage, Verdict, system};

/// A program that waits uses no processor time. It is stopped after this many time limits.
const TIME_LIMITS_WAITED: u64 = 3;
/// How often a program is measured.
const TICK: Duration = Duration::from_millis(5);
const STDERR_BYTES_KEPT: usize = 4096;

#[derive(Serialize, Deserialize)]
struct Job {
    program: Program,
    limits: Limits,
    output_limit: usize,
    runner_id: u32,
}

/// How a run ended. The supervisor writes this to stderr, and the program's output to stdout.
#[derive(Serialize, Deserialize)]
pub(super) struct Ending {
    /// `None` if the program ended well, so that its output decides.
    pub fault: Option<Verdict>,
    pub usage: Usage,
    pub stderr: String,
}

/// The runner's side: has `program` run under a supervisor, and gives its ending and its output.
pub(super) fn run(
    program: &Program,
    input: &str,
    limits: Limits,
    output_limit: usize,
) -> Result<(Ending, String)> {
    // A file, unlike a pipe, always ends and never waits for the program to read it.
    let mut stdin = tempfile::tempfile().context("cannot make a temporary file")?;
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind())?;

    let job = Job { program: program.clone(), limits, output_limit, runner_id: process::id() };
    let mut command = Command::new(env::current_exe()?);
    command.args(["supervise", &serde_json::to_string(&job)?]).stdin(stdin);
    let output = system::detach(&mut command).output().context("cannot start a supervisor")?;

    let ending =
        serde_json::from_slice(&output.stderr).map_err(|_| {
            match String::from_utf8_lossy(&output.stderr).trim().strip_prefix("error: ") {
                Some(cause) => anyhow!("{cause}"),
                None => anyhow!("the program's supervisor ended early, with {}", output.status),
            }
        })?;
    Ok((ending, String::from_utf8_lossy(&output.stdout).into_owned()))
}

/// The supervisor's side.
pub fn supervise(job: &str) -> Result<ExitCode> {
    let job: Job = serde_json::from_str(job)?;
    let Program { path, args } = &job.program;
    let mut command = Command::new(path);
    // A backtrace would push the panic's message out of the report.
    command.args(args).env("RUST_BACKTRACE", "0").stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = system::spawn(&mut command, job.limits)
        .with_context(|| format!("cannot run `{}`", path.display()))?;

    let stdout = child.stdout.take().expect("stdout is piped").take(job.output_limit as u64 + 1);
    let stdout = read_in_background(stdout, usize::MAX);
    let stderr = child.stderr.take().expect("stderr is piped");
    let stderr = read_in_background(stderr, STDERR_BYTES_KEPT);

    let mut output = None;
    let stopped_for = job.watch(&mut child, &stdout, &mut output);
    let usage = system::end_all(&mut child);
    let status = child.wait()?;
    let crash = (!status.success()).then(|| Verdict::RuntimeError(status.to_string()));
    let fault = stopped_for?.or(job.excess(usage)).or(crash);

    // A process that got away may hold a pipe open for ever.
    let last_of = |pipe: Receiver<_>| pipe.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
    let (output, stderr) = (output.unwrap_or_else(|| last_of(stdout)), last_of(stderr));
    let ending = Ending { fault, usage, stderr: String::from_utf8_lossy(&stderr).into_owned() };
    io::stdout().write_all(&output)?;
    io::stderr().write_all(&serde_json::to_vec(&ending)?)?;
    Ok(ExitCode::SUCCESS)
}

impl Job {
    /// Waits until the program has exited and its `output` has ended, or gives a reason to stop it.
    fn watch(
        &self,
        child: &mut Child,
        stdout: &Receiver<Vec<u8>>,
        output: &mut Option<Vec<u8>>,
    ) -> Result<Option<Verdict>> {
        let start = Instant::now();
        let longest_ms = TIME_LIMITS_WAITED * self.limits.time_ms;
        loop {
            // Most runs take a millisecond or two, so look often at first, but without measuring.
            let young = start.elapsed() < TICK;
            thread::sleep(if young { TICK / 20 } else { TICK });
            anyhow::ensure!(system::is_parent(self.runner_id), "the runner has gone");
            if let Ok(bytes) = stdout.try_recv() {
                *output = Some(bytes);
            }
            let exited = child.try_wait()?.is_some();

            if output.as_ref().is_some_and(|bytes| bytes.len() > self.output_limit) {
                return Ok(Some(Verdict::OutputLimit(self.output_limit)));
            } else if exited && output.is_some() {
                return Ok(None);
            } else if !young && let Some(verdict) = self.excess(system::usage_so_far(child)) {
                return Ok(Some(verdict));
            } else if start.elapsed() > Duration::from_millis(longest_ms) {
                let cause = if exited { "its child held stdout open" } else { "still running" };
                return Ok(Some(Verdict::TimeLimit(format!("{cause} after {longest_ms} ms"))));
            }
        }
    }

    fn excess(&self, usage: Usage) -> Option<Verdict> {
        let Limits { time_ms, memory_kb } = self.limits;
        if usage.memory_kb > Some(memory_kb) {
            Some(Verdict::MemoryLimit(memory_kb))
        } else if usage.time_ms > time_ms {
            Some(Verdict::TimeLimit(format!("more than {time_ms} ms")))
        } else {
            None
        }
    }
}

/// Reads `pipe` to its end, and then sends its last `keep` bytes.
fn read_in_background(mut pipe: impl Read + Send + 'static, keep: usize) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        while let Ok(1..) = pipe.by_ref().take(1 << 16).read_to_end(&mut bytes) {
            bytes.drain(..bytes.len().saturating_sub(keep));
        }
        // Were it closed, a flood would add a broken pipe of our making to the report.
        mem::forget(pipe);
        sender.send(bytes)
    });
    receiver
}
