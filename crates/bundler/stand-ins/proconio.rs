//! What a submission has in place of proconio. Only what it uses is bundled, rule by rule.
//!
//! The macros' variables start with `_`: a `let` cannot have the name of a solution's constant.

#![allow(missing_docs, reason = "the real crate has them")]

use std::io::{BufReader, Stdin, stdin};
use std::sync::{Mutex, MutexGuard};

use crate::source::Source;
use crate::source::line::LineSource;

#[macro_export]
macro_rules! input {
    (from $source:expr, $($name:tt: $kind:tt),* $(,)?) => {
        let mut _source = $source;
        $(let $name = $crate::input!(@_source $kind);)*
    };
    // For longer fields.
    (from $source:expr, $($fields:tt)*) => {
        let mut _source = $source;
        $crate::fields!(_source $($fields)*);
    };
    // For arrays.
    (@$from:ident [$kind:tt; $length:expr]) => {
        (0..$length).map(|_| $crate::input!(@$from $kind)).collect::<Vec<_>>()
    };
    // For longer fields.
    (@$from:ident [$kind:ty; $length:expr]) => {
        $crate::input!(@$from [$kind; $length])
    };
    // For arrays with no length.
    (@$from:ident [$($kind:tt)*]) => {
        $crate::input!(@$from [$($kind)*; $crate::input!(@$from usize)])
    };
    // For tuples.
    (@$from:ident ($($kinds:tt)*)) => {
        $crate::tuple!($from [] $($kinds)*)
    };
    (@$from:ident $kind:ty) => {
        <$kind as $crate::source::Readable>::read(&mut $from)
    };
    // For stdin.
    ($($fields:tt)*) => {
        let mut _lock = $crate::lock_stdin();
        $crate::input!(from _lock.as_mut().unwrap(), $($fields)*);
        drop(_lock);
    };
}

#[macro_export]
macro_rules! fields {
    ($from:ident) => {};
    ($from:ident mut $name:tt: $($rest:tt)*) => {
        $crate::fields!($from (mut $name): $($rest)*);
    };
    // For `with`.
    ($from:ident $name:tt: with $reader:expr $(, $($rest:tt)*)?) => {
        let $name = $crate::source::RuntimeReadable::read($reader, &mut $from);
        $crate::fields!($from $($($rest)*)?);
    };
    ($from:ident $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        #[allow(unused_parens)]
        let $name = $crate::input!(@$from $kind);
        $crate::fields!($from $($($rest)*)?);
    };
    ($from:ident $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::fields!($from $name: $kind, $($($rest)*)?);
    };
}

#[macro_export]
macro_rules! tuple {
    ($from:ident [$($done:tt)*]) => {
        ($($crate::input!(@$from $done),)*)
    };
    ($from:ident [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::tuple!($from [$($done)* $kind] $($($rest)*)?)
    };
    // For longer fields.
    ($from:ident [$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::tuple!($from [$($done)* $kind] $($($rest)*)?)
    };
}

#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{
        $crate::input!(from $source, _value: $($kind)*);
        _value
    }};
    ($($kind:tt)*) => {{
        $crate::input!(_value: $($kind)*);
        _value
    }};
}

pub fn lock_stdin() -> MutexGuard<'static, Option<LineSource<BufReader<Stdin>>>> {
    static SOURCE: Mutex<Option<LineSource<BufReader<Stdin>>>> = Mutex::new(None);
    let mut lock = SOURCE.lock().unwrap();
    lock.get_or_insert_with(|| LineSource::new(BufReader::new(stdin())));
    lock
}

pub fn is_stdin_empty() -> bool {
    lock_stdin().as_mut().unwrap().is_empty()
}

pub mod source {
    use std::io::BufRead;

    pub trait Source<R> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;

        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("the input ended early")
        }
    }

    impl<R, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            S::next_token(self)
        }
        fn is_empty(&mut self) -> bool {
            S::is_empty(self)
        }
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: std::str::FromStr> Readable for T {
        type Output = T;
        fn read<R, S: Source<R>>(source: &mut S) -> T {
            source.next_token().unwrap().parse().ok().unwrap()
        }
    }

    pub trait RuntimeReadable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }

    pub mod line {
        use std::io::{BufRead, BufReader};

        pub struct LineSource<R> {
            reader: R,
            line: String,
            used: usize,
        }

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self {
                Self { reader, line: String::new(), used: 0 }
            }
        }

        impl<R: BufRead> super::Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                self.is_empty();
                let token = self.line[self.used..].split(is_blank).next()?;
                self.used += token.len();
                Some(token).filter(|token| !token.is_empty())
            }

            fn is_empty(&mut self) -> bool {
                loop {
                    if let Some(blanks) = self.line[self.used..].find(|c| !is_blank(c)) {
                        self.used += blanks;
                        return false;
                    }
                    self.line.clear();
                    self.used = 0;
                    if self.reader.read_line(&mut self.line).unwrap() == 0 {
                        return true;
                    }
                }
            }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                Self::new(BufReader::new(text.as_bytes()))
            }
        }

        /// Files from DOS end in Ctrl-Z.
        fn is_blank(c: char) -> bool {
            c.is_whitespace() || c == '\x1a'
        }
    }

    pub mod once {
        pub use super::line::LineSource as OnceSource;
    }

    pub mod auto {
        pub use super::line::LineSource as AutoSource;
    }
}

pub mod marker {
    use std::io::BufRead;

    use crate::source::{Readable, Source};

    pub enum Chars {}

    impl Readable for Chars {
        type Output = Vec<char>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }

    pub enum Bytes {}

    impl Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().bytes().collect()
        }
    }

    pub enum Usize1 {}

    impl Readable for Usize1 {
        type Output = usize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("0 is no Usize1")
        }
    }

    pub enum Isize1 {}

    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("too low for an Isize1")
        }
    }
}
