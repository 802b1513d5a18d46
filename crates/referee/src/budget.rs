//! Keeps a search from running away, whatever its rules do.
//!
//! A search has a thread of its own, and asks `check` as it goes. But one call of the rules may
//! list 10^9 moves, and nothing can interrupt that. So the allocator puts such a thread to sleep,
//! and the caller goes on without it.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

/// The memory that a search may keep, in MiB.
pub const MEMORY_MIB: usize = 256;
/// All searches stay below this together, with those that were left behind.
const ALL_BYTES: usize = 900 << 20;
/// How long after its time a search that does not answer is left behind.
const GRACE: Duration = Duration::from_secs(1);

/// Why a search gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// It ran out of time or memory.
    TooLarge,
    /// The rules panic or have a cycle: one line, with the position.
    Broken(String),
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("a case is too large to search"),
            Self::Broken(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for Stop {}

/// The bytes that the program holds, and those that it held when a search was last left behind.
static HELD: AtomicUsize = AtomicUsize::new(0);
static LOST: AtomicUsize = AtomicUsize::new(0);
static SLEEPERS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Only a search's thread has one.
    static DEADLINE: Cell<Option<Instant>> = const { Cell::new(None) };
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Runs `work` for at most `time`. Gives all that it has sent by then, and why it stopped early.
pub(crate) fn run<T: Send + 'static>(
    time: Duration,
    work: impl FnOnce(&dyn Fn(T)) + Send + 'static,
) -> (Vec<T>, Option<Stop>) {
    keep_panics_quiet();
    let (deadline, sleepers) = (Instant::now() + time, SLEEPERS.load(Relaxed));
    let ((sender, sent), (end_sender, end)) = (mpsc::channel(), mpsc::channel());
    thread::spawn(move || {
        DEADLINE.set(Some(deadline));
        let ended = panic::catch_unwind(AssertUnwindSafe(|| work(&|item| _ = sender.send(item))));
        let broken = |_| Box::new(Stop::Broken(LAST_PANIC.take()));
        end_sender.send(ended.err().map(|payload| *payload.downcast().unwrap_or_else(broken)))
    });
    let stop = loop {
        match end.recv_timeout(Duration::from_millis(10)) {
            Ok(stop) => break stop,
            Err(RecvTimeoutError::Timeout)
                if Instant::now() < deadline + GRACE && SLEEPERS.load(Relaxed) == sleepers => {}
            Err(_) => {
                LOST.store(HELD.load(Relaxed), Relaxed);
                break Some(Stop::TooLarge);
            }
        }
    };
    (sent.try_iter().collect(), stop)
}

/// Ends this thread's search, if it is one, when its time or its memory is spent.
pub(crate) fn check() {
    if DEADLINE.get().is_some_and(|deadline| Instant::now() > deadline || is_full()) {
        stop(Stop::TooLarge);
    }
}

pub(crate) fn is_full() -> bool {
    HELD.load(Relaxed) > LOST.load(Relaxed) + (MEMORY_MIB << 20)
}

/// Ends this thread's search.
pub(crate) fn stop(why: Stop) -> ! {
    panic::resume_unwind(Box::new(why))
}

/// Calls the rules. If they panic, the search ends with a line that names the `place`.
pub(crate) fn blaming<T>(place: impl FnOnce() -> String, call: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|payload| {
        if payload.is::<Stop>() {
            panic::resume_unwind(payload);
        }
        stop(Stop::Broken(format!("the rules panic {}: {}", place(), LAST_PANIC.take())))
    })
}

/// A search's panic is kept for its one line, and not printed.
fn keep_panics_quiet() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if DEADLINE.get().is_none() {
                return usual(panic);
            }
            let text = panic.payload().downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.payload().downcast_ref().copied()).unwrap_or("no message");
            let source = panic.location().map(|at| format!(" ({at})")).unwrap_or_default();
            LAST_PANIC.set(text.split_whitespace().collect::<Vec<_>>().join(" ") + &source);
        }));
    });
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Counting;

/// What the system spends on a block besides its bytes, at most.
const OVERHEAD: usize = 24;

fn reserve(bytes: usize) {
    // Twice what a search may keep leaves a table room to double.
    let ceiling = ALL_BYTES.min(LOST.load(Relaxed) + 2 * (MEMORY_MIB << 20));
    if HELD.load(Relaxed).saturating_add(bytes) > ceiling && DEADLINE.get().is_some() {
        SLEEPERS.fetch_add(1, Relaxed);
        loop {
            thread::sleep(Duration::from_secs(3600));
        }
    }
    HELD.fetch_add(bytes, Relaxed);
}

// SAFETY: each call goes on to the system's allocator as it came, and none unwinds.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        reserve(layout.size() + OVERHEAD);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        reserve(size.saturating_sub(layout.size()));
        HELD.fetch_sub(layout.size().saturating_sub(size), Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size() + OVERHEAD, Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}
