//! Says what `guess` found, and what speaks for it.

use itertools::Itertools;
use layout::text::{counted, excerpt};
use layout::{Limits, Reading};
use patterns::{Example, Formula, Goal, Guess, Point};
use referee::Budget;

use crate::finding::Finding;
use crate::form::Form;
use crate::parts::Parts;
use crate::sum::Sum;
use crate::survey::Survey;
use crate::testing::Tested;

/// `subject` is the problem's name, and the case with blanks if there is one.
pub fn report(form: &Form, subject: &str, finding: &Finding) -> String {
    let (data, is_of_parts) = (&finding.survey.data, finding.survey.goal == Goal::Grundy);
    let noun = if is_of_parts { "part" } else { "case" };
    let mut lines = Vec::new();
    if let Some(guess) = &finding.guess {
        lines.push(format!("A guess for {subject}, not a proof:"));
        lines.extend(indented(&guess.formula));
        lines.push(evidence(guess, &finding.survey, noun));
    } else {
        let what = if is_of_parts { "the Grundy value of one part of " } else { "" };
        let all = count_and_size(&data.examples.iter().collect_vec(), noun, data.inputs.has_words);
        lines.push(format!("No formula was found for {what}{subject}. The search solved {all}."));
    }
    lines.extend(past_the_search(form, finding));
    lines.extend(of_results(&finding.survey));
    lines.extend(of_sum(form, finding));
    if finding.guess.is_some() {
        lines.extend(of_signs(form));
        lines.extend(of_alphabets(form));
    }
    if let Some(grundy) = &finding.grundy {
        lines.push("For a sum of such games, the Grundy values seem to be:".into());
        // The two formulas may use the same function, whose meaning is given once.
        let new = indented(grundy).into_iter().filter(|line| !lines.contains(line)).collect_vec();
        lines.extend(new);
    }
    if finding.guess.is_none() && !finding.tested.has_failed() {
        // A whole case looks as it does in the input.
        let shown = |point: &Point| match (!is_of_parts).then(|| form.any_case(point)).flatten() {
            Some(case) => form.referee.format.layout.typed(&case),
            None => point.numbers.iter().join(" "),
        };
        lines.extend(patterns::hints(data, &finding.survey.goal, &shown));
    }
    lines.extend(finding.survey.was_slow.then(|| Budget::SLOW_RULES.to_owned()));
    lines.join("\n") + "\n"
}

fn indented(formula: &Formula) -> Vec<String> {
    formula.to_string().lines().map(|line| format!("  {line}")).collect()
}

fn evidence(guess: &Guess, Survey { data, goal, .. }: &Survey, noun: &str) -> String {
    let has_words = data.inputs.has_words;
    if data.is_every_case {
        let all = counted(data.examples.len(), noun);
        return format!("It holds on all {all} that the limits allow.");
    }
    let (fitted, foretold) = guess.fitted_and_foretold(data);
    let others = count_and_size(&foretold, &format!("other {noun}"), has_words);
    let text = format!("It was fitted on {}, and held on {others}.", size(&fitted, has_words));
    match foretold.iter().filter(|example| example.value == 0).count() {
        _ if *goal != Goal::Loses => text,
        1 => text + " Of those, 1 loses.",
        losing => format!("{text} Of those, {losing} lose."),
    }
}

fn count_and_size(examples: &[&Example], noun: &str, has_words: bool) -> String {
    format!("{}, with {}", counted(examples.len(), noun), size(examples, has_words))
}

fn size(examples: &[&Example], has_words: bool) -> String {
    let number = examples.iter().map(|example| example.point.largest()).fold(0, u64::max);
    match examples.iter().map(|example| example.point.length()).fold(0, usize::max) {
        0 => format!("numbers up to {number}"),
        length if has_words => format!("words of up to {length} letters"),
        length => format!("numbers up to {number} in lists of up to {length}"),
    }
}

fn past_the_search(form: &Form, finding: &Finding) -> Option<String> {
    let (format, Tested { verdict, changes_at }) = (&form.referee.format, &finding.tested);
    match (&verdict.contradiction, changes_at) {
        (Some(it), _) => Some(format!(
            "One formula fitted those, but it fails on others. {}",
            it.in_words(format, "that formula")
        )),
        (_, Some(size)) => Some(format!(
            "One formula fitted those, but cannot be trusted. Somewhere below {size} the number of \
             moves stops growing, and no search reaches that far."
        )),
        _ if finding.guess.is_none() || finding.is_for_every_case() => None,
        _ => verdict
            .in_words(format)
            .or(Some("Not checked: larger cases. To check one, store it with its answer.".into())),
    }
}

/// What `result` stands for.
fn of_results(Survey { goal, left_out, .. }: &Survey) -> Option<String> {
    Some(match goal {
        Goal::Loses | Goal::Grundy => return None,
        Goal::Number if *left_out > 0 => format!(
            "The result is the number to print, but only where that is not negative. This is wrong on {} \
             with a negative answer, which were left out.",
            counted(*left_out, "case")
        ),
        Goal::Number => "The result is the number to print.".to_owned(),
        Goal::Words(words) => {
            let each = words.iter().enumerate().map(|(number, word)| {
                format!("{number} for `{}`", excerpt(&word.replace('\n', " / ")))
            });
            format!("The result is {}.", each.format(", "))
        }
    })
}

fn of_sum(form: &Form, Finding { sum, guess, .. }: &Finding) -> Option<String> {
    let has_words = form.inputs.has_words;
    Some(match sum {
        Sum::Holds(parts, wholes) => {
            let kind = match parts {
                Parts::ItemsInPlace => " in which a part's place matters",
                Parts::Runs(None) => " of the word's runs",
                Parts::Runs(Some(_)) => " of the runs of one letter",
                Parts::Numbers | Parts::Items => "",
            };
            let wholes = count_and_size(&wholes.iter().collect_vec(), "whole case", has_words);
            match guess {
                Some(_) => format!("It is a sum{kind}: the XOR held on {wholes}."),
                None => format!(
                    "On small cases it is a sum{kind}: the XOR of the parts' Grundy values decides."
                ),
            }
        }
        Sum::Fails(_) if has_words => "It is no sum of its letters, nor of its runs.".into(),
        Sum::Fails(case) if !form.inputs.lists.is_empty() => format!(
            "It is no sum: the XOR of single heaps' Grundy values fails on the case {}.",
            excerpt(&form.referee.format.layout.typed(case))
        ),
        _ => return None,
    })
}

fn of_signs(form: &Form) -> Option<String> {
    let may_be_negative = *Limits::of(&form.referee.format.layout).widest().start() < 0;
    let line = match form.columns() {
        Some(_) => {
            "A number x that may be negative is two: x_is_negative is 1 or 0, and abs_x is its distance from 0."
        }
        None => "Each `_` went from 0 up, so this says nothing of negative numbers.",
    };
    may_be_negative.then(|| line.to_owned())
}

fn of_alphabets(form: &Form) -> Vec<String> {
    let mut lines = Vec::new();
    for list in form.columns().iter().flat_map(|columns| &columns.lists) {
        let Reading::Letters(alphabet) = list.reading else { continue };
        let letters = alphabet.chars().zip(0..3).map(|(letter, it)| format!("`{letter}` as {it}"));
        let rest = if alphabet.len() > 3 { ", and so on" } else { "" };
        lines.push(format!("A word is a list of numbers, with {}{rest}.", letters.format(", ")));
    }
    lines.into_iter().unique().collect()
}
