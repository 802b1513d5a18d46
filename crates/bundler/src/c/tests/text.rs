//! Text and data that a C compiler could take for something else.

use itertools::Itertools;

use super::super::text::{comment, data};
use super::agree;

#[test]
fn a_comment_holds_any_text() {
    let text = "/*/ a ???/\r\n\r\n先手\0\u{1a}\r *\\\n/ \\";
    let lines = [
        r"/*",
        r" * / * / a ? ? ?/",
        " *",
        r" * \u{5148}\u{624b}\u{0}\u{1a}\u{d} *\",
        r" * / \",
        " */",
    ];
    assert_eq!(comment(text).lines().collect_vec(), lines);
}

#[test]
fn data_reaches_memory_unchanged() {
    let every_byte_before_a_digit = (0..=255).flat_map(|byte| [byte, b'7']);
    let mut bytes = every_byte_before_a_digit.chain(*b"??/ ??= \"\\").collect_vec();
    for run in [&[0][..], &[255], &[1, 0, 0, 0], b"a long pattern, again and ", &[0, 0, 9]] {
        bytes.extend(run.iter().cycle().take(150));
    }
    let escaped = bytes.iter().map(|byte| format!("\\{byte:02x}")).join("");
    let words = (0..bytes.len() + 16).step_by(8).map(|at| format!("(i64.load (i32.const {at}))"));
    agree(&format!(r#"(data (i32.const 3) "{escaped}")"#), &words.collect_vec(), &[0]);
}

#[test]
fn an_array_of_one_value_takes_a_line() {
    let array = 1_000_000_007_u64.to_le_bytes().repeat(100_000);
    assert!(data(0, &array).concat().len() < 80);
    assert!(data(0, &vec![0; 800_000]).is_empty());
}
