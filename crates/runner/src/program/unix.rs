//! Starting, measuring and ending a program with all its children, on Unix.
//!
//! Only Linux has the `/proc` files read here. Elsewhere the limits are judged when the run ends.

#![allow(unsafe_code)]

use std::os::unix::process::{CommandExt, ExitStatusExt, parent_id};
use std::process::{self, Child, Command, ExitStatus};
use std::{fs, io, mem, ptr};

use itertools::Itertools;

use super::{Limits, Usage};

/// Keeps Ctrl-C from the supervisor, which has to outlive the runner to clean up.
pub fn detach(supervisor: &mut Command) -> &mut Command {
    supervisor.process_group(0)
}

pub use self::detach as shield;

/// Gives the programs that start from now on this much stack, or what the hard limit allows.
#[allow(clippy::unnecessary_cast, reason = "`rlim_t` is not `u64` everywhere")]
pub fn set_stack(kb: u64) -> Option<u64> {
    let bytes = kb.saturating_mul(1024) as libc::rlim_t;
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: each pointer is to a live `rlimit`.
    unsafe {
        libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
        // Only a privileged user can raise the hard limit.
        for rlim_max in [limit.rlim_max.max(bytes), limit.rlim_max] {
            let rlim_cur = bytes.min(rlim_max);
            if libc::setrlimit(libc::RLIMIT_STACK, &libc::rlimit { rlim_cur, rlim_max }) == 0 {
                return Some(rlim_cur as u64 / 1024);
            }
        }
    }
    None
}

pub fn is_segfault(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGSEGV)
}

pub fn is_parent(id: u32) -> bool {
    parent_id() == id
}

pub fn spawn(program: &mut Command, _: Limits) -> io::Result<Child> {
    // Orphans become our children, so that they can still be found.
    #[cfg(target_os = "linux")]
    // SAFETY: this option takes no pointer.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong)
    };
    let no_core_dump = || {
        // SAFETY: the pointer is to a live `rlimit`.
        unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
        Ok(())
    };
    // The hook also makes this a true fork: after a `vfork`, our memory counts as the program's.
    // SAFETY: the hook makes one system call, and neither allocates nor locks.
    unsafe { program.pre_exec(no_core_dump) }.process_group(0).spawn()
}

/// The time of all the program's processes, and the memory of the largest.
pub fn usage_so_far(program: &Child) -> Usage {
    // SAFETY: `sysconf` takes no pointer.
    let [ticks_per_second, page_bytes] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let mut usage = Usage::default();
    // Not every kernel lists children, so the program itself is not left to that.
    for id in descendants(process::id()).into_iter().chain([program.id()]).unique() {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        // Fields have their numbers from proc(5). The second is a name, and may hold spaces.
        let fields: Vec<&str> = stat.rsplit(") ").next().unwrap_or("").split(' ').collect();
        let field = |number: usize| fields.get(number - 3).and_then(|f| f.parse::<u64>().ok());
        usage.time_ms += (14..=17).filter_map(field).sum::<u64>() * 1000 / ticks_per_second;
        usage.memory_kb = usage.memory_kb.max(field(24).map(|pages| pages * page_bytes / 1024));
    }
    usage
}

/// Whether the program is running, or is ready to and waits for its turn.
pub fn wants_processor(program: &Child) -> bool {
    let stat = fs::read_to_string(format!("/proc/{}/stat", program.id())).unwrap_or_default();
    stat.rsplit(") ").next().is_some_and(|fields| fields.starts_with('R'))
}

/// Kills the program and all that it started, and gives what they used.
pub fn end_all(program: &mut Child) -> Usage {
    // SAFETY: `kill` takes no pointer.
    let kill = |id: libc::pid_t| unsafe { libc::kill(id, libc::SIGKILL) };
    kill(-(program.id() as libc::pid_t));
    let _ = program.kill().and_then(|()| program.wait());
    // Some may have left the group, and only those that are waited for are measured.
    while let strays @ [_, ..] = &descendants(process::id())[..] {
        for &id in strays {
            kill(id as libc::pid_t);
        }
        // SAFETY: the status pointer may be null.
        unsafe { libc::wait(ptr::null_mut()) };
    }

    // SAFETY: `rusage` is plain integers, and the pointer is to a live one.
    let used = unsafe {
        let mut used: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut used);
        used
    };
    let micros = |time: libc::timeval| time.tv_sec as u64 * 1_000_000 + time.tv_usec as u64;
    let units_per_kb = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
    Usage {
        time_ms: (micros(used.ru_utime) + micros(used.ru_stime)).div_ceil(1000),
        memory_kb: Some(used.ru_maxrss as u64 / units_per_kb),
    }
}

fn descendants(id: u32) -> Vec<u32> {
    let mut found = Vec::new();
    for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace().flat_map(str::parse) {
            found.push(child);
            found.extend(descendants(child));
        }
    }
    found
}
