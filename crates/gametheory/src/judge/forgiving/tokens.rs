//! Splits clean text into tokens, in place, and counts its lines.

use std::io::Read;

use super::eights;
use super::text::{Fault, Text};

const LONGEST_TOKEN: usize = 16 << 20;

pub struct Tokens<R> {
    text: Text<R>,
    buffer: String,
    /// The next token is `buffer[start..end]`, which is empty until it is looked for.
    start: usize,
    end: usize,
    line: u64,
}

impl<R: Read> Tokens<R> {
    pub fn new(reader: R) -> Self {
        Tokens { text: Text::new(reader), buffer: String::new(), start: 0, end: 0, line: 1 }
    }

    /// The line of the token or the fault that was found last.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Finds the next token, reading no further than the blank after it. Gives `false` at the end.
    #[inline(always)]
    pub fn find(&mut self) -> Result<bool, Fault> {
        if self.start < self.end || self.scan() { Ok(true) } else { self.read_on() }
    }

    /// Goes on through the buffer. Gives whether that held the whole of a token.
    #[inline(always)]
    fn scan(&mut self) -> bool {
        let (bytes, mut end) = (self.buffer.as_bytes(), self.end);
        if self.start == end {
            while let Some(&blank @ (b' ' | b'\n')) = bytes.get(end) {
                self.line += u64::from(blank == b'\n');
                end += 1;
            }
            self.start = end;
        }
        // Eight bytes at a time as far as that goes, then one by one.
        while let Some(&eight) = bytes[end..].first_chunk() {
            let length = eights::before_blank(eight);
            if length < 8 {
                end += length;
                break;
            }
            end += 8;
        }
        while bytes.get(end).is_some_and(|byte| !matches!(byte, b' ' | b'\n')) {
            end += 1;
        }
        self.end = end;
        end < bytes.len()
    }

    /// Reads until a token is whole, or the input ends.
    #[cold]
    fn read_on(&mut self) -> Result<bool, Fault> {
        loop {
            self.buffer.drain(..self.start);
            (self.start, self.end) = (0, self.end - self.start);
            let is_done = !self.text.read_into(&mut self.buffer)? || self.scan();
            if self.end - self.start > LONGEST_TOKEN {
                let found = "a longer one".to_owned();
                return Err(Fault { expected: "a token of at most 16 MiB", found });
            }
            if is_done {
                return Ok(self.start < self.end);
            }
        }
    }

    /// The token that was found.
    #[inline]
    pub fn peek(&self) -> &str {
        &self.buffer[self.start..self.end]
    }

    /// The token that was found, which is then used up.
    #[inline]
    pub fn take(&mut self) -> &str {
        let start = std::mem::replace(&mut self.start, self.end);
        &self.buffer[start..self.end]
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::testing::Random;

    /// Ends a read after byte `n` where bit `n % 64` of `cuts` is set.
    struct Split<'a> {
        bytes: &'a [u8],
        cuts: u64,
    }

