//! The binaries agree with the referee.

use itertools::Itertools;
use referee::{Case, Game, PROBLEMS, Problem, Shape, Takes};

use crate::answer;

fn assert_agrees(problem: &Problem, cases: impl IntoIterator<Item = Case>) {
    for cases in &cases.into_iter().chunks(200_000) {
        let cases = cases.collect_vec();
        let run = answer(problem.name, problem.input(&cases)).exits(0);
        assert_eq!((run.stderr.as_str(), run.stdout.lines().count()), ("", cases.len()));
        for (case, line, expected) in
            itertools::izip!(&cases, run.stdout.lines(), problem.answers(&cases))
        {
            assert_eq!(line, expected, "{} {case:?}", problem.name);
        }
    }
}

#[test]
fn five_binaries_agree_with_the_referee_on_their_whole_domain() {
    for name in ["hdu1846", "hdu1847", "hdu2188", "hdu2147", "hdu1079"] {
        let problem = referee::find(name).unwrap();
        assert_agrees(problem, problem.small_cases());
    }
}

#[test]
fn every_binary_agrees_with_the_referee_on_small_edge_and_seeded_cases() {
    for problem in PROBLEMS {
        assert_agrees(problem, problem.small_cases().take(20_000));
        assert_agrees(problem, problem.edge_cases());
        assert_agrees(problem, problem.random_cases(2).take(5000));
    }
}

#[test]
fn answers_stay_exact_to_the_top_of_u64() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut wide = || {
        let number = (rng.u64(..) >> rng.u32(..64)).clamp(1, u64::MAX - 1);
        if rng.bool() { number } else { u64::MAX - number + 1 }
    };
    for problem in PROBLEMS {
        let has_own_limit =
            matches!(problem.game, Game::Calendar | Game::Subtraction(Takes::Fibonacci));
        if has_own_limit || problem.name == "alex-bob" {
            continue;
        }
        let length = if let Shape::Fixed(fields) = problem.shape { fields.len() } else { 3 };
        let cases = (0..5000).map(|_| (0..length).map(|_| wide()).collect_vec());
        let few_bids =
            |case: &Case| problem.name != "hdu2149" || case[1].saturating_sub(case[0]) < 100;
        assert_agrees(problem, cases.filter(few_bids));
    }
}

#[test]
fn cases_beyond_the_statement_get_the_agreed_answers() {
    let not_right = "The input is not right\n";
    let agreed = [
        ("bash-game", "0 3", "B\n"),
        ("hdu1847", "0", "Cici\n"),
        ("take-1-3-4", "0", "B\n"),
        ("alex-bob", "4 0 1 -5 2 3 1000000001 3 1", &(not_right.repeat(3) + "Alex\n")),
        ("hdu1079", "2 2001 11 4 1600 2 29", "NO\nNO\n"),
        ("hdu1517", "1", "Stan wins.\n"),
        ("nim-game", "0 2 0 0 2 0 1", "B\nB\nA\n"),
        ("hdu1848", "0 0 1 0 4 0 0 0 0", "Fibo\nNacci\n"),
        ("wythoff-game", "0 0 0 7", "B\nA\n"),
        ("fibonacci-game", "0 1", "B\nB\n"),
    ];
    for (name, input, output) in agreed {
        assert_eq!(answer(name, input).exits(0).stdout, output, "{name}");
    }
    assert_eq!(answer("hdu2149", "1 1000000").stdout.split(' ').count(), 1_000_000);
}
