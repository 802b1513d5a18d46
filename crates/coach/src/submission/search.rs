//! The proof that the search of a `rules.rs` can be submitted: it is right, and it is fast enough.

use anyhow::{Result, bail, ensure};
use bundler::c::NoWasmTarget;
use bundler::rust::Program::Example;
use check::{Pace, Timed};
use itertools::Itertools;
use layout::text::excerpt;
use layout::{Case, Extent};
use referee::{Budget, Referee, cases};
use runner::languages::NotInstalled;
use runner::program::{Limits, Program};
use runner::terminal::{self, counted};
use runner::workspace::ProblemCrate;

use super::{Language, Note, Submission, proof};
use crate::checking::real_cases;

/// The file is compared with the rules on so many cases of each kind.
const SMALL_CASES: usize = 60;
const HEAVY_CASES: u64 = 6;
/// Among so many, some cases have the same key.
const CASES_FOR_KEY: usize = 5000;
/// A small random case has no number or count above this.
const TINY: u64 = 6;

/// Says how the file did, or fails if it is not to be submitted. Adds to the notes. If the search is too
/// slow, finding out how far it gets takes a while, and is done only if `tells_how_far`.
pub fn prove(
    referee: &Referee,
    problem: &ProblemCrate,
    submission: &mut Submission,
    tells_how_far: bool,
) -> Result<String> {
    let (scratch, limits) = (runner::scratch::folder()?, problem.limits);
    let program = proof::compile(problem, submission, scratch.path())?;
    let (format, bar) = (&referee.format, terminal::progress_bar(3));
    let stored = program.score(real_cases(problem)?, limits)?;
    ensure!(stored.passed(), "it fails its testcases\n{stored}");
    let small = cases::small(format).take(SMALL_CASES);
    let small = small.chain(cases::random(format, 1, Extent::up_to(TINY)).take(SMALL_CASES));
    let mut compared = compare(referee, &program, limits, small.collect())?;

    bar.inc(1);
    bar.set_message("running the largest inputs");
    let pace = Pace { format, program: &program, limits };
    let timed = match pace.at_the_limits()? {
        Ok(timed) => timed,
        Err(failed) => {
            ensure!(tells_how_far, failed.report);
            bar.set_message("finding how far it gets");
            let short =
                pace.short_of(&failed)?.map_or("It passes no size at all.".into(), |timed| {
                    format!("It is fast enough on {}.", sizes(referee, timed))
                });
            bail!("the search does not reach the limits. {}\n{short}", failed.report)
        }
    };
    ensure!(timed.cases > 0, "no large case could be made: `only` refuses them all");
    bar.inc(1);
    let keyed = cases::random(format, 2, Extent { length: TINY, number: u64::MAX });
    referee.brute_force()?.test_sharing(&keyed.take(CASES_FOR_KEY).collect_vec())?;
    for mix in 0..HEAVY_CASES {
        let heavy = cases::heavy(format, u64::MAX, mix).take(1);
        compared += compare(referee, &program, limits, heavy.collect())?;
    }

    let mut gap = |is_there: bool, text: &str| {
        submission.notes.extend(is_there.then(|| Note::Gap(text.into())));
    };
    gap(stored.cases.is_empty(), "the rules themselves, since no sample is stored");
    gap(
        referee.format.run_limit().is_none(),
        "an input of more cases. If the statement limits their number, give that to `cases_at_most`",
    );
    gap(cases::are_cut_short(&referee.format), "lists of more than a million items");
    if 2 * timed.usage.time_ms > limits.time_ms {
        submission.notes.push(Note::Advice("a slower judge may not pass it in time".into()));
    }
    let memory = timed.usage.memory_kb.map(|kb| format!(" and {kb} of {} KB", limits.memory_kb));
    Ok(format!(
        "passed {}, and agrees with the rules on {}\n  It took {} of {} ms{} on {}.",
        counted(stored.cases.len(), "testcase"),
        counted(compared, "case"),
        timed.usage.time_ms,
        limits.time_ms,
        memory.unwrap_or_default(),
        sizes(referee, timed)
    ))
}

/// The command that makes the file for the problem's judge, if the search reaches the limits.
pub fn command(referee: &Referee, problem: &ProblemCrate) -> Option<String> {
    let prove = |language| {
        prove(referee, problem, &mut Submission::make(problem, Example, language)?, false)
    };
    let needs_c = problem.judge.is_some_and(|judge| judge.refuses_rust);
    let (language, option) =
        if needs_c { (Language::C, " --lang c") } else { (Language::Rust, "") };
    let proof = match prove(language) {
        // The command itself says what to install.
        Err(error) if error.is::<NoWasmTarget>() || error.is::<NotInstalled>() => {
            prove(Language::Rust)
        }
        proof => proof,
    };
    let (coach, name, extension) = (terminal::coach(), &problem.name, language.extension());
    proof.is_ok().then(|| format!("{coach} bundle {name} --rules{option} -o {name}.{extension}"))
}

fn sizes(referee: &Referee, Timed { extent, cases, .. }: Timed) -> String {
    format!("{} of {}", counted(cases, "case"), referee.format.layout.extent_in_words(extent))
}

/// The file has its own reader and its own search, and in C a narrower `usize`. Gives how many of the
/// cases the rules reach, if it answers those as they do.
fn compare(
    referee: &Referee,
    program: &Program,
    limits: Limits,
    cases: Vec<Case>,
) -> Result<usize> {
    let (format, oracle) = (&referee.format, referee.brute_force()?);
    oracle.test_sharing(&cases)?;
    let (mut compared, mut budget) = (0, Budget::USUAL.share(8));
    for run in format.runs(cases) {
        let (answered @ 1.., answer) = oracle.output(format, &run, &mut budget)? else { break };
        let input = format.input(&run[..answered]);
        let outcome = program.judge(&input, Some(&answer), limits)?;
        ensure!(
            outcome.passed(),
            "it differs from the rules on {}: {}\n{}",
            excerpt(&input.replace('\n', " ")),
            outcome.verdict,
            outcome.evidence().join("\n")
        );
        compared += answered;
    }
    Ok(compared)
}
