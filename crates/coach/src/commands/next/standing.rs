//! What the last check means for the learner, and the hint that goes with it.

use check::{Failure, Outcome};
use runner::program::Verdict;

use crate::learner::Lang;

/// A slow method runs out of time on a short run. If it takes so many numbers, or an answer of so many
/// letters, the language is to blame.
const LONG_INPUT: usize = 1000;
const LONG_ANSWER: usize = 10_000;

/// The hint for a program that got no verdict on its cases. Most often it does not compile.
pub const STOPPED: &str = "The check stopped before it could judge your idea. Start with the first \
    error in the report, since the later ones often follow from it.";
const SLOW_PYTHON: &str = "Your answers were right wherever your program finished. It runs out of \
    time only on large cases, where Python is often too slow even with the right method. So it \
    counts as a pass here, but the judge may need a faster language.";

/// Makes it a pass if the answers are right, and only Python is too slow for the judge.
pub fn excuse_slow_python(outcome: &mut Outcome, lang: Lang) {
    let Some(Failure { run, is_only_slow: true, .. }) = &outcome.failure else { return };
    let is_long = run.input.split_whitespace().count() >= LONG_INPUT
        || run.answer.as_ref().is_some_and(|answer| answer.len() >= LONG_ANSWER);
    if lang == Lang::Py && is_long {
        // The rest of the report would send the learner looking for a mistake.
        let verdict = outcome.report.lines().next().unwrap_or_default();
        outcome.report = format!("{verdict}\n{SLOW_PYTHON}\n");
        outcome.passed = true;
    }
}

/// `None` if the lesson's own hints fit. Those are about the game.
pub fn hint(outcome: &Outcome) -> Option<&'static str> {
    Some(match outcome.failure.as_ref().map(|failure| &failure.verdict) {
        _ if outcome.passed => return None,
        None => STOPPED,
        Some(Verdict::Accepted | Verdict::WrongAnswer) => return None,
        Some(Verdict::RuntimeError(_)) => {
            "Your program crashed, which says nothing yet about your idea. Follow it by hand on \
             the input in the report. Does an index leave its list, is a divisor 0, does a number \
             overflow, or does a recursion go too deep?"
        }
        Some(Verdict::PresentationError | Verdict::OutputLimit(_)) => {
            "The fault is in what your program prints. Is there a space too many, or a line that \
             you added to find a mistake? The function should only return its answer."
        }
        Some(Verdict::TimeLimit(_) | Verdict::MemoryLimit(_)) => {
            "Your program does too much work. How many steps does it take, and how large do its \
             tables get, at the problem's limits? Does it do the same work again for each case? A \
             second allows about 10⁸ simple steps in C++ or Rust, and 10⁷ in Python."
        }
    })
}

#[cfg(test)]
mod tests {
    use check::{Failure, Outcome, Run};
    use runner::program::Verdict;

    use crate::learner::Lang;

    fn failed(verdict: Verdict, numbers: usize, letters: usize, is_only_slow: bool) -> Outcome {
        let (input, answer) = ("7 ".repeat(numbers), Some("W".repeat(letters)));
        let run = Run { cases: Vec::new(), input, answer, is_slow: false };
        let failure =
            Failure { run, verdict, is_shown_whole: true, is_about_the_game: false, is_only_slow };
        Outcome { report: String::new(), passed: false, failure: Some(failure) }
    }

    #[test]
    fn only_python_that_is_right_and_slow_on_a_long_input_may_go_on() {
        let passes = |lang, numbers, letters, is_only_slow| {
            let mut outcome =
                failed(Verdict::TimeLimit(String::new()), numbers, letters, is_only_slow);
            super::excuse_slow_python(&mut outcome, lang);
            outcome.passed
        };
        assert!(passes(Lang::Py, 3000, 1, true));
        assert!(!passes(Lang::Py, 2, 1, true), "a search where the lesson wants a formula");
        assert!(!passes(Lang::Py, 3000, 1, false), "too few of its answers were seen");
        assert!(!passes(Lang::Cpp, 3000, 1, true));
        assert!(passes(Lang::Py, 1, 100_000, true));
    }

    #[test]
    fn only_a_wrong_answer_gets_the_hints_about_the_game() {
        let hint = |verdict| super::hint(&failed(verdict, 2, 1, false));
        assert_eq!(hint(Verdict::WrongAnswer), None);
        for (verdict, word) in [
            (Verdict::TimeLimit(String::new()), "steps"),
            (Verdict::MemoryLimit(1), "tables"),
            (Verdict::RuntimeError(String::new()), "crashed"),
            (Verdict::PresentationError, "space"),
        ] {
            assert!(hint(verdict).unwrap().contains(word), "{word}");
        }
    }
}
