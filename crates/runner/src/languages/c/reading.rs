//! What a program's text shows without running it.

use itertools::Itertools;

use crate::languages::Source;

/// What has the width of a `long` without saying that word.
const OF_LONG: [&str; 8] = [
    "LONG_MAX",
    "LONG_MIN",
    "ULONG_MAX",
    "labs",
    "atol",
    "stol",
    "__builtin_popcountl",
    "__builtin_clzl",
];

/// Parts of the names of wider types, and of the ways to read a number as text.
const OF_WIDE_NUMBERS: [&str; 10] =
    ["long", "unsigned", "64", "128", "size_t", "double", "float", "string", "char", "getc"];

/// Whether it has a `long` that is no part of `long long` or `long double`, as `1L << 40` does too.
pub fn has_lone_long(source: &Source) -> bool {
    let words = source.words();
    let is_long_number = |word: &str| {
        let digits = word.trim_end_matches(['l', 'L', 'u', 'U']);
        digits.parse::<u64>().is_ok() && word.matches(['l', 'L']).count() == 1
    };
    let implies_long = words.iter().any(|word| is_long_number(word) || OF_LONG.contains(word));
    let runs = words.into_iter().chain([""]).dedup_with_count();
    let says_long =
        runs.tuple_windows().any(|(run, (_, next))| run == (1, "long") && next != "double");
    says_long || implies_long || source.text.contains("%ld")
}

pub fn opens_files(source: &Source) -> bool {
    source.words().contains(&"freopen") && !source.text.contains("ONLINE_JUDGE")
}

/// The largest number that it can read, if it names no type that could hold more than an `int`.
pub fn most_read(source: &Source) -> Option<u64> {
    let is_wide = |word: &&str| OF_WIDE_NUMBERS.iter().any(|part| word.contains(part));
    (!source.words().iter().any(is_wide)).then_some(i32::MAX as u64)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::languages::Source;

    fn source(text: &str) -> Source<'static> {
        let (path, limits) = Default::default();
        Source { path, text: text.into(), limits, judge: None, scratch: Path::new("") }
    }

    #[test]
    fn only_a_program_with_no_wider_type_is_said_to_read_an_int() {
        let most_read = |text| super::most_read(&source(text));
        assert_eq!(most_read("int n; cin >> n; // long"), Some(2_147_483_647));
        for text in ["long long n;", "unsigned n;", "int64_t n;", "char n[99];", "c = getc(stdin);"]
        {
            assert_eq!(most_read(text), None, "{text}");
        }
    }

    #[test]
    fn a_long_is_seen_with_or_without_the_word() {
        let has_lone_long = |text| super::has_lone_long(&source(text));
        for text in ["unsigned long n;", "n = 1L << 40;", "n = LONG_MAX;", "scanf(\"%ld\", &n);"] {
            assert!(has_lone_long(text), "{text}");
        }
        for text in ["long long n = 1LL << 40;", "long double ld;", "scanf(\"%lld\"); // long"] {
            assert!(!has_lone_long(text), "{text}");
        }
    }
}
