//! The generated part of `testcases/`.

use std::slice;

use crate::{Case, Problem};

/// Keeps a file small enough to read, and the folder under a megabyte.
const MOST_BYTES: usize = 16_000;

impl Problem {
    /// The name and the text of each generated file in the problem's testcase folder.
    pub fn generated_files(&self) -> Vec<(String, String)> {
        // The largest edges come first, so that they are not the ones left out.
        let sets = [
            ("small", self.small_cases().take(200).collect()),
            ("limits", self.edge_cases().into_iter().rev().collect()),
            ("random", self.random_cases(1).take(100).collect()),
        ];
        let mut files = Vec::new();
        for (name, cases) in sets {
            let cases = self.fit_one_file(cases);
            files.push((format!("{name}.in"), self.input(&cases)));
            files.push((format!("{name}.out"), self.answers(&cases).join("\n") + "\n"));
        }
        files
    }

    /// Passes over each case that would make the file too large, or the run too long.
    fn fit_one_file(&self, cases: Vec<Case>) -> Vec<Case> {
        let (mut kept, mut room) = (Vec::new(), MOST_BYTES);
        for (answer, case) in self.answers(&cases).into_iter().zip(cases) {
            let bytes = self.input(slice::from_ref(&case)).len() + answer.len();
            if bytes <= room && Some(kept.len()) != self.most_cases {
                room -= bytes;
                kept.push(case);
            }
        }
        kept
    }
}
