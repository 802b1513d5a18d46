//! Has the cases searched, and a formula fitted to them: to one part, if a case is a sum.

use anyhow::{Result, ensure};
use layout::text::counted;
use patterns::{Example, Formula, Goal, Guess};
use referee::{Budget, Prospect, Stop, Worth};

use crate::form::Form;
use crate::parts::Parts;
use crate::sum::{Sum, test_for_sum};
use crate::survey::{Survey, survey};
use crate::testing::{Tested, look_ahead, searched, tiny_mistakes};

/// Is told how much of the work is done, from 0 to 1, and what is being done.
type Progress<'a> = &'a dyn Fn(f64, &'static str);

/// With fewer cases than this, anything would fit.
const FEWEST: usize = 8;
/// The moduli that statements like.
const SMALLEST_MODULUS: u128 = 998_244_353;
const LARGEST_MODULUS: u64 = 1_000_000_009;

pub struct Finding {
    /// What the formula was fitted to: whole cases, or the parts of a sum.
    pub(crate) survey: Survey,
    /// A formula for a whole case.
    pub guess: Option<Guess>,
    pub(crate) sum: Sum,
    /// For a case of one number, its Grundy value too.
    pub(crate) grundy: Option<Formula>,
    /// How the formula did past the search. If it failed there, it is not the `guess`.
    pub(crate) tested: Tested,
}

impl Finding {
    /// Whether the formula was held to every case that the statement allows.
    pub fn is_for_every_case(&self) -> bool {
        self.survey.data.is_every_case && self.survey.goal != Goal::Grundy
    }

    /// The formula for a program, or else why there is none.
    pub fn to_write(&self) -> Result<&Formula, &'static str> {
        let Survey { data, goal, left_out, .. } = &self.survey;
        let formula = &self.guess.as_ref().ok_or("There is no formula")?.formula;
        if *left_out > 0 {
            return Err("The formula does not cover every case");
        }
        if *goal == Goal::Number
            && !data.is_every_case
            && formula.largest_result() > SMALLEST_MODULUS
            && data.examples.iter().all(|example| example.value < LARGEST_MODULUS)
        {
            return Err("Its results can pass 10^9 within the limits, and none that was compared \
                        did. A modulus could hide there");
        }
        Ok(formula)
    }
}

pub fn find(form: &Form, progress: Progress) -> Result<Finding> {
    // Most games that are no sum show it at a glance.
    let sum = match test_for_sum(form, Budget::GLANCE)? {
        Sum::Fails(case) => Sum::Fails(case),
        _ => test_for_sum(form, Budget::USUAL.share(8))?,
    };
    let mut finding = match &sum {
        Sum::Holds(parts, wholes) => match of_sum(form, *parts, wholes, progress)? {
            Some(finding) => Finding { sum, ..finding },
            None => of_whole(form, progress)?,
        },
        _ => Finding { sum, ..of_whole(form, progress)? },
    };
    finding.guess.take_if(|_| finding.tested.has_failed());
    Ok(finding)
}

/// `None` if the whole cases are to be tried instead.
fn of_sum(
    form: &Form,
    parts: Parts,
    wholes: &[Example],
    progress: Progress,
) -> Result<Option<Finding>> {
    let mut finding = fit(&form.of_part(parts), progress)?;
    let Some(guess) = &mut finding.guess else {
        // Of two numbers, who wins may be simple even if the values are not.
        return Ok((parts != Parts::Numbers || form.inputs.numbers.len() > 2).then_some(finding));
    };
    let of_part = guess.formula.clone();
    guess.formula = Formula::of_sum(&form.inputs, of_part.clone(), parts.view());
    if !wholes.iter().all(|example| guess.formula.fits(example)) {
        return Ok(None);
    }
    progress(1.0, "looking one move ahead");
    finding.tested = look_ahead(form, &finding.survey.data, &|point| {
        let xor = parts.split(point).iter().try_fold(0, |xor, it| Some(xor ^ of_part.says(it)?));
        xor.map(Worth::of_grundy)
    });
    Ok(Some(finding))
}

/// A formula that fails a test gets one more try, with the cases that it got wrong.
fn of_whole(form: &Form, progress: Progress) -> Result<Finding> {
    let mut finding = fit(form, progress)?;
    let (goal, data) = (finding.survey.goal.clone(), &mut finding.survey.data);
    let guess_again = |data: &_| patterns::guess(data, &goal, &|it| progress(it, "trying again"));
    for may_learn in [true, false] {
        let Some(guess) = &finding.guess else { break };
        let wrong = tiny_mistakes(form, &guess.formula)?;
        if wrong.is_empty() {
            break;
        }
        data.examples.splice(..0, wrong);
        finding.guess = if may_learn { guess_again(data) } else { None };
    }
    let is_one_number = data.inputs.numbers.len() == 1 && data.inputs.lists.is_empty();
    let adds_up = form.referee.search.as_ref().is_some_and(|search| search.aim.adds_up());
    if is_one_number && adds_up && goal == Goal::Loses {
        finding.grundy = patterns::quick_guess(data, &Goal::Grundy).map(|guess| guess.formula);
    }
    progress(1.0, "looking one move ahead");
    finding.tested = test_whole(form, &mut finding);
    let lessons = if goal == Goal::Loses { finding.tested.lessons(form)? } else { Vec::new() };
    if !lessons.is_empty() {
        finding.survey.data.examples.extend(lessons);
        finding.guess = guess_again(&finding.survey.data);
        if finding.guess.is_some() {
            finding.tested = test_whole(form, &mut finding);
        }
    }
    Ok(finding)
}

/// The Grundy values are tested too, since moves that split a heap need them. They go if they fail.
fn test_whole(form: &Form, finding: &mut Finding) -> Tested {
    let Finding { survey: Survey { data, goal, .. }, guess, grundy, .. } = &*finding;
    if data.is_every_case || guess.is_none() && grundy.is_none() {
        return Tested::default();
    }
    let tested = look_ahead(form, data, &|point| {
        let grundy = grundy.as_ref().and_then(|formula| formula.says(point));
        let Some(guess) = guess else { return grundy.map(Worth::of_grundy) };
        let (format, result) = (&form.referee.format, guess.formula.says(point)?);
        let prospect = match goal {
            Goal::Loses | Goal::Grundy => Prospect::of_win(result == 0),
            Goal::Words(words) => format.ending(words.get(result as usize)?)?,
            Goal::Number => format.ending(&result.to_string())?,
        };
        Some(Worth { grundy, ..Worth::of(prospect) })
    });
    if tested.has_failed() && finding.grundy.take().is_some() {
        let again = test_whole(form, finding);
        // Without the values, the checks see little of a game whose moves split a heap.
        if again.has_failed() || again.verdict.reached.number > searched(&finding.survey.data) {
            return again;
        }
    }
    tested
}

fn fit(form: &Form, progress: Progress) -> Result<Finding> {
    let survey = survey(form, Budget::USUAL, &|done| progress(0.3 * done, "searching the cases"))?;
    let count = survey.data.examples.len();
    ensure!(
        count >= FEWEST || survey.data.is_every_case && count > 0,
        Stop::Broken(format!(
            "the limits and the search give {}: too few to guess from. In rules.rs, widen the \
             limits or the input, so that some games are short",
            counted(count, "case")
        ))
    );
    let guess = patterns::guess(&survey.data, &survey.goal, &|it| {
        progress(0.3 + 0.7 * it, "trying formulas")
    });
    Ok(Finding { survey, guess, sum: Sum::Unknown, grundy: None, tested: Tested::default() })
}
