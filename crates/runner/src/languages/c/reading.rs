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

/// Whether it gives the type `name` a meaning of its own.
pub fn defines(source: &Source, name: &str) -> bool {
    let is_defined = |(before, word): (&str, &str)| {
        word == name && ["using", "define", "long", "int", "int64_t", "int32_t"].contains(&before)
    };
    let ends_typedef = |statement: &str| {
        statement.contains("typedef") && statement.split_whitespace().last() == Some(name)
    };
    source.words().into_iter().tuple_windows().any(is_defined)
        || source.text.split(';').any(ends_typedef)
}

/// The largest number that it can read, if every `scanf` and `cin` is seen to read a type that is known.
pub fn most_read(source: &Source) -> Option<u64> {
    let words = source.words();
    let reads_otherwise =
        ["getchar", "getc", "gets", "fgets", "fread", "getline", "read", "getchar_unlocked"];
    let redefines_int = words.windows(2).any(|pair| pair == ["define", "int"]);
    if redefines_int || reads_otherwise.iter().any(|name| words.contains(name)) {
        return None;
    }
    let mut widths = Vec::new();
    for call in source.text.split("scanf").skip(1) {
        let conversions = call.split('"').nth(1)?.split('%').skip(1);
        widths.extend(conversions.map(|conversion| match conversion.chars().next() {
            Some('d' | 'i') => Some(i32::MAX as u64),
            Some('u') => Some(u32::MAX.into()),
            Some('l') if conversion.trim_start_matches('l').starts_with('d') => {
                Some(i64::MAX as u64)
            }
            _ => None,
        }));
    }
    for statement in
        source.text.split("cin").skip(1).filter(|rest| rest.trim_start().starts_with(">>"))
    {
        let targets = statement.split([';', ')', ',', '&']).next()?.split(">>").skip(1);
        widths.extend(
            targets.map(|target| declared_width(&source.text, target.split('[').next()?.trim())),
        );
    }
    widths.into_iter().collect::<Option<Vec<u64>>>()?.into_iter().max()
}

/// The most that the variable holds, by the widest of its declarations.
fn declared_width(text: &str, name: &str) -> Option<u64> {
    let mut most = None;
    for statement in text.split([';', '{', '}', '(', '=']) {
        let words = statement.split(|c: char| !c.is_alphanumeric() && c != '_').collect_vec();
        let has = |names: &[&str]| names.iter().any(|name| words.contains(name));
        if !has(&[name]) {
            continue;
        } else if has(&["ll", "LL", "ull", "uint64_t", "__int128", "double", "string"]) {
            return None;
        }
        let signed =
            if has(&["long", "__int64", "int64_t"]) { i64::MAX as u64 } else { i32::MAX as u64 };
        if has(&["long", "__int64", "int64_t", "unsigned", "int"]) {
            most = most.max(Some(if has(&["unsigned"]) { 2 * signed + 1 } else { signed }));
        }
    }
    most
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::languages::Source;

    #[test]
    fn an_int_is_seen_to_be_read_whatever_else_the_program_has() {
        let text = "#include <cstring>\nlong long sum; int n; scanf(\"%d\", &n);".into();
        let (path, limits) = Default::default();
        let source = Source { path, text, limits, judge: None, scratch: Path::new("") };
        assert_eq!(super::most_read(&source), Some(2_147_483_647));
    }

    #[test]
    fn a_long_is_seen_with_or_without_the_word() {
        let has_lone_long = |text: &str| {
            let (path, limits) = Default::default();
            let scratch = Path::new("");
            super::has_lone_long(&Source { path, text: text.into(), limits, judge: None, scratch })
        };
        for text in ["unsigned long n;", "n = 1L << 40;", "n = LONG_MAX;", "scanf(\"%ld\", &n);"] {
            assert!(has_lone_long(text), "{text}");
        }
        for text in ["long long n = 1LL << 40;", "long double ld;", "scanf(\"%lld\"); // long"] {
            assert!(!has_lone_long(text), "{text}");
        }
    }
}
