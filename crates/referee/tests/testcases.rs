//! The generated testcases are what the referee makes today.

use std::fs;
use std::path::Path;

#[test]
fn generated_files_are_up_to_date_and_under_a_megabyte() {
    let testcases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testcases");
    let mut bytes = 0;
    for referee in referee::course() {
        for (name, text) in referee.generated_files().unwrap() {
            let path = testcases.join(referee.name).join(name);
            let is_current = fs::read_to_string(&path).is_ok_and(|stored| stored == text);
            assert!(is_current, "{path:?} is stale: `cargo run -p referee --example testcases`");
            bytes += text.len();
        }
    }
    assert!(bytes < 900_000, "{bytes} bytes");
}

#[test]
fn a_generated_run_has_no_more_cases_than_the_statement_allows() {
    let referee = referee::find("hdu1846").unwrap();
    let files = referee.generated_files().unwrap();
    for (_, input) in files.iter().filter(|(name, _)| name.ends_with(".in")) {
        assert!((1..=100).contains(&referee.parse(input).unwrap().len()));
    }
}
