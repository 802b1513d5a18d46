//! `table`, as an installed binary: what it prints is read back and held against the referee.

use std::fs;

use itertools::Itertools;
use referee::{Budget, Prospect};
use show::Subject;
use tempfile::TempDir;

use crate::common::installed;

/// The words after `label`, on every line that starts with it.
fn row<'a>(table: &'a str, label: &str) -> Vec<&'a str> {
    let rows = table.lines().filter_map(|line| line.trim_start().strip_prefix(label));
    rows.flat_map(str::split_whitespace).collect()
}

fn number(word: &str) -> u64 {
    word.parse().unwrap()
}

/// Each position in a table that is made for one game, and its mark.
fn read_back<'a>(problem: &str, table: &'a str) -> Vec<(Vec<u64>, &'a str)> {
    let marks = || row(table, "outcome ");
    let strip = |label, rest: &[u64]| {
        let cases = row(table, label).into_iter().map(|heap| [&[number(heap)], rest].concat());
        // Few statements allow a heap of 0.
        cases.zip_eq(marks()).filter(|(case, _)| case[0] > 0).collect()
    };
    let board = |first_column: u64| {
        let rows = table.lines().filter(|line| line.trim_start().starts_with(char::is_numeric));
        let cells = rows.flat_map(|line| {
            let mut words = line.split_whitespace();
            let label = words.next().unwrap().split('-').map(number).collect_vec();
            let cell = move |(column, mark)| ([&label[..], &[column]].concat(), mark);
            (first_column..).zip(words).map(cell)
        });
        cells.collect()
    };
    match problem {
        "bash-game" | "hdu1846" | "alex-bob" => strip("heap ", &[3]),
        "hdu2188" | "hdu2149" => strip("to go ", &[3]),
        "hdu1848" => strip("heap ", &[0, 0]),
        "hdu1847" | "take-1-3-4" | "fibonacci-game" => strip("heap ", &[]),
        "turning-coins" => strip("place ", &[]),
        "hdu2147" | "hdu1079" => board(1),
        "nim-game" | "hdu1849" | "hdu1850" | "wythoff-game" => board(0),
        "hdu1517" => {
            let runs = row(table, "targets from ").into_iter().zip_eq(row(table, "to "));
            let targets = runs.zip_eq(marks()).flat_map(|((from, to), mark)| {
                (number(from)..=number(to)).map(move |target| (vec![target], mark))
            });
            targets.collect()
        }
        // One case, with a round for each player and place.
        "circle-chase" => {
            let places = row(table, "place ").len() as u64 + 1;
            let marks = [row(table, "Rick to move "), row(table, "Morty to move ")].concat();
            marks.into_iter().map(|mark| (vec![places, 2, 2, 3, 3, 1, 2, 3], mark)).collect()
        }
        _ => panic!("{problem} has a table of its own, which this test must learn to read"),
    }
}

#[test]
fn every_table_that_is_made_for_one_game_agrees_with_the_referee() {
    for Subject { referee, .. } in course::lessons().filter(|it| it.style.table.is_some()) {
        let name = referee.name.as_str();
        // A row of 30 coins has a billion positions.
        for size in [&[][..], &["--size", if name == "turning-coins" { "13" } else { "30" }]] {
            let table = installed(&[&["table", name], size].concat()).exits(0).stdout;
            let (numbers, marks): (Vec<_>, Vec<_>) = read_back(name, &table).into_iter().unzip();
            let fewest = if ["turning-coins", "circle-chase"].contains(&name) { 7 } else { 20 };
            assert!(marks.len() > fewest, "{table}");

            let case = |numbers: &Vec<u64>| referee.format.layout.of_numbers(numbers).unwrap();
            let cases = numbers.iter().dedup().map(case).collect_vec();
            let searched = referee.brute_force().unwrap().solutions(&cases, &mut { Budget::AMPLE });
            let rounds = searched.unwrap().into_iter().flat_map(|solution| solution.rounds);
            for (worth, mark) in rounds.zip_eq(marks) {
                let shown = match mark {
                    "L" => Prospect::Loss,
                    "D" => Prospect::Draw,
                    _ => Prospect::Win,
                };
                assert_eq!(shown, worth.prospect, "{table}");
            }
            let fits = table.is_ascii() && table.lines().all(|line| line.len() <= 80);
            assert!(fits || !size.is_empty(), "{table}");
        }
    }
}

