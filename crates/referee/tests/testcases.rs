//! The stored testcases are right, and they catch the mistakes that people make.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gametheory::search::Solver;
use gametheory::subtraction;
use referee::{Case, PROBLEMS, Problem};

fn folder(problem: &Problem) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testcases").join(problem.name)
}

/// The cases and answer lines of each stored file.
fn stored(problem: &Problem) -> Vec<(PathBuf, Vec<Case>, Vec<String>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder(problem)).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "in") {
            continue;
        }
        let read = |extension| fs::read_to_string(path.with_extension(extension)).ok();
        let cases = read("in").and_then(|input| problem.parse(&input).ok());
        let cases = cases.filter(|cases| cases.iter().all(|case| problem.within_limits(case)));
        if let (Some(cases), Some(answers)) = (cases, read("out").or(read("ans"))) {
            let lines = answers.trim_start_matches('\u{feff}').trim_end().lines();
            files.push((path, cases, lines.map(|line| line.trim_end().to_owned()).collect()));
        } else {
            let ours = ["sample.in", "traps.in", "small.in", "limits.in", "random.in"];
            assert!(!ours.iter().any(|name| path.ends_with(name)), "{path:?} breaks the statement");
            // The harness hides what `eprintln!` writes in a test that passes.
            let cause = "it is no UTF-8 pair of files inside the statement's limits";
            let _ = writeln!(io::stderr(), "SKIPPED {path:?}: {cause}");
        }
    }
    files
}

#[test]
fn the_referee_agrees_with_every_stored_answer() {
    for problem in PROBLEMS {
        let files = stored(problem);
        assert!(files.len() >= 4, "{} lacks its sample or generated cases", problem.name);
        for (path, cases, answers) in files {
            assert_eq!(problem.answers(&cases), answers, "{path:?}");
        }
    }
}

#[test]
fn generated_files_are_up_to_date_and_under_a_megabyte() {
    let mut bytes = 0;
    for problem in PROBLEMS {
        for (name, text) in problem.generated_files() {
            let path = folder(problem).join(name);
            let is_current = fs::read_to_string(&path).is_ok_and(|stored| stored == text);
            assert!(is_current, "{path:?} is stale: `cargo run -p referee --example testcases`");
            bytes += text.len();
        }
    }
    assert!(bytes < 900_000, "{bytes} bytes");
}

#[test]
fn a_generated_run_has_no_more_cases_than_the_statement_allows() {
    let problem = referee::find("hdu1846").unwrap();
    for (_, input) in problem.generated_files().iter().filter(|(name, _)| name.ends_with(".in")) {
        assert!((1..=100).contains(&problem.parse(input).unwrap().len()));
    }
}

/// Fails unless some stored case shows up `wrong`, which says whether the first player wins.
#[track_caller]
fn assert_caught(name: &str, wrong: impl Fn(&[u64]) -> bool) {
    let referee::Answer::Winner(first, _) = referee::find(name).unwrap().answer else {
        panic!("{name} names no winner")
    };
    assert_answer_caught(name, |case, answer| wrong(case) != (answer == first));
}

/// Fails unless a wrong program `differs` from the answer of some stored case.
#[track_caller]
fn assert_answer_caught(name: &str, differs: impl Fn(&[u64], &str) -> bool) {
    let caught = stored(referee::find(name).unwrap()).iter().any(|(_, cases, answers)| {
        cases.iter().zip(answers).any(|(case, answer)| differs(case, answer))
    });
    assert!(caught, "no stored case of {name} catches this mistake");
}

fn grundy(takes: impl IntoIterator<Item = u64>, heap: u64) -> u64 {
    Solver::new(subtraction::Rules { takes: takes.into_iter().collect() }).grundy(&heap).unwrap()
}

#[test]
fn stored_cases_catch_the_mistakes_with_one_heap() {
    assert_caught("take-1-3-4", |case| matches!(case[0] % 7, 0 | 2));
    assert_caught("hdu1847", |case| grundy((2..=case[0]).step_by(2), case[0]) != 0);
    assert_caught("hdu2188", |case| case[0] <= case[1]);
}

#[test]
fn stored_cases_catch_the_mistakes_in_working_backward() {
    assert_caught("hdu1079", |case| (case[1] + case[2]) % 2 == 0);
    let rounding_down = |mut target: u64| {
        while target > 18 {
            target /= 18;
        }
        target <= 9
    };
    assert_caught("hdu1517", |case| rounding_down(case[0]));

    fn two_or_nine(product: u64, target: u64) -> bool {
        [9, 2].iter().any(|by| product * by >= target || !two_or_nine(product * by, target))
    }
    assert_caught("hdu1517", |case| two_or_nine(1, case[0]));

    // The range ends 9, 18, 162, ... of which every other one is Stan's.
    let ends = || (0..8).flat_map(|round| [9, 18].map(|last| 18_u64.pow(round) * last));
    let stan_wins = |place: Option<usize>| place.is_some_and(|place| place % 2 == 0);
    assert_caught("hdu1517", |case| stan_wins(ends().position(|end| end as i32 >= case[0] as i32)));
    assert_caught("hdu1517", |case| stan_wins(ends().take(14).position(|end| end >= case[0])));
}

#[test]
fn stored_cases_catch_the_mistakes_with_many_heaps() {
    let one_or_all = |cell: u64| if cell == 0 { 0 } else { 2 - cell % 2 };
    assert_caught("hdu1849", |cells| {
        cells.iter().fold(0, |xor, &cell| xor ^ one_or_all(cell)) != 0
    });
    assert_answer_caught("hdu1850", |heaps, answer| {
        let xor = heaps.iter().fold(0, |xor, heap| xor ^ heap);
        heaps.iter().filter(|&&heap| heap ^ xor <= heap).count().to_string() != answer
    });
    assert_caught("hdu1848", |heaps| {
        let value = |index: usize| grundy(referee::Takes::Fibonacci.list(), heaps[index]);
        value(0) ^ value(1) ^ u64::from(value(2) == 0) == 0
    });
}

#[test]
fn stored_cases_catch_the_mistakes_with_the_golden_ratio() {
    let with_phi = |times_phi: fn(u64) -> u64| {
        move |case: &[u64]| times_phi(case[0].abs_diff(case[1])) != case[0].min(case[1])
    };
    // Heaps that are not put in order always seem to win when the larger comes first.
    assert_answer_caught("wythoff-game", |case, answer| case[0] > case[1] && answer == "B");
    assert_caught("wythoff-game", with_phi(|gap| (gap as f64 * 1.618_033) as u64));
    assert_caught(
        "wythoff-game",
        with_phi(|gap| (gap as f64 * ((1.0 + 5_f64.sqrt()) / 2.0)) as u64),
    );
    assert_caught(
        "wythoff-game",
        with_phi(|gap| (u128::from(gap) * 1_618_033_988_749_894_848 / 10_u128.pow(18)) as u64),
    );

    // `f[i] = f[i-1] + f[i+1]` adds a zero, so the table holds only the numbers it starts with.
    assert_caught("fibonacci-game", |case| ![1, 2, 3].contains(&case[0]));
    // A table indexed by the heap cannot reach the largest ones.
    assert_answer_caught("fibonacci-game", |case, answer| case[0] > 100_000_000 && answer == "B");
}
