//! The crate that a submission gets as `std`. It is compiled for wasm alone, not with the bundler.
//!
//! On that target the real `std` reads nothing, writes nowhere and reports no error. This one passes
//! on whatever only computes, connects the three standard streams, and leaves the rest out. A
//! submission has no other name for the real one, so no alias can get round that.

mod heap;
pub mod io;
pub mod process;
pub mod thread;

pub use std::*;

pub mod backtrace {}
pub mod env {}
pub mod fs {}
pub mod net {}
pub mod os {}
pub mod panic {}
pub mod path {}

pub mod sync {
    pub use std::sync::*;
    /// A thread that runs when it is spawned could wait for ever for a message.
    pub mod mpsc {}
}

pub mod time {
    pub use std::time::Duration;
}

/// What `support.c` provides.
mod host {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        #[link_name = "Read"]
        pub fn read(buffer: *mut [u8; 1 << 16]) -> usize;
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
                pub use crate::{dbg, eprint, eprintln, print, println, thread_local};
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
