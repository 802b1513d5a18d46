//! A user's rules and a second program are held to the stored cases before any program is judged.

use layout::Framing::{OneCase, ToEnd};
use layout::Heaps;
use referee::{Budget, Oracle, Statement, cases};

use super::closure::{Ending, Io, demand, program};
use super::{Own, assert_fails, assert_passes, assert_refused, by_heap, cards, counted};
use crate::{Candidate, Reference};

#[test]
fn with_no_stored_case_a_pass_says_that_nothing_confirms_the_rules() {
    assert_passes(cards().check(by_heap(|n| n % 3 > 0)), &["No stored case confirms the rules"]);
}

#[test]
fn wrong_rules_are_reported_as_wrong_rules() {
    let check = |most, framing, input| {
        let mut own = Own::new(games::one_heap(1..=5_000_000_000, most, framing));
        own.store("real", input, "second\nfirst\nsecond\n").check(by_heap(|n| n % 4 > 0))
    };
    let input = "5000000000\n3\n5\n";
    let difference = "case 2:  3\n  stored:  first\n  rules:   second";
    assert_refused(check(2, ToEnd, input), &["the rules do not fit real.in", difference]);
    let audit = "The rules agree with 2 stored cases. The search does not reach 1 more.";
    assert_fails(check(4, ToEnd, input), &[":\n    4\n", audit]);
    assert_refused(check(4, OneCase, "3\n5\n"), &["the input goes on after its last case"]);
}

#[test]
fn a_stored_case_that_is_too_large_tests_the_program_and_its_neighbours_the_rules() {
    let input = format!("3\n1\n2\n100\n{}\n2\n1 2\n", "2 ".repeat(100));
    let check = |answer| {
        Own::new(games::subsets()).store("sample", &input, answer).check(counted(|io| {
            let has_odd_heap = io.list().iter().any(|heap| heap % 2 == 1);
            io.winner(has_odd_heap);
            Ok(())
        }))
    };
    let audit = "The rules agree with 2 stored cases. The search does not reach 1 more.";
    assert_passes(check("second\nsecond\nfirst\n"), &["1 large stored file", audit]);
    assert_refused(check("second\nsecond\nsecond\n"), &["case 3:  1 2"]);
}

#[test]
fn a_wrong_key_is_blamed_even_if_the_program_has_the_same_slip() {
    for period in [|k| k + 1, |_| 2] {
        let own = Own::new(games::bash(1..=100, 1..=100, ToEnd).same_rules(|_| 0));
        let checked = own.check(program(move |io| {
            while let Some(n) = io.next::<usize>() {
                let k = io.number();
                io.winner(n % period(k) > 0);
            }
            Ok(())
        }));
        assert_refused(checked, &["the key of `same_rules` is wrong"]);
    }
}

#[test]
fn a_formula_judges_large_cases_once_it_agrees_with_the_search() {
    let check = |formula, first_wins: fn(usize) -> bool| {
        let problem = games::one_heap(1..=1_000_000_000, 3, ToEnd);
        Own::new(problem.formula(|case| case[0] <= 10, formula)).check(by_heap(first_wins))
    };
    let wrong_when_large = check(|case| case[0] % 4 > 0, |n| n % 4 > 0 || n > 900_000_000);
    assert_fails(wrong_when_large, &["expected second"]);
    let same_slip = check(|case| case[0] % 4 > 0 || case[0] > 20, |n| n % 4 > 0 || n > 20);
    assert_refused(same_slip, &["the formula is wrong for the case 24: it gives `first`"]);
}

/// The largest of up to 50 numbers, which has no rules.
fn largest() -> Own {
    let mut own = Own::new(Statement::unanswered(Heaps { count: 1..=50, size: 0..=99 }, OneCase));
    own.store("sample", "2\n3 5\n", "5\n");
    own
}

