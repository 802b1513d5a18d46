//! The generated part of `testcases/`.

use std::slice;

use crate::budget::Stop;
use crate::{Case, Referee};

/// Keeps a file small enough to read, and the folder under a megabyte.
const MOST_BYTES: usize = 16_000;
/// With no formula, the files hold numbers up to this: unlike a reach, it is the same everywhere.
const MOST_SEARCHED: u64 = 2001;

impl Referee {
    /// The name and the text of each generated file in the problem's testcase folder.
    pub fn generated_files(&'static self) -> Result<Vec<(String, String)>, Stop> {
        let most = if self.has_formula() { u64::MAX } else { MOST_SEARCHED };
        let mut edges = self.edge_cases();
        edges.retain(|case| case.iter().all(|&number| number <= most));
        // The largest edges come first, so that they are not the ones left out.
        edges.reverse();
        let sets = [
            ("small", self.small_cases().take(200).collect()),
            ("limits", edges),
            ("random", self.random_cases(1, most).take(100).collect()),
        ];
        let mut files = Vec::new();
        for (name, cases) in sets {
            let cases = self.fit_one_file(cases)?;
            files.push((format!("{name}.in"), self.input(&cases)));
            files.push((format!("{name}.out"), self.output(&cases)?));
        }
        Ok(files)
    }

    /// Passes over each case that would make the file too large, or the run too long.
    fn fit_one_file(&'static self, cases: Vec<Case>) -> Result<Vec<Case>, Stop> {
        let (mut kept, mut room) = (Vec::new(), MOST_BYTES);
        for case in cases {
            let alone = slice::from_ref(&case);
            let bytes = self.input(alone).len() + self.output(alone)?.trim_end().len();
            if bytes <= room {
                room -= bytes;
                kept.push(case);
            }
        }
        kept.truncate(self.run_length(&kept));
        Ok(kept)
    }
}
