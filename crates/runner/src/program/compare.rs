//! Holds a program's output against the answer, a line at a time.

use itertools::Itertools;

/// How many differences are kept.
const FIRST_DIFFERENCES: usize = 3;

/// What a judge lets pass. CRLF and a missing final newline always do.
#[derive(Clone, Copy, Default)]
pub struct Leniency {
    /// Blanks at the end of a line, and empty lines at the end.
    pub trailing_blanks: bool,
    /// An error up to this in a number. It is relative to a large number with a decimal point.
    pub tolerance: Option<f64>,
}

/// How an output differs from the answer. A right one has no differences.
#[derive(Default)]
pub struct Comparison {
    /// The first few.
    pub differences: Vec<Difference>,
    /// How many more there are.
    pub more: usize,
    /// Whether they are all in the whitespace.
    pub is_whitespace_only: bool,
}

/// A line that differs. Line N is held against line N, since realigning answers would mislead.
pub struct Difference {
    /// From 1.
    pub number: usize,
    /// `None` past the end of the answer.
    pub expected: Option<String>,
    /// `None` past the end of the output.
    pub printed: Option<String>,
}

/// The trailing blanks and empty lines that editors leave in an answer need not be printed.
pub fn compare(answer: &str, output: &str, leniency: Leniency) -> Comparison {
    let mut found = Comparison::default();
    // Some problems ask for trailing whitespace, so the answer as it was stored passes too.
    if answer == output || answer.lines().eq(output.lines()) {
        return found;
    }
    let is_visible = |byte: &u8| !byte.is_ascii_whitespace();
    found.is_whitespace_only =
        answer.bytes().filter(is_visible).eq(output.bytes().filter(is_visible));
    let trimmed = answer.trim_end().lines().map(str::trim_end);
    for (number, lines) in (1..).zip(trimmed.zip_longest(output.lines())) {
        let (expected, printed) = lines.left_and_right();
        if leniency.passes(expected, printed) {
            continue;
        } else if found.differences.len() < FIRST_DIFFERENCES {
            let [expected, printed] = [expected, printed].map(|line| line.map(str::to_owned));
            found.differences.push(Difference { number, expected, printed });
        } else {
            found.more += 1;
        }
    }
    found
}

impl Leniency {
    fn passes(self, expected: Option<&str>, printed: Option<&str>) -> bool {
        let trimmed = |line| if self.trailing_blanks { str::trim_ascii_end(line) } else { line };
        match (expected, printed.map(trimmed)) {
            (Some(expected), Some(printed)) if expected == printed => true,
            (Some(expected), Some(printed)) => {
                let mut pairs = expected.split(' ').zip_longest(printed.split(' '));
                pairs.all(|pair| pair.both().is_some_and(|(a, b)| a == b || self.is_near(a, b)))
            }
            (None, Some("")) => self.trailing_blanks,
            _ => false,
        }
    }

    fn is_near(self, expected: &str, printed: &str) -> bool {
        let (Some(tolerance), Ok(a), Ok(b)) =
            (self.tolerance, expected.parse::<f64>(), printed.parse::<f64>())
        else {
            return false;
        };
        let scale = if expected.contains(['.', 'e', 'E']) { a.abs().max(1.0) } else { 1.0 };
        // Whole numbers past 2^53 would pass for their neighbours.
        let is_exact = scale > 1.0 || a.abs() < 9e15;
        a.is_finite() && is_exact && (a - b).abs() <= tolerance * scale
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lenient(answer: &str, output: &str, leniency: Leniency) -> &'static str {
        match compare(answer, output, leniency) {
            found if found.differences.is_empty() => "AC",
            found if found.is_whitespace_only => "PE",
            _ => "WA",
        }
    }

    fn exact(answer: &str, output: &str) -> &'static str {
        lenient(answer, output, Leniency::default())
    }

    #[test]
    fn output_may_differ_only_in_crlf_and_the_final_newline() {
        for output in ["A\nB\n", "A\r\nB\r\n", "A\nB"] {
            assert_eq!(exact("A\nB\n", output), "AC", "{output:?}");
        }
        for output in ["A \nB\n", "A\nB\n\n", "\nA\nB\n", "A B\n", "AB", "A\rB\r", "A\nB\r"] {
            assert_eq!(exact("A\nB\n", output), "PE", "{output:?}");
        }
        for output in ["", "A\n", "A\nB\nB\n", "a\nb\n", "\u{FEFF}A\nB\n", "A\nB\0\n"] {
            assert_eq!(exact("A\nB\n", output), "WA", "{output:?}");
        }
    }

    #[test]
    fn an_answers_trailing_whitespace_is_optional() {
        assert_eq!(exact("A \t\nB\n\n \n", "A\nB\n"), "AC");
        assert_eq!(exact("A\n\nB\n\n", "A\n\nB\n\n"), "AC");
        assert_eq!(exact("A\n\nB\n\n", "A\nB\n"), "PE");
        assert_eq!(exact(" A\n", "A\n"), "PE");
    }

    #[test]
    fn a_judge_may_let_trailing_blanks_pass_and_no_others() {
        let verdict = |output| {
            lenient("1 2\n3\n", output, Leniency { trailing_blanks: true, tolerance: None })
        };
        assert_eq!(verdict("1 2 \t\n3 \n\n \n"), "AC");
        assert_eq!([" 1 2\n3", "1  2\n3", "1 2\n\n3"].map(verdict), ["PE"; 3]);
    }

    #[test]
    fn a_tolerance_is_for_real_numbers() {
        let leniency = Leniency { trailing_blanks: false, tolerance: Some(1e-6) };
        for (answer, output) in [("x 0.5", "x 0.5000009"), ("1000000.0", "1000000.9"), ("2", "2.0")]
        {
            assert_eq!(lenient(answer, output, leniency), "AC", "{output}");
        }
        let large = ("100000000000000000", "100000000000000001");
        let wrong = [("0.5", "0.500002"), ("0.5", "NaN"), ("x 1.0", "y 1.0"), ("inf", "1"), large];
        for (answer, output) in wrong.into_iter().chain([("1000000000", "1000000001")]) {
            assert_eq!(lenient(answer, output, leniency), "WA", "{output}");
        }
    }
}
