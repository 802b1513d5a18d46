//! Holds what a lesson says of its problem against the referee, `Cargo.toml` and the sample.

use std::fs;

use gametheory::calendar::LAST_DAY;
use itertools::Itertools;
use referee::{Answer, Game, PROBLEMS, Problem, Shape};

use crate::common::checkout;
use crate::page::{Page, numbers};

fn lessons() -> impl Iterator<Item = (&'static Problem, Page)> {
    PROBLEMS.iter().map(|problem| (problem, Page::lesson(problem.name)))
}

/// A value from the `Cargo.toml` beside a lesson; empty if it has none.
fn setting(lesson: &Page, key: &str) -> String {
    let manifest = fs::read_to_string(lesson.dir.join("Cargo.toml")).unwrap();
    let value = manifest.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
    value.unwrap_or_default().trim_matches('"').to_owned()
}

#[test]
fn the_course_lists_the_lessons_in_order_and_each_leads_to_the_next() {
    let course = Page::course();
    let chapters = course.tables.iter().filter(|table| table[0][1] == "Lesson");
    let mut rows = chapters.flat_map(|table| &table[1..]);
    for (index, (problem, lesson)) in lessons().enumerate() {
        let (number, title) = (setting(&lesson, "lesson"), setting(&lesson, "description"));
        assert_eq!(lesson.headings[0], format!("{number}. {title}"));
        assert!(course.text.contains(&format!("[{title}]({}/README.md)", problem.name)), "{title}");
        assert_eq!(rows.next().unwrap()[..2], [number, title]);
        if let Some(next) = PROBLEMS.get(index + 1) {
            assert_eq!(lesson.links.last(), Some(&format!("../{}/README.md", next.name)));
        }
    }
    assert_eq!(rows.next(), None);
}

#[test]
fn every_lesson_has_its_parts_in_order() {
    let parts = "The problem, Try it, Small cases, The pattern, The code, Mistakes, Exercise, Next";
    for (_, lesson) in lessons() {
        // A lesson on a game that is proved already links to the proof.
        let mut headings = lesson.headings[1..].iter().filter(|&heading| heading != "The proof");
        assert_eq!(headings.join(", "), parts, "{}", lesson.name);
        let links_to_proof = lesson.links.iter().any(|link| link.ends_with("#the-proof"));
        assert!(links_to_proof || lesson.text.contains("## The proof"), "{}", lesson.name);
        assert!(!lesson.between("<details>", "</details>").is_empty());
    }
}

#[test]
fn limits_addresses_and_answer_words_are_the_problems_own() {
    for (problem, lesson) in lessons() {
        let ranges = match &problem.shape {
            Shape::Fixed(fields) => fields.iter().map(|(_, range)| range).dedup().collect(),
            Shape::Heaps { count, size } => vec![count, size],
        };
        let mut limits =
            ranges.iter().flat_map(|range| [*range.start(), *range.end()]).collect_vec();
        if problem.game == Game::Calendar {
            limits = vec![limits[0], 1, 1, LAST_DAY.0, LAST_DAY.1, LAST_DAY.2];
        }
        limits.extend(problem.most_cases.map(|most| most as u64));
        for key in ["time-limit-ms", "memory-limit-kb"] {
            limits.extend(numbers(&setting(&lesson, key)));
        }
        assert_eq!(numbers(lesson.between("**Limits:**", "\n")), limits, "{}", lesson.name);

        let address = lesson.links.iter().find(|link| link.contains("://"));
        assert_eq!(address.cloned().unwrap_or_default(), setting(&lesson, "url"));
        if let Answer::Winner(first, second) = problem.answer {
            let words = lesson.between("**Output:**", "\n").split('`').skip(1).step_by(2);
            assert_eq!(words.collect_vec(), [first, second]);
        }
    }
}

#[test]
fn samples_are_the_stored_ones() {
    for (problem, lesson) in lessons() {
        for (column, file) in ["sample.in", "sample.out"].into_iter().enumerate() {
            let stored =
                fs::read_to_string(checkout().join("testcases").join(problem.name).join(file));
            let cells = lesson.table(&["Sample input", "Output"]).iter().map(|row| &row[column]);
            let shown = cells.filter(|cell| !cell.is_empty()).collect_vec();
            assert_eq!(shown, stored.unwrap().lines().collect_vec(), "{}", lesson.name);
        }
    }
}

#[test]
fn tables_of_cases_give_the_referees_answers() {
    for (problem, lesson) in lessons() {
        let mut cases = Vec::new();
        let mut shown = Vec::new();
        for table in &lesson.tables {
            let Some(column) = table[0].iter().position(|head| head == "Case") else { continue };
            cases.extend(table[1..].iter().map(|row| numbers(&row[column])));
            shown.extend(table[1..].iter().filter_map(|row| row.last().cloned()));
        }
        assert!(!cases.is_empty(), "{} shows no mistake", lesson.name);
        assert!(cases.iter().all(|case| problem.within_limits(case)), "{}", lesson.name);
        assert_eq!(shown, problem.answers(&cases), "{}: {cases:?}", lesson.name);
    }
}
