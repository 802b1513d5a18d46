//! `std::process`, as far as it ends this program.

pub use std::process::{ExitCode, abort};

pub fn exit(code: i32) -> ! {
    crate::thread::drop_locals();
    crate::host::exit(code)
}

/// What `main` may return. The real trait formats an error, and for `io::Error` that is 22 KB of C.
pub trait Termination {
    fn code(self) -> u8;
}

impl Termination for () {
    fn code(self) -> u8 {
        0
    }
}

impl Termination for ExitCode {
    fn code(self) -> u8 {
        (0..=u8::MAX).find(|&code| Self::from(code) == self).unwrap_or(1)
    }
}

impl<T: Termination, E> Termination for Result<T, E> {
    fn code(self) -> u8 {
        self.inspect_err(|_| crate::eprintln!("`main` returned an error")).map_or(1, T::code)
    }
}

/// Is added to the end of a submission, where it can see the private `main`.
#[macro_export]
macro_rules! export_main {
    () => {
        const _: () = {
            #[unsafe(export_name = "solution")]
            extern "C" fn exported() -> u32 {
                $crate::process::exit($crate::process::Termination::code(main()).into())
            }
        };
    };
}
