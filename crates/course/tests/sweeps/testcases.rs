//! The generated testcases are what the referee makes today.

use std::fs;
use std::path::Path;

use course::testcases::generated_files;

#[test]
fn generated_files_are_up_to_date_and_under_a_megabyte() {
    let testcases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testcases");
    let mut bytes = 0;
    for lesson in course::lessons() {
        for (name, text) in generated_files(&lesson.referee).unwrap() {
            let path = testcases.join(lesson.name()).join(name);
            let is_current = fs::read_to_string(&path).is_ok_and(|stored| stored == text);
            assert!(
                is_current,
                "{path:?} is stale: `cargo run -p coach-course --example testcases`"
            );
            bytes += text.len();
        }
    }
    assert!(bytes < 900_000, "{bytes} bytes");
}

#[test]
fn a_generated_run_has_no_more_cases_than_the_statement_allows() {
    let referee = &course::find("hdu1846").unwrap().referee;
    let files = generated_files(referee).unwrap();
    for (_, input) in files.iter().filter(|(name, _)| name.ends_with(".in")) {
        assert!((1..=100).contains(&referee.format.parse(input).unwrap().len()));
    }
}
