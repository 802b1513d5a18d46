//! How a search ends early. It unwinds, since the solver and the rules have no way to be told.

use std::any::Any;
use std::cell::Cell;
use std::fmt::{self, Debug};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::budget;

/// Why a search gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// It would need more steps or more memory than it may have.
    TooLarge,
    /// The rules panic or have a cycle: one line, with the position.
    Broken(String),
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("this case is too large to search: try a smaller one"),
            Self::Broken(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for Stop {}

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Ends this thread's search.
pub fn now(why: Stop) -> ! {
    panic::resume_unwind(Box::new(why))
}

/// Why a search has unwound.
pub fn caught(payload: Box<dyn Any + Send>) -> Stop {
    payload.downcast().map_or_else(|_| Stop::Broken(LAST_PANIC.take()), |stop| *stop)
}

/// Calls the rules. If they panic, the search ends with a line that names the `place`.
pub fn blaming<T>(place: impl FnOnce() -> String, call: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|payload| {
        if payload.is::<Stop>() {
            panic::resume_unwind(payload);
        }
        now(Stop::Broken(format!("the rules panic {}: {}", place(), LAST_PANIC.take())))
    })
}

/// A search's panic is kept for its one line, and not printed.
pub fn keep_panics_quiet() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if budget::watch().is_none() {
                return usual(panic);
            }
            let text = panic.payload().downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.payload().downcast_ref().copied()).unwrap_or("no message");
            let source = panic.location().map(|at| format!(" ({at})")).unwrap_or_default();
            LAST_PANIC.set(text.split_whitespace().collect::<Vec<_>>().join(" ") + &source);
        }));
    });
}

/// A position or a case, cut to what a message can hold.
pub fn shortened(position: &dyn Debug) -> String {
    console::truncate_str(&format!("{position:?}"), 200, "...").into_owned()
}
