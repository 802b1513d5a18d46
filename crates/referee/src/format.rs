//! Writes and reads a problem's input, and knows its limits.

use gametheory::calendar;
use itertools::Itertools;

use crate::{Case, Framing, Game, Problem, Shape};

impl Problem {
    /// Whether the statement allows the case.
    pub fn within_limits(&self, case: &[u64]) -> bool {
        let in_range = match &self.shape {
            Shape::Fixed(fields) => {
                case.len() == fields.len()
                    && fields.iter().zip(case).all(|((_, range), number)| range.contains(number))
            }
            Shape::Heaps { count, size } => {
                count.contains(&(case.len() as u64)) && case.iter().all(|heap| size.contains(heap))
            }
        };
        in_range
            && (self.game != Game::Calendar || calendar::is_playable((case[0], case[1], case[2])))
    }

    /// The input of one run, laid out as the statement's sample is.
    pub fn input(&self, cases: &[Case]) -> String {
        let mut lines = Vec::new();
        if self.framing == Framing::Counted {
            lines.push(cases.len().to_string());
        }
        for case in cases {
            if let Shape::Heaps { .. } = self.shape {
                lines.push(case.len().to_string());
            }
            // 51Nod's Nim has one heap a line, and HDU's have them side by side.
            let one_a_line = self.game == Game::Nim && self.one_case_a_run;
            lines.push(case.iter().join(if one_a_line { "\n" } else { " " }));
        }
        if self.framing == Framing::UntilZeros {
            lines.push(vec!["0"; self.opening_numbers()].join(" "));
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }

    /// The cases of an input, or why it does not have this problem's format. Limits are not checked.
    pub fn parse(&self, input: &str) -> Result<Vec<Case>, String> {
        let input = input.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\x1a');
        let number =
            |token: &str| token.parse().map_err(|_| format!("{token:?} is no whole number"));
        let numbers: Vec<u64> = input.split_whitespace().map(number).try_collect()?;
        let mut rest = numbers.as_slice();
        let announced = match self.framing {
            Framing::Counted => Some(take(&mut rest, 1)?[0]),
            Framing::ToEnd | Framing::UntilZeros => None,
        };
        let mut cases = Vec::new();
        while !rest.is_empty() && announced != Some(cases.len() as u64) {
            let opening = take(&mut rest, self.opening_numbers() as u64)?;
            if self.framing == Framing::UntilZeros && opening.iter().all(|&number| number == 0) {
                break;
            }
            cases.push(match self.shape {
                Shape::Fixed(_) => opening.to_vec(),
                Shape::Heaps { .. } => take(&mut rest, opening[0])?.to_vec(),
            });
        }
        if rest.is_empty() {
            Ok(cases)
        } else {
            Err("the input goes on after its last case".into())
        }
    }

    /// How many numbers every case opens with.
    fn opening_numbers(&self) -> usize {
        match self.shape {
            Shape::Fixed(fields) => fields.len(),
            Shape::Heaps { .. } => 1,
        }
    }
}

fn take<'a>(numbers: &mut &'a [u64], count: u64) -> Result<&'a [u64], &'static str> {
    let taken = usize::try_from(count).ok().and_then(|count| numbers.split_off(..count));
    taken.ok_or("a case is cut short")
}

#[cfg(test)]
mod tests {
    use crate::{PROBLEMS, find};

    #[test]
    fn a_written_input_reads_back() {
        for problem in PROBLEMS {
            let cases: Vec<_> = problem.random_cases(1).take(50).collect();
            assert_eq!(problem.parse(&problem.input(&cases)), Ok(cases), "{}", problem.name);
        }
    }

    #[test]
    fn input_in_another_format_is_refused() {
        let bad = [
            ("hdu1846", "1 5"),
            ("hdu1846", "1 5 2 7"),
            ("hdu1847", "3.0"),
            ("hdu2147", "0 0 1 1"),
            ("nim-game", "18446744073709551615 1"),
        ];
        for (name, input) in bad {
            assert!(find(name).unwrap().parse(input).is_err(), "{name}: {input}");
        }
    }
}
