//! The generated part of `testcases/`.

use std::slice;

use referee::{Case, Referee, Stop};

/// Keeps a file small enough to read, and the folder under a megabyte.
const MOST_BYTES: usize = 16_000;
/// With no formula, the files hold numbers up to this.
const MOST_SEARCHED: u64 = 2001;

/// The name and the text of each generated file in the problem's testcase folder.
pub fn generated_files(referee: &Referee) -> Result<Vec<(String, String)>, Stop> {
    let most = if referee.has_formula() { u64::MAX } else { MOST_SEARCHED };
    let mut edge_cases = referee.edge_cases();
    edge_cases.retain(|case| case.iter().all(|&number| number <= most));
    // The largest come first, so that they are not the ones left out.
    edge_cases.reverse();
    let sets = [
        ("small", referee.small_cases().take(200).collect()),
        ("limits", edge_cases),
        ("random", referee.random_cases(1, most).take(100).collect()),
    ];
    let mut files = Vec::new();
    for (name, cases) in sets {
        let cases = fit_one_file(referee, cases)?;
        files.push((format!("{name}.in"), referee.input(&cases)));
        files.push((format!("{name}.out"), referee.output(&cases)?));
    }
    Ok(files)
}

/// Passes over each case that would make the file too large, or the run too long.
fn fit_one_file(referee: &Referee, cases: Vec<Case>) -> Result<Vec<Case>, Stop> {
    let (mut kept, mut room) = (Vec::new(), MOST_BYTES);
    for case in cases {
        let alone = slice::from_ref(&case);
        let bytes = referee.input(alone).len() + referee.output(alone)?.trim_end().len();
        if bytes <= room {
            room -= bytes;
            kept.push(case);
        }
    }
    kept.truncate(referee.run_length(&kept));
    Ok(kept)
}
