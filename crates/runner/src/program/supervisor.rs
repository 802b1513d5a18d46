//! Each run has a supervisor: a fresh copy of this program that starts it, watches it and ends it.
//!
//! A child's peak memory starts at its parent's on Linux, so the parent has to be small. And being
//! a process apart, the supervisor is still there to clean up however the runner is killed.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{self, Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::{Limits, Program, Usage, Verdict, scratch, system};

pub const COMMAND: &str = "supervise";
/// A program that waits uses no processor time. It is stopped after this many time limits with none.
const TIME_LIMITS_WAITED: u64 = 3;
/// One that gets a little now and then, as on a very busy machine, is stopped after this many.
const TIME_LIMITS_STARVED: u64 = 60;
/// How often a program is measured.
const TICK: Duration = Duration::from_millis(5);
const STDERR_BYTES_KEPT: usize = 16 << 10;
/// What a second run adds to the stack, to see whether a crash was for want of it.
const SPARE_STACK_KB: u64 = 1 << 20;
/// A program is stopped only this far past the memory limit, so that its stack can run out first.
const GRACE_KB: u64 = 8 << 10;

#[derive(Serialize, Deserialize)]
struct Job {
    program: Program,
    limits: Limits,
    stack_kb: u64,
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
    /// Whether it touched memory that is not its own.
    is_segfault: bool,
}

/// The runner's side: has `program` run under a supervisor, and gives its ending.
pub(super) fn run(
    program: &Program,
    stdin: &File,
    stdout: &File,
    limits: Limits,
    output_limit: usize,
) -> Result<Ending> {
    let (program, stack_kb) = (program.clone(), limits.memory_kb);
    let job = Job { program, limits, stack_kb, output_limit, runner_id: process::id() };
    let mut ending = job.start(stdin, stdout.try_clone()?.into())?;
    if let (true, Some(Verdict::RuntimeError(status))) = (ending.is_segfault, &mut ending.fault) {
        let again =
            Job { stack_kb: stack_kb + SPARE_STACK_KB, ..job }.start(stdin, Stdio::null())?;
        if !again.is_segfault {
            *status += ": the stack ran out, from deep recursion or a large local array";
        }
    }
    Ok(ending)
}

impl Job {
    fn start(&self, mut stdin: &File, stdout: Stdio) -> Result<Ending> {
        stdin.rewind()?;
        let mut command = Command::new(env::current_exe()?);
        command.args([COMMAND, &serde_json::to_string(self)?]);
        command.stdin(stdin.try_clone()?).stdout(stdout);
        let folder = (!self.program.runs_here).then(scratch::folder).transpose()?;
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let output = system::detach(&mut command).output().context("cannot start a supervisor")?;
        serde_json::from_slice(&output.stderr).map_err(|_| {
            match String::from_utf8_lossy(&output.stderr).trim().strip_prefix("error: ") {
                Some(cause) => anyhow!("{cause}"),
                None => anyhow!("the program's supervisor ended early, with {}", output.status),
            }
        })
    }
}

/// The supervisor's side.
pub fn supervise(job: &str) -> Result<ExitCode> {
    let job: Job = serde_json::from_str(job)?;
    let Program { path, args, .. } = &job.program;
    let stack_kb = system::set_stack(job.stack_kb);
    let mut command = Command::new(path);
    // A backtrace would push the panic's message out of the report.
    command.args(args).env("RUST_BACKTRACE", "0");
    // Contest programs never free their memory.
    command.env("ASAN_OPTIONS", "detect_leaks=0:print_legend=0");
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = system::spawn(&mut command, job.limits)
        .with_context(|| format!("cannot run `{}`", path.display()))?;

    let mut stdout =
        child.stdout.take().expect("stdout is piped").take(job.output_limit as u64 + 1);
    let printed = in_background(move || {
        let bytes =
            io::copy(&mut stdout, &mut io::stdout()).and_then(|n| io::stdout().flush().map(|()| n));
        // Were it closed, a flood would add a broken pipe of our making to the report.
        mem::forget(stdout);
        bytes
    });
    let stderr = child.stderr.take().expect("stderr is piped");
    let stderr = in_background(move || end_of(stderr));

    let stopped_for = job.watch(&mut child, &printed);
    let usage = system::end_all(&mut child);
    let status = child.wait()?;
    let (stopped_for, is_segfault) = (stopped_for?, system::is_segfault(status));
    let mut crash = status.to_string();
    if let Some(kb) = stack_kb.filter(|&kb| kb < job.limits.memory_kb && status.code().is_none()) {
        crash += &format!(", with a stack of only {kb} KB: raise the shell's `ulimit -Hs`");
    }
    let crash = (!status.success()).then_some(Verdict::RuntimeError(crash));
    // A stack that runs out passes the memory limit too, and the crash says more.
    let fault = stopped_for.or(job.excess(usage, 0).filter(|_| !is_segfault)).or(crash);

    // A process that got away may hold a pipe open for ever.
    let _ = printed.recv_timeout(Duration::from_secs(1));
    let stderr = stderr.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
    let stderr = String::from_utf8_lossy(&stderr).into_owned();
    let ending = Ending { fault, usage, stderr, is_segfault };
    io::stderr().write_all(&serde_json::to_vec(&ending)?)?;
    Ok(ExitCode::SUCCESS)
}

