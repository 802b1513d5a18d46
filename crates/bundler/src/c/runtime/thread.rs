//! Enough of `std::thread` for the usual way to get a large stack. A thread runs when spawned.

pub use std::thread::{LocalKey, Result, panicking};

pub fn spawn<F: FnOnce() -> T, T>(work: F) -> JoinHandle<T> {
    JoinHandle(work())
}

pub struct Builder;

impl Builder {
    pub fn new() -> Self {
        Self
    }

    pub fn name(self, _: String) -> Self {
        self
    }

    pub fn stack_size(self, _: usize) -> Self {
        self
    }

    pub fn spawn<F: FnOnce() -> T, T>(self, work: F) -> std::io::Result<JoinHandle<T>> {
        Ok(spawn(work))
    }
}

pub struct JoinHandle<T>(T);

impl<T> JoinHandle<T> {
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }
}
