//! `new`: make a crate for your next problem.

mod companion;
mod name;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use runner::judges::{self, Judge};
use runner::paths::{PROBLEMS, TESTCASES, shown};
use runner::program::Limits;
use runner::terminal::{self, wrong_call};
use runner::text::{write_new, write_with_folders};
use runner::workspace::{STARTER_SAMPLE, Workspace, cargo};

use crate::starter::TEMPLATES;
use companion::{Sample, Sent};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, such as hdu1536, cf1194d or stick-game
    name: String,
    /// Take its limits and samples from Competitive Companion
    #[arg(long)]
    listen: bool,
    /// The port to listen on
    #[arg(long, value_name = "N", default_value_t = 10043, requires = "listen")]
    port: u16,
}

pub fn run(Args { name, listen, port }: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let crate_dir = workspace.root.join(PROBLEMS).join(&name);
    let cases_dir = workspace.root.join(TESTCASES).join(&name);
    if let Some(objection) = name::objection(&name, &workspace, &crate_dir) {
        return Err(wrong_call(format!("cannot use `{}`: {objection}", name.escape_debug())));
    }
    let sent = listen.then(|| companion::receive(port)).transpose()?;

    // Half a crate would break every cargo command, so it is moved into place whole.
    let staging = tempfile::tempdir_in(&workspace.root).context("cannot write in the checkout")?;
    let staged = staging.path().join(&name);
    let title = quoted(sent.as_ref().map_or(&name, |sent| &sent.name));
    let settings = settings(&name, sent.as_ref());
    for (file, template) in TEMPLATES {
        let text = template.replace("{name}", &name).replace("{settings}", &settings);
        // Only the first is the template's own: an address may have anything in it.
        write_with_folders(&staged.join(file), &text.replacen("{title}", &title, 1))?;
    }
    fs::rename(&staged, &crate_dir)
        .with_context(|| format!("cannot make {}", shown(&crate_dir)))?;
    let samples = sent.as_ref().map_or(&[][..], |sent| &sent.tests);
    store(samples, &cases_dir)?;
    // Enter it in Cargo.lock now, for builds with `--locked`. Failing that, the next build does.
    let mut update = cargo::command("update", &workspace.root);
    let _ = update.args(["--workspace", "--offline"]).output();

    let [main_rs, rules_rs, manifest] =
        ["src/main.rs", "rules.rs", "Cargo.toml"].map(|file| shown(&crate_dir.join(file)));
    let (crate_dir, cases_dir, coach) = (shown(&crate_dir), shown(&cases_dir), terminal::coach());
    let first_step = match samples.len() {
        0 => format!("Put the sample in {cases_dir}, as sample.in and sample.out"),
        1 => format!("See the sample in {cases_dir}"),
        count => format!("See the {count} samples in {cases_dir}"),
    };
    let verb = if sent.is_some() { "See" } else { "Set" };
    terminal::print(format_args!(
        "Made {crate_dir}, with a starter game to replace. Next:\n  \
         1. {first_step}.\n  \
         2. {verb} title, address and limits in {manifest}.\n  \
         3. Write its rules in {rules_rs}.\n     \
         crates/coach/RULES.md says how.\n  \
         4. {coach} guess {name}, or `table`, `explain` and `play`.\n     \
         If it finds a formula, `-o {name}.cpp` writes a file to submit.\n  \
         5. Or solve it in {main_rs}.\n  \
         6. {coach} test {name}, and {coach} check {name}\n  \
         7. {coach} bundle {name}, with `--lang c` if the judge takes no Rust.\n"
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// The lines of `[package.metadata.problem]`. The address tells `bundle` what the judge takes.
fn settings(name: &str, sent: Option<&Sent>) -> String {
    let judge = judges::of(name, sent.map(|sent| sent.url.as_str()));
    let usual = judge.map_or_else(Limits::default, Judge::usual_limits);
    let (url, Limits { time_ms, memory_kb, .. }) = match sent {
        Some(sent) => {
            let (limits, notes) = sent.conditions(usual);
            notes.iter().for_each(|note| terminal::note(format_args!("note: {note}.")));
            (Some(sent.url.clone()), limits)
        }
        None => (judge.and_then(|judge| judge.address_of(name)), usual),
    };
    let url = url.map_or("# url = \"https://...\"".into(), |url| format!("url = {}", quoted(&url)));
    format!("{url}\ntime-limit-ms = {time_ms}\nmemory-limit-kb = {memory_kb}")
}

/// A TOML string. With no control characters, that is a JSON string.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text.replace(char::is_control, " ")).to_string()
}

/// Cases that the user saved beforehand are left as they are.
fn store(samples: &[Sample], cases_dir: &Path) -> Result<()> {
    let is_new = !cases_dir.exists();
    fs::create_dir_all(cases_dir).with_context(|| format!("cannot write {}", shown(cases_dir)))?;
    if samples.is_empty() && is_new {
        write_new(&STARTER_SAMPLE.map(|(file, text)| (cases_dir.join(file), text)))?;
    }
    let names = (2..).map(|number| format!("sample-{number}"));
    let stems = ["sample".to_owned()].into_iter().chain(names).map(|name| cases_dir.join(name));
    let is_taken = |stem: &Path| {
        ["in", "out", "ans"].iter().any(|kind| stem.with_extension(kind).symlink_metadata().is_ok())
    };
    for (sample, stem) in samples.iter().zip(stems.filter(|stem| !is_taken(stem))) {
        write_new(&[
            (stem.with_extension("in"), &sample.input),
            (stem.with_extension("out"), &sample.output),
        ])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_judges_problem_gets_its_address_and_usual_limits() {
        let judges = [
            ("cses1729", "https://cses.fi/problemset/task/1729", 1000, 512),
            ("poj-2311", "http://poj.org/problem?id=2311", 1000, 64),
            ("cf1194d", "https://codeforces.com/problemset/problem/1194/D", 1000, 256),
            ("codeforces-1537e2", "https://codeforces.com/problemset/problem/1537/E2", 1000, 256),
            ("abc368f", "https://atcoder.jp/contests/abc368/tasks/abc368_f", 2000, 1024),
            ("agc2_e", "https://atcoder.jp/contests/agc002/tasks/agc002_e", 2000, 1024),
            ("lightoj1296", "https://lightoj.com/problem/1296", 1000, 64),
            ("kattis-nim", "", 1000, 1024),
            ("cf1194game", "", 1000, 256),
            ("abc-game", "", 1000, 32),
            ("pojo", "", 1000, 32),
        ];
        for (name, url, time_ms, memory_mb) in judges {
            let url = if url.is_empty() {
                "# url = \"https://...\"".into()
            } else {
                format!("url = {url:?}")
            };
            let limits =
                format!("time-limit-ms = {time_ms}\nmemory-limit-kb = {}", memory_mb << 10);
            assert_eq!(super::settings(name, None), format!("{url}\n{limits}"));
        }
    }
}
