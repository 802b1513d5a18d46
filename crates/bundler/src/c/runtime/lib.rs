//! The crate that a submission gets as `std`. It is compiled for wasm alone, not with the bundler.
//!
//! On that target the real `std` reads nothing, writes nowhere and reports no error. This one passes
//! on whatever only computes, connects the three standard streams, and leaves the rest out. A
//! submission has no other name for the real one, so no alias can get round that.

mod heap;
pub mod io;

pub use std::*;

pub mod backtrace {}
pub mod env {}
pub mod fs {}
pub mod net {}
pub mod os {}
pub mod panic {}
pub mod path {}

pub mod time {
    pub use std::time::Duration;
}

pub mod process {
    pub use std::process::{ExitCode, Termination, abort};

    pub fn exit(code: i32) -> ! {
        crate::host::exit(code)
    }
}

/// Enough for the usual way to ask for a large stack. A thread runs to its end when spawned.
pub mod thread {
    pub use std::thread::{LocalKey, Result, panicking};

    pub struct Builder;
    pub struct JoinHandle<T>(T);

    pub fn spawn<F: FnOnce() -> T, T>(work: F) -> JoinHandle<T> {
        JoinHandle(work())
    }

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

    impl<T> JoinHandle<T> {
        pub fn join(self) -> Result<T> {
            Ok(self.0)
        }
    }
}

/// What `support.c` provides.
mod host {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        #[link_name = "Read"]
        pub fn read(buffer: *mut u8, room: usize) -> usize;
        #[link_name = "Write"]
        pub fn write(stream: u32, bytes: *const u8, length: usize);
        #[link_name = "Flush"]
        pub safe fn flush();
        #[link_name = "Exit"]
        pub safe fn exit(code: i32) -> !;
    }
}

macro_rules! preludes {
    ($($edition:ident)*) => {
        pub mod prelude {
            $(pub mod $edition {
                pub use crate::{dbg, eprint, eprintln, print, println};
                pub use std::prelude::$edition::*;
            })*
        }
    };
}
preludes!(v1 rust_2015 rust_2018 rust_2021 rust_2024);

#[macro_export]
macro_rules! print {
    ($($format:tt)*) => { $crate::io::stdout().print($crate::format_args!($($format)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($format:tt)*) => { $crate::io::stdout().print($crate::format_args!($($format)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($format:tt)*) => { $crate::io::stderr().print($crate::format_args!($($format)*), "") };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($format:tt)*) => { $crate::io::stderr().print($crate::format_args!($($format)*), "\n") };
}

/// Passes its values on and prints nothing: `{:#?}` would cost more bytes than most solutions.
#[macro_export]
macro_rules! dbg {
    ($($value:expr),* $(,)?) => { ($($value),*) };
}
