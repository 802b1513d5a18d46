//! What a search gets when someone waits for it, and what they are told if that is not enough.

use std::time::Duration;

use referee::budget::{MEMORY_MIB, Stop};
use runner::terminal::wrong_call;

pub const TIME: Duration = Duration::from_secs(3);

/// The error for a search of `what`, such as a table, that has stopped.
pub fn refusal(what: &str, stop: Stop) -> anyhow::Error {
    match stop {
        Stop::TooLarge => wrong_call(format!(
            "this {what} is too large to search in {} s and {MEMORY_MIB} MiB: try a smaller one",
            TIME.as_secs()
        )),
        broken => broken.into(),
    }
}