/// It crashes if it picks none.
fn picking(pick: fn(Vec<usize>) -> Option<usize>) -> Box<dyn Candidate> {
    program(move |io| {
        let picked = pick(io.list());
        picked.inspect(|picked| io.say(picked));
        demand(picked.is_some())
    })
}

fn most() -> Box<dyn Candidate> {
    picking(|numbers| numbers.into_iter().max())
}

#[test]
fn a_second_program_is_the_reference() {
    assert_passes(largest().against(most(), most()), &["The reference agrees with 1 stored case."]);
    let last = picking(|mut numbers| numbers.pop());
    assert_fails(largest().against(most(), last), &[":\n    2\n    1 0\nline 1: expected 1\n"]);
    assert_refused(largest().check(most()), &["with `--against`"]);
}

#[test]
fn a_reference_that_is_wrong_or_crashes_judges_no_program() {
    let least = picking(|numbers| numbers.into_iter().min());
    assert_refused(largest().against(least, most()), &["the reference does not fit"]);

    let crashes_once = picking(|all| all.iter().copied().max().filter(|_| all != [1, 0, 2]));
    assert_refused(
        largest().against(crashes_once, most()),
        &["the reference fails on the case 1 0 2:"],
    );
}

#[test]
fn the_lines_of_every_run_go_to_the_right_cases() {
    // Above 50 an even heap gets two lines and an odd one none, which is still a line for each case.
    let uneven = program(|io| {
        while let Some(n) = io.next::<usize>() {
            let lines = if n <= 50 { 1 } else { 2 - n % 2 * 2 };
            (0..lines).for_each(|_| io.say(n));
        }
        Ok(())
    });
    let referee = games::one_heap(1..=100, 2, ToEnd).cases_at_most(10).named("mine");
    let reference = Reference::new(&referee.format, uneven, "reference").unwrap();
    let cases = Vec::from_iter(cases::small(&referee.format));
    let solutions = reference.solutions(&cases, &mut { Budget::AMPLE }).unwrap();
    assert_eq!(solutions[49].lines, ["50"]);
    assert!(solutions[98].lines.is_empty());
    assert_eq!(solutions[99].lines, ["100", "100"]);
}

#[test]
fn a_reference_that_remembers_earlier_cases_gets_each_alone() {
    let answers = |io: &mut Io| {
        let mut is_first = true;
        while let Some(n) = io.next::<usize>() {
            // The last case is right in any run.
            io.winner(n % 3 > 0 && (is_first || n == 50));
            is_first = false;
        }
        Ok(())
    };
    let referee = games::one_heap(1..=50, 2, ToEnd).named("mine");
    let reference = Reference::new(&referee.format, program(answers), "reference").unwrap();
    let cases = Vec::from_iter(cases::small(&referee.format));
    let solutions = |oracle: &dyn Oracle| oracle.solutions(&cases, &mut { Budget::AMPLE }).unwrap();
    for (given, searched) in solutions(&reference).iter().zip(solutions(referee.oracle().unwrap()))
    {
        assert_eq!(given.lines, searched.lines);
    }
}

/// For `games::counting`.
fn count(io: &mut Io, largest: usize, room: usize) -> Ending {
    while let Some(n) = io.next::<usize>() {
        let k = io.number();
        demand(n < room)?;
        io.say(n.min(largest) / (k + 1));
    }
    Ok(())
}

#[test]
fn a_crash_of_the_reference_ends_its_reach_just_there_and_is_shown() {
    let (own, all) = (Own::new(games::counting()), usize::MAX);
    let check = |largest| {
        own.against(
            program(move |io| count(io, all, 300)),
            program(move |io| count(io, largest, all)),
        )
    };
    let warning = "since the reference fails on the case 300 ";
    assert_passes(check(all), &["numbers up to 299.", "Warning: ", warning, "out of room"]);
    assert_fails(check(40), &[":\n    42 1\nline 1: expected 21\n"]);
}
