//! A judge's verdicts, and when an output counts as the expected answer.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    /// With what the program was doing when it was stopped.
    TimeLimit(String),
    /// With the limit in KB.
    MemoryLimit(u64),
    /// With the limit in bytes.
    OutputLimit(usize),
    /// With the exit status.
    RuntimeError(String),
}

impl Verdict {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::TimeLimit(_) => "TLE",
            Self::MemoryLimit(_) => "MLE",
            Self::OutputLimit(_) => "OLE",
            Self::RuntimeError(_) => "RE",
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accepted => write!(f, "right answer"),
            Self::WrongAnswer => write!(f, "wrong answer"),
            Self::PresentationError => write!(f, "presentation error: only the whitespace differs"),
            Self::TimeLimit(cause) => write!(f, "time limit exceeded: {cause}"),
            Self::MemoryLimit(kb) => write!(f, "memory limit exceeded: more than {kb} KB"),
            Self::OutputLimit(bytes) => {
                write!(f, "output limit exceeded: more than {} KB", bytes / 1024)
            }
            Self::RuntimeError(status) => write!(f, "runtime error: {status}"),
        }
    }
}

/// An answer's lines, without the trailing blanks and empty lines that editors leave.
pub fn expected_lines(answer: &str) -> Vec<&str> {
    answer.trim_end().lines().map(str::trim_end).collect()
}

/// Output is held exactly, apart from CRLF and the final newline, which `lines` drops.
pub fn compare(answer: &str, output: &str) -> Verdict {
    let visible = |text: &str| text.replace(|c: char| c.is_ascii_whitespace(), "");
    // Some problems ask for trailing whitespace, so the answer as it was stored passes too.
    if output.lines().eq(answer.lines()) || output.lines().eq(expected_lines(answer)) {
        Verdict::Accepted
    } else if visible(output) == visible(answer) {
        Verdict::PresentationError
    } else {
        Verdict::WrongAnswer
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::compare;

    #[test]
    fn output_may_differ_only_in_crlf_and_the_final_newline() {
        for output in ["A\nB\n", "A\r\nB\r\n", "A\nB"] {
            assert_eq!(compare("A\nB\n", output), Accepted, "{output:?}");
        }
        for output in ["A \nB\n", "A\nB\n\n", "\nA\nB\n", "A B\n", "AB", "A\rB\r", "A\nB\r"] {
            assert_eq!(compare("A\nB\n", output), PresentationError, "{output:?}");
        }
        for output in ["", "A\n", "A\nB\nB\n", "a\nb\n", "\u{FEFF}A\nB\n", "A\nB\0\n"] {
            assert_eq!(compare("A\nB\n", output), WrongAnswer, "{output:?}");
        }
    }

    #[test]
    fn an_answers_trailing_whitespace_is_optional() {
        assert_eq!(compare("A \t\nB\n\n \n", "A\nB\n"), Accepted);
        assert_eq!(compare("A\n\nB\n\n", "A\n\nB\n\n"), Accepted);
        assert_eq!(compare("A\n\nB\n\n", "A\nB\n"), PresentationError);
        assert_eq!(compare(" A\n", "A\n"), PresentationError);
    }
}
