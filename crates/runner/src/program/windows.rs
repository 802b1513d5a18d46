//! Starting, measuring and ending a program with all its children, on Windows.
//!
//! The supervisor joins a job that its children inherit, and that kills them all when it ends.

#![allow(unsafe_code)]

use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::{io, ptr};

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetCurrentProcess, GetProcessTimes,
};

use super::{Limits, Usage};

/// The program's children are not measured. Their allocations fail this far past its limit.
const SPARE_BYTES: usize = 1 << 30;

/// Ctrl-C may end the supervisor, since that ends its job.
pub fn detach(supervisor: &mut Command) -> &mut Command {
    supervisor
}

/// Keeps Ctrl-C from a process that has to outlive the runner.
pub fn shield(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

/// Here a program's stack is fixed when it is linked.
pub fn set_stack(_: u64) -> Option<u64> {
    None
}

/// Here a stack that runs out has an exit code of its own, so there is no need to look for it.
pub fn is_segfault(_: ExitStatus) -> bool {
    false
}

/// Windows does not tell. A supervisor whose runner is killed ends at the time limit.
pub fn is_parent(_: u32) -> bool {
    true
}

pub fn spawn(program: &mut Command, limits: Limits) -> io::Result<Child> {
    let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_JOB_MEMORY;
    rules.JobMemoryLimit =
        (limits.memory_kb as usize).saturating_mul(1024).saturating_add(SPARE_BYTES);
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&rules) as u32);
    // SAFETY: both of the job's pointers may be null, and `rules` is of the class and size given.
    let joined = unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        SetInformationJobObject(job, class, (&raw const rules).cast(), size) != 0
            && AssignProcessToJobObject(job, GetCurrentProcess()) != 0
    };
    if joined { program.spawn() } else { Err(io::Error::last_os_error()) }
}

/// The time and peak memory of the program itself.
pub fn usage_so_far(program: &Child) -> Usage {
    let handle = program.as_raw_handle();
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: `program` keeps the handle open, and each pointer is to a live value of its type.
    unsafe {
        GetProcessTimes(handle, &mut start, &mut end, &mut kernel, &mut user);
        K32GetProcessMemoryInfo(handle, &mut memory, size);
    }
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Usage {
        time_ms: (ticks(kernel) + ticks(user)).div_ceil(10_000),
        memory_kb: Some(memory.PeakWorkingSetSize as u64 / 1024).filter(|&kb| kb > 0),
    }
}

/// Windows does not tell, so only the processor time that it gets shows that.
pub fn wants_processor(_: &Child) -> bool {
    false
}

/// Kills the program, and gives what it used. Its children end with the supervisor.
pub fn end_all(program: &mut Child) -> Usage {
    let _ = program.kill().and_then(|()| program.wait());
    usage_so_far(program)
}
