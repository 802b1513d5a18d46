//! The course's binaries, run as processes.

mod answers;
mod input;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use referee::{Case, Referee};

use crate::common::{Run, checkout, run};

/// The dev profile is optimised, with overflow checks on.
fn binary(name: &str) -> Command {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--message-format=json"]).current_dir(checkout());
        cargo.args(course::lessons().map(|problem| format!("--package={}", problem.name())));
        let messages = run(&mut cargo, "").exits(0).stdout;
        let executable = |line| {
            let message: serde_json::Value = serde_json::from_str(line).ok()?;
            Path::new(message["executable"].as_str()?).parent().map(Path::to_owned)
        };
        messages.lines().find_map(executable).unwrap()
    });
    Command::new(FOLDER.join(name))
}

fn answer(name: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut binary(name), input)
}

/// Cases as large as the referee can answer, until they hold as much as 5000 of 1000 heaps.
fn random_cases(referee: &'static Referee, seed: u64) -> impl Iterator<Item = Case> {
    let most = referee.reach().unwrap().map_or(u64::MAX, |reach| reach.number);
    let mut numbers = 0;
    referee.random_cases(seed, most).take_while(move |case| {
        numbers += case.len();
        numbers <= 5000 * 1000
    })
}