#[test]
fn size_and_largest_take_can_be_chosen() {
    let table =
        installed(&["table", "hdu1846", "--size", "99", "--max-take", "6", "--grundy"]).stdout;
    let values = row(&table, "Grundy ").into_iter().map(number);
    assert!(values.eq((0..=99).map(|heap| heap % 7)), "{table}");
    assert!(table.lines().all(|line| line.len() <= 80), "{table}");
    installed(&["table", "hdu1517", "--size", "163"]).prints("   9  18 162 163\n");
}

#[test]
fn a_board_shows_its_values_only_on_request() {
    // In Wythoff's game, 1 1 can move to the values 0 and 1.
    installed(&["table", "wythoff", "--size", "1", "--grundy"]).prints(" 1  1 2\n");
    installed(&["table", "wythoff", "--size", "1"]).prints(" 1  . .\n");
}

#[test]
fn no_lesson_before_the_fourteenth_meets_grundy_values() {
    for number in (1..14).map(|number| number.to_string()) {
        let table = crate::common::coach(&["table", &number]).exits(0);
        let hints = crate::common::run(
            &mut crate::common::command(&["play", &number]),
            "hint\nhint\nhint\n",
        );
        let lesson = crate::common::coach(&["learn", &number, "--answer"]).exits(0);
        for run in [table, hints, lesson] {
            assert!(!run.stdout.contains("Grundy") && !run.stdout.contains("mex"), "{run}");
        }
    }
    crate::common::coach(&["table", "14"]).prints(" Grundy ");
}

#[test]
fn a_choice_that_cannot_be_met_is_a_wrong_call() {
    installed(&["table", "wythoff", "--size", "101"]).exits(2).complains("from 1 to 100");
    installed(&["table", "hdu2147", "--size", "0"]).exits(2).complains("from 1 to 100");
    installed(&["table", "nim", "--max-take", "2"]).exits(2).complains("for the Bash games");
    installed(&["table", "1846", "_", "3", "--max-take", "2"]).exits(2).complains("not both");
}

#[test]
fn a_picture_has_a_letter_for_each_loss_of_the_text() {
    let folder = TempDir::new().unwrap();
    // One file for all: a picture may replace an earlier one.
    let path = folder.path().join("my picture.svg");
    for problem in course::lessons() {
        let text = installed(&["table", problem.name()]).stdout;
        installed(&["table", problem.name(), "--svg", path.to_str().unwrap()]).exits(0);
        let losses = text.split_whitespace().filter(|&word| word == "L").count();
        assert_eq!(fs::read_to_string(&path).unwrap().matches(">L</text>").count(), losses);
    }
}

#[test]
fn a_file_that_is_not_our_picture_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("logo.svg");
    let draw =
        |path: &std::path::Path| installed(&["table", "nim", "--svg", path.to_str().unwrap()]);
    for contents in ["", "<svg xmlns=\"http://www.w3.org/2000/svg\"><title>Mine</title></svg>"] {
        fs::write(&path, contents).unwrap();
        draw(&path).exits(2).complains("logo.svg exists");
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
    draw(folder.path()).exits(2).complains("exists");
    draw(&folder.path().join("no/such.svg")).exits(1).complains("cannot write");
}

#[test]
fn a_picture_that_was_edited_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("nim.svg");
    let draw = || installed(&["table", "nim", "--svg", path.to_str().unwrap()]);
    draw().exits(0);
    let edited = fs::read_to_string(&path).unwrap().replace(">L<", ">lost<");
    fs::write(&path, &edited).unwrap();
    draw().exits(2).complains("was edited");
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
}
