//! Asks cargo about crates, so that the bundler never reads a manifest itself.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;

/// A workspace, as `cargo metadata` describes it.
#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<Package>,
}

/// One crate. The fields are those of `cargo metadata`.
#[derive(Clone, Deserialize)]
pub struct Package {
    pub name: String,
    pub manifest_path: PathBuf,
    pub targets: Vec<Target>,
    pub dependencies: Vec<Dependency>,
    pub features: serde_json::Map<String, serde_json::Value>,
}

/// A library, binary or example of a crate. The fields are those of `cargo metadata`.
#[derive(Clone, Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    pub edition: String,
    pub src_path: PathBuf,
}

#[derive(Clone, Deserialize)]
pub struct Dependency {
    pub name: String,
    pub rename: Option<String>,
    pub optional: bool,
    /// `None` unless it serves only tests or a build script.
    pub kind: Option<String>,
    /// `None` for a crate from a registry.
    pub path: Option<PathBuf>,
}

/// The workspace of the crate in the folder `dir`.
///
/// # Errors
///
/// Cargo's own words, if it cannot load a manifest.
pub fn metadata(dir: &Path) -> Result<Metadata> {
    let json = ask("metadata", dir, &["--no-deps", "--format-version=1"])?;
    serde_json::from_str(&json).context("cannot read cargo's metadata")
}

/// The crates that go into a build of the one in `dir`, each as `name vVERSION (folder)`, and their
/// features.
pub fn features(dir: &Path) -> Result<Vec<(String, Vec<String>)>> {
    let tree = ask("tree", dir, &["--edges=normal", "--prefix=none", "--format={f} {p}"])?;
    let lines = tree.lines().filter_map(|line| line.split_once(' '));
    Ok(lines.map(|(list, name)| (name.into(), list.split(',').map_into().collect())).collect())
}

fn ask(subcommand: &str, dir: &Path, options: &[&str]) -> Result<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args([subcommand, "--color=never", "--manifest-path"]).arg(dir.join("Cargo.toml"));
    let output = cargo.args(options).output().context("cannot run cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cargo cannot read the workspace:\n{}", complaint.trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
