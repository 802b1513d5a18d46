//! What a submission has in place of proconio. Only what it uses is bundled.
//!
//! The macros' variables start with `_`: a `let` cannot have the name of a solution's constant.

#![allow(missing_docs, reason = "the real crate has them")]

use std::io::{BufRead, Empty, Read, stdin};

use self::source::Source;

#[macro_export]
macro_rules! input {
    (from $source:expr, $($fields:tt)*) => {
        let mut _source = $source;
        $crate::read!(_source, $($fields)*);
    };
    ($($fields:tt)*) => { $crate::input!(from $crate::Stdin(Vec::new()), $($fields)*); };
}

/// Reads from `$s`: fields after a `,`, one value after a `:`, and a tuple's values after a `;`.
#[macro_export]
macro_rules! read {
    ($s:ident,) => {};
    ($s:ident, mut $name:tt: $($rest:tt)*) => { $crate::read!($s, (mut $name): $($rest)*); };
    ($s:ident, $name:tt: with $reader:expr $(, $($rest:tt)*)?) => {
        let $name = $crate::source::RuntimeReadable::read($reader, &mut $s);
        $crate::read!($s, $($($rest)*)?);
    };
    ($s:ident, $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        #[allow(unused_parens)]
        let $name = $crate::read!($s: $kind);
        $crate::read!($s, $($($rest)*)?);
    };
    ($s:ident, $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::read!($s, $name: $kind, $($($rest)*)?);
    };
    ($s:ident: [$kind:tt; $length:expr]) => {
        (0..$length).map(|_| $crate::read!($s: $kind)).collect::<Vec<_>>()
    };
    ($s:ident: [$kind:ty; $length:expr]) => { $crate::read!($s: [$kind; $length]) };
    ($s:ident: [$($kind:tt)*]) => { $crate::read!($s: [$($kind)*; $crate::read!($s: usize)]) };
    ($s:ident: ($($kinds:tt)*)) => { $crate::read!($s; [] $($kinds)*) };
    ($s:ident: $kind:ty) => { <$kind as $crate::source::Readable>::read(&mut $s) };
    ($s:ident; [$($done:tt)*]) => { ($($crate::read!($s: $done),)*) };
    ($s:ident; [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::read!($s; [$($done)* $kind] $($($rest)*)?)
    };
    ($s:ident; [$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::read!($s; [$($done)* $kind] $($($rest)*)?)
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

#[macro_export]
macro_rules! input_interactive {
    ($($all:tt)*) => { $crate::input! { $($all)* } };
}

#[macro_export]
macro_rules! input_once {
    ($($all:tt)*) => { $crate::input! { $($all)* } };
}

#[macro_export]
macro_rules! read_value_interactive {
    ($($all:tt)*) => { $crate::read_value! { $($all)* } };
}

#[macro_export]
macro_rules! read_value_once {
    ($($all:tt)*) => { $crate::read_value! { $($all)* } };
}

/// The bundler turns the attribute into a call of this.
pub fn fastout() -> impl std::io::Write {
    std::io::BufWriter::new(std::io::stdout().lock())
}

/// It holds the last token. Control characters are blanks, since files from DOS end in Ctrl-Z.
pub struct Stdin(pub Vec<u8>);

impl Source<Empty> for Stdin {
    fn next_token(&mut self) -> Option<&str> {
        is_stdin_empty();
        let bytes = stdin().lock().bytes().map_while(Result::ok);
        self.0.clear();
        self.0.extend(bytes.take_while(|byte| !matches!(byte, 1..=b' ')));
        std::str::from_utf8(&self.0).ok().filter(|token| !token.is_empty())
    }

    fn is_empty(&mut self) -> bool {
        is_stdin_empty()
    }
}

pub fn is_stdin_empty() -> bool {
    let mut input = stdin().lock();
    while let Ok([1..=b' ', ..]) = input.fill_buf() {
        input.consume(1);
    }
    input.fill_buf().unwrap().is_empty()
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
        use std::io::{BufRead, BufReader, Cursor};
        use std::marker::PhantomData;

        use super::line::LineSource;

        /// It lets go of its reader at once, which may be the lock on stdin.
        pub struct OnceSource<R>(LineSource<Cursor<Vec<u8>>>, PhantomData<R>);

        impl<R: BufRead> OnceSource<R> {
            pub fn new(mut reader: R) -> Self {
                let mut bytes = Vec::new();
                reader.read_to_end(&mut bytes).unwrap();
                Self(LineSource::new(Cursor::new(bytes)), PhantomData)
            }
        }

        impl<R> super::Source<R> for OnceSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                self.0.next_token()
            }

            fn is_empty(&mut self) -> bool {
                self.0.is_empty()
            }
        }

        impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                Self::new(BufReader::new(text.as_bytes()))
            }
        }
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
