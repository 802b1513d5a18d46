//! `learn`, on every lesson.

use console::measure_text_width;

use crate::common::coach;

#[test]
fn every_lesson_fits_the_terminal_and_keeps_its_answer_until_asked() {
    for name in course::lessons().map(|problem| problem.name()) {
        let hint = format!("`cargo coach learn {name} --answer`");
        let folded = coach(&["learn", name]).exits(0).prints(&hint).stdout;
        let unfolded = coach(&["learn", name, "--answer"]).exits(0).prints("\nAnswer\n\n").stdout;
        let answer = unfolded.split("\nAnswer\n\n").nth(1).unwrap().lines().next().unwrap();
        assert!(!folded.contains(answer) && folded.contains("\nNext\n"), "{name}");
        assert!(unfolded.lines().all(|line| measure_text_width(line) <= 80), "{unfolded}");
        for line in unfolded.lines().filter(|line| !line.starts_with("    ")) {
            assert!(
                !["**", "](", "details>", "\x1b"].iter().any(|raw| line.contains(raw)),
                "{line}"
            );
        }
    }
}
