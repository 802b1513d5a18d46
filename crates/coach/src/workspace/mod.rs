//! Finds the checkout and its problems. A problem is any crate directly under `crates/problems/`.

mod build;
mod cases;
mod names;
mod text;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

pub use build::build;
pub use names::{refereed, resolve};
pub use text::read_text;

use crate::runner::Limits;
use crate::terminal::wrong_call;

/// The folder of the problems' crates, from the root.
pub const PROBLEMS: &str = "crates/problems";
/// The folder that holds a folder of cases for each problem, from the root.
pub const TESTCASES: &str = "testcases";

/// The checkout that the current directory is in.
pub struct Workspace {
    pub root: PathBuf,
    /// In the order to learn them.
    packages: Vec<Package>,
}

/// A problem's crate, and what its `Cargo.toml` says about it.
pub struct Problem {
    pub name: String,
    pub title: String,
    pub url: Option<String>,
    pub limits: Limits,
    pub lesson: Option<u32>,
    pub edition: String,
    /// The crate's folder.
    pub dir: PathBuf,
    /// Where its testcases belong. The folder may not exist.
    pub cases_dir: PathBuf,
}

/// The parts of `cargo metadata` that we read.
#[derive(Deserialize)]
struct Metadata {
    workspace_root: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    description: Option<String>,
    edition: String,
    manifest_path: PathBuf,
    /// Read only on demand, so that one problem's misspelt key does not stop the others.
    metadata: serde_json::Value,
}

/// `[package.metadata.problem]`
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    url: Option<String>,
    time_limit_ms: Option<u32>,
    memory_limit_kb: Option<u32>,
    lesson: Option<u32>,
}

/// The root of the checkout that the current directory is in, if it is in one.
pub fn root() -> Option<PathBuf> {
    let is_root = |dir: &&Path| dir.join(PROBLEMS).is_dir() && dir.join("Cargo.toml").is_file();
    env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

/// `path` as the user would type it: from the current directory, if it is below it.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

impl Workspace {
    /// Finds the checkout from the current directory, or says that one is needed.
    pub fn find() -> Result<Self> {
        let root = root().ok_or_else(|| {
            wrong_call(format!("this needs a checkout: run it in the folder that has {PROBLEMS}"))
        })?;
        let output = cargo("metadata", &root.join("Cargo.toml"))
            .args(["--no-deps", "--format-version=1"])
            .output()
            .context("cannot run cargo")?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "cargo cannot read the workspace:\n{}", complaint.trim());

        let Metadata { workspace_root: root, mut packages } =
            serde_json::from_slice(&output.stdout).context("cannot read cargo's metadata")?;
        // A crate further down is a problem's own library.
        let problems = root.join(PROBLEMS);
        packages.retain(|package| package.manifest_path.ancestors().nth(2) == Some(&problems));
        packages.sort_by_cached_key(|package| {
            let lesson = package.metadata["problem"]["lesson"].as_u64();
            (lesson.unwrap_or(u64::MAX), package.name.clone())
        });
        Ok(Self { root, packages })
    }

    /// The problems' names, in the order to learn them.
    pub fn names(&self) -> Vec<&str> {
        self.packages.iter().map(|package| package.name.as_str()).collect()
    }

    /// Every problem, in the order to learn them.
    pub fn problems(&self) -> Result<Vec<Problem>> {
        self.packages.iter().map(|package| self.read(package)).collect()
    }

    /// The problem that the user means by `typed`: see [`resolve`].
    pub fn problem(&self, typed: &str) -> Result<Problem> {
        let name = resolve(typed, self.names())?;
        let package = self.packages.iter().find(|package| package.name == name);
        self.read(package.expect("a resolved name is a package's"))
    }

    fn read(&self, package: &Package) -> Result<Problem> {
        let manifest = &package.manifest_path;
        let settings = Option::<Settings>::deserialize(&package.metadata["problem"])
            .with_context(|| format!("{}: [package.metadata.problem]", shown(manifest)))?
            .unwrap_or_default();
        let usual = Limits::default();
        Ok(Problem {
            name: package.name.clone(),
            title: package.description.clone().unwrap_or_default(),
            url: settings.url,
            limits: Limits {
                time_ms: settings.time_limit_ms.map_or(usual.time_ms, u64::from),
                memory_kb: settings.memory_limit_kb.map_or(usual.memory_kb, u64::from),
            },
            lesson: settings.lesson,
            edition: package.edition.clone(),
            dir: manifest.parent().expect("a manifest is in a folder").to_owned(),
            cases_dir: self.root.join(TESTCASES).join(&package.name),
        })
    }
}

/// A cargo command. It runs in the current directory, which a relative `CARGO_TARGET_DIR` is from.
pub fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args([subcommand, "--color=never", "--manifest-path"]).arg(manifest);
    command
}