impl Job {
    /// Waits until the program has exited and its output has ended, or gives a reason to stop it.
    fn watch(
        &self,
        child: &mut Child,
        printed: &Receiver<io::Result<u64>>,
    ) -> Result<Option<Verdict>> {
        let mut output_bytes = None;
        let start = Instant::now();
        let (mut usage, mut last_work) = (Usage::default(), start);
        loop {
            // Most runs take a millisecond or two, so look often at first, but without measuring.
            let young = start.elapsed() < TICK;
            thread::sleep(if young { TICK / 20 } else { TICK });
            anyhow::ensure!(system::is_parent(self.runner_id), "the runner has gone");
            if let Ok(bytes) = printed.try_recv() {
                output_bytes = Some(bytes.context("cannot store the program's output")?);
            }
            let exited = child.try_wait()?.is_some();

            if output_bytes > Some(self.output_limit as u64) {
                return Ok(Some(Verdict::OutputLimit(self.output_limit)));
            } else if exited && output_bytes.is_some() {
                return Ok(None);
            } else if young {
                continue;
            }
            let before = mem::replace(&mut usage, system::usage_so_far(child));
            if usage.time_ms > before.time_ms || system::wants_processor(child) {
                last_work = Instant::now();
            }
            let fault = self.excess(usage, GRACE_KB);
            if let Some(fault) = fault.or_else(|| self.overdue(start, last_work, exited)) {
                return Ok(Some(fault));
            }
        }
    }

    /// The verdict for a program that is within its processor time, if it has been given long enough.
    fn overdue(&self, start: Instant, last_work: Instant, exited: bool) -> Option<Verdict> {
        let [waited_ms, starved_ms] =
            [TIME_LIMITS_WAITED, TIME_LIMITS_STARVED].map(|limits| limits * self.limits.time_ms);
        let has_waited = last_work.elapsed() > Duration::from_millis(waited_ms);
        let cause = if has_waited && exited {
            format!("its child held stdout open after {waited_ms} ms")
        } else if has_waited || start.elapsed() > Duration::from_millis(starved_ms) {
            let ms = if has_waited { waited_ms } else { starved_ms };
            format!("still running after {ms} ms: it waits, or this machine is too busy for it")
        } else {
            return None;
        };
        Some(Verdict::TimeLimit(cause))
    }

    fn excess(&self, usage: Usage, grace_kb: u64) -> Option<Verdict> {
        let Limits { time_ms, memory_kb, .. } = self.limits;
        if usage.memory_kb > Some(memory_kb + grace_kb) {
            Some(Verdict::MemoryLimit(memory_kb))
        } else if usage.time_ms > time_ms {
            Some(Verdict::TimeLimit(format!("more than {time_ms} ms")))
        } else {
            None
        }
    }
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || drop(sender.send(work())));
    receiver
}

fn end_of(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Ok(1..) = pipe.by_ref().take(1 << 16).read_to_end(&mut bytes) {
        bytes.drain(..bytes.len().saturating_sub(STDERR_BYTES_KEPT));
    }
    bytes
}
