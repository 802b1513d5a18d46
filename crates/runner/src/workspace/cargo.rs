//! Calls cargo, and reads what it says of the workspace.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// The fields here and below are those of `cargo metadata`.
#[derive(Deserialize)]
pub struct Metadata {
    pub workspace_root: PathBuf,
    pub packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub description: Option<String>,
    pub manifest_path: PathBuf,
    pub metadata: serde_json::Value,
    pub targets: Vec<Target>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    pub src_path: PathBuf,
}

/// A quiet command for the crate in `dir`. It runs in the current directory, which a relative
/// `CARGO_TARGET_DIR` starts from.
pub fn command(subcommand: &str, dir: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args([subcommand, "--quiet", "--color=never", "--manifest-path"]);
    cargo.arg(dir.join("Cargo.toml"));
    cargo
}

/// The same, with cargo's progress bar if there is a terminal to show it.
pub fn with_progress(subcommand: &str, dir: &Path) -> Command {
    let mut cargo = command(subcommand, dir);
    if io::stderr().is_terminal() {
        cargo.args(["--config=term.progress.when='always'", "--config=term.progress.width=70"]);
    }
    cargo
}

pub fn metadata(root: &Path) -> Result<Metadata> {
    let mut cargo = command("metadata", root);
    let output = cargo.args(["--no-deps", "--format-version=1"]).output();
    let output = output.context("cannot run cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cargo cannot read the workspace:\n{}", complaint.trim());
    serde_json::from_slice(&output.stdout).context("cannot read cargo's metadata")
}
