//! Enough of `std::thread` for the usual way to get a large stack. A thread runs when spawned.

#![allow(static_mut_refs)]

use std::{mem, ptr};

pub use std::thread::{LocalKey, Result, panicking};
pub use std::thread_local as real_thread_local;

pub fn spawn<F: FnOnce() -> T, T>(work: F) -> JoinHandle<T> {
    JoinHandle(work())
}

/// On this target the real one drops nothing, and a `BufWriter` in it would never be written.
#[macro_export]
macro_rules! thread_local {
    ($($(#[$attribute:meta])* $visibility:vis static $name:ident: $ty:ty = $first:expr);* $(;)?) => {
        $crate::thread::real_thread_local! {$(
            $(#[$attribute])*
            $visibility static $name: $ty = {
                let first = $first;
                $crate::thread::drop_at_exit(&$name);
                first
            };
        )*}
    };
}

static mut DROPS: Vec<Box<dyn FnOnce()>> = Vec::new();

pub fn drop_at_exit<T>(key: &'static LocalKey<T>) {
    if mem::needs_drop::<T>() {
        // SAFETY: there is one thread, and the program ends once its values have been dropped.
        unsafe { DROPS.push(Box::new(move || key.with(|value| drop(ptr::read(value))))) }
    }
}

pub(crate) fn drop_locals() {
    // SAFETY: there is one thread.
    while let Some(drop) = unsafe { DROPS.pop() } {
        drop();
    }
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