    impl Read for Split<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.cuts.trailing_zeros() + 1;
            self.cuts = self.cuts.rotate_right(count);
            self.bytes.read(&mut buffer[..count as usize])
        }
    }

    /// Each token with its line, and the fault that ended them with its line.
    type Reading = (Vec<(u64, String)>, Option<(u64, Fault)>);

    fn read(reader: impl Read) -> Reading {
        let (mut tokens, mut found) = (Tokens::new(reader), Vec::new());
        loop {
            match tokens.find() {
                Ok(true) => found.push((tokens.line(), tokens.take().to_owned())),
                end => return (found, end.err().map(|fault| (tokens.line(), fault))),
            }
        }
    }

    /// Reads the bytes in every split into reads, which must all agree.
    fn read_every_split(bytes: &[u8]) -> Reading {
        let whole = read(bytes);
        for cuts in 0..1 << bytes.len().saturating_sub(1) {
            assert_eq!(read(Split { bytes, cuts }), whole, "{bytes:?} cut at {cuts:b}");
        }
        whole
    }

    /// A text of `count` tokens as someone might save it, and the tokens that were put into it.
    fn messy_text(random: &mut Random, count: u64) -> (String, Reading) {
        let mut pick =
            |choices: &[&'static str]| choices[random.below(choices.len() as u64) as usize];
        let (mut text, mut line, mut tokens) = (pick(&["", "\u{feff}"]).to_owned(), 1, Vec::new());
        for index in 0..count {
            let blank =
                pick(&[" ", "\t", "\u{a0}", "\u{3000}", "\n", "\r", "\r\n", "\n\r", " \n\n"]);
            let blank = if index == 0 { pick(&["", blank]) } else { blank };
            line += blank.replace("\r\n", "\n").matches(['\r', '\n']).count() as u64;
            let token = pick(&["7", "-1", "007", "先", "123456789012", "12\u{1}4567890"]);
            text = text + blank + token;
            tokens.push((line, token.to_owned()));
        }
        (text + pick(&["", "\n", "\x1a", "\r\n\x1a\r\n"]), (tokens, None))
    }

    #[test]
    fn short_messy_text_reads_cleanly_in_every_split() {
        let mut random = Random(11);
        let texts = (0..).map(|round| messy_text(&mut random, round % 4));
        for (text, expected) in texts.filter(|(text, _)| text.len() <= 11).take(150) {
            assert_eq!(read_every_split(text.as_bytes()), expected, "{text:?}");
        }
    }

    #[test]
    fn long_messy_text_reads_cleanly_in_seeded_splits() {
        let mut random = Random(12);
        for count in (0..300).chain([50_000]) {
            let (text, expected) = messy_text(&mut random, count);
            for cuts in [u64::MAX, random.any(), random.any() & random.any(), 0] {
                assert_eq!(read(Split { bytes: text.as_bytes(), cuts }), expected);
            }
            assert_eq!(read(text.as_bytes()), expected);
        }
    }

    #[test]
    fn any_bytes_read_alike_in_every_split() {
        let mut random = Random(13);
        let alphabet = b"1 \r\n\0\x1a\xc2\xa0\xe3\x80\xef\xbb\xbf\xff";
        for _ in 0..1000 {
            let bytes: Vec<u8> = (0..6).map(|_| alphabet[random.below(14) as usize]).collect();
            read_every_split(&bytes);
        }
    }

    #[test]
    fn a_fault_keeps_the_whole_tokens_before_it_and_names_its_line() {
        let faults: [(&[u8], usize, u64, &str); 8] = [
            (b"1\n2 3\xff", 2, 2, "0xff"),
            (b"1\r\n\xe3\x80", 1, 2, "0xe3"),
            (b"1 \xa0 2", 1, 1, "0xa0"),
            (b"1\x1a\n2", 1, 2, "`2`"),
            (b"\xff\xfe1\0", 0, 1, "UTF-16"),
            (b"\xfe\xff\x001", 0, 1, "UTF-16"),
            (b"1\0\n\0", 0, 1, "UTF-16"),
            (b"\x001\0\n", 0, 1, "UTF-16"),
        ];
        for (bytes, tokens, line, found) in faults {
            let (read, fault) = read_every_split(bytes);
            let (fault_line, fault) = fault.unwrap();
            assert_eq!((read.len(), fault_line), (tokens, line), "{bytes:?}");
            assert!(fault.found.contains(found), "{fault:?}");
        }
    }

    #[test]
    fn a_token_may_have_16_mib_and_no_more() {
        let (tokens, fault) = read(io::repeat(b'0').take(16 << 20));
        assert_eq!((tokens[0].1.len(), fault), (16 << 20, None));
        assert!(read(io::repeat(b'0').take((16 << 20) + 1).chain(&b" "[..])).1.is_some());
        assert!(read(io::repeat(b'0')).1.is_some());
    }
}
