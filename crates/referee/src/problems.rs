//! The statements, in the order of the course. A new problem gets its referee here.

use std::ops::RangeInclusive;

use crate::Answer::{Winner, WinningMoveCount, WinningRaises};
use crate::Framing::{Counted, ToEnd, UntilZeros};
use crate::Shape::{Fixed, Heaps};
use crate::{Answer, Framing, Game, Problem, Shape, Takes};

const THOUSAND: RangeInclusive<u64> = 1..=1000;
const BILLION: RangeInclusive<u64> = 1..=1_000_000_000;
const QUINTILLION: RangeInclusive<u64> = 1..=1_000_000_000_000_000_000;

/// Every problem that has a referee.
pub static PROBLEMS: &[Problem] = &[
    textbook("bash-game", Game::Bash, Fixed(&[("stones", BILLION), ("largest take", BILLION)])),
    Problem {
        most_cases: Some(100),
        ..judged(
            "hdu1846",
            Game::Bash,
            Fixed(&[("stones", THOUSAND), ("largest take", THOUSAND)]),
            Counted,
            Winner("first", "second"),
        )
    },
    Problem {
        refusal: Some("The input is not right"),
        ..judged(
            "alex-bob",
            Game::Bash,
            Fixed(&[("stones", BILLION), ("largest take", BILLION)]),
            Counted,
            Winner("Alex", "Bob"),
        )
    },
    judged(
        "hdu2188",
        Game::Race,
        Fixed(&[("target", 1..=9999), ("largest raise", 1..=10)]),
        Counted,
        Winner("Grass", "Rabbit"),
    ),
    judged(
        "hdu2149",
        Game::Race,
        Fixed(&[("cost", 1..=1099), ("largest raise", 1..=1099)]),
        ToEnd,
        WinningRaises,
    ),
    judged(
        "hdu1847",
        Game::Subtraction(Takes::PowersOfTwo),
        Fixed(&[("cards", THOUSAND)]),
        ToEnd,
        Winner("Kiki", "Cici"),
    ),
    textbook(
        "take-1-3-4",
        Game::Subtraction(Takes::Only(&[1, 3, 4])),
        Fixed(&[("stones", BILLION)]),
    ),
    judged(
        "hdu2147",
        Game::Board,
        Fixed(&[("rows", 1..=2000), ("columns", 1..=2000)]),
        UntilZeros,
        Winner("Wonderful!", "What a pity!"),
    ),
    judged(
        "hdu1079",
        Game::Calendar,
        Fixed(&[("year", 1900..=2001), ("month", 1..=12), ("day", 1..=31)]),
        Counted,
        Winner("YES", "NO"),
    ),
    judged(
        "hdu1517",
        Game::Multiplication,
        Fixed(&[("target", 2..=4_294_967_294)]),
        ToEnd,
        Winner("Stan wins.", "Ollie wins."),
    ),
    textbook("nim-game", Game::Nim, Heaps { count: THOUSAND, size: BILLION }),
    judged(
        "hdu1849",
        Game::Nim,
        Heaps { count: THOUSAND, size: 0..=1000 },
        UntilZeros,
        Winner("Rabbit Win!", "Grass Win!"),
    ),
    judged(
        "hdu1850",
        Game::Nim,
        Heaps { count: 2..=100, size: 1..=1_000_000 },
        UntilZeros,
        WinningMoveCount,
    ),
    judged(
        "hdu1848",
        Game::Subtraction(Takes::Fibonacci),
        Fixed(&[("heap", THOUSAND), ("heap", THOUSAND), ("heap", THOUSAND)]),
        UntilZeros,
        Winner("Fibo", "Nacci"),
    ),
    textbook("wythoff-game", Game::Wythoff, Fixed(&[("heap", QUINTILLION), ("heap", QUINTILLION)])),
    textbook("fibonacci-game", Game::Fibonacci, Fixed(&[("stones", BILLION)])),
];

const fn judged(
    name: &'static str,
    game: Game,
    shape: Shape,
    framing: Framing,
    answer: Answer,
) -> Problem {
    let (refusal, most_cases, one_case_a_run) = (None, None, false);
    Problem { name, game, shape, framing, answer, refusal, most_cases, one_case_a_run }
}

/// One of the five A/B games.
const fn textbook(name: &'static str, game: Game, shape: Shape) -> Problem {
    Problem { one_case_a_run: true, ..judged(name, game, shape, ToEnd, Winner("A", "B")) }
}
