//! Asks cargo about crates. Nothing else reads a manifest or the lock file.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// A workspace, as `cargo metadata` describes it.
#[derive(Deserialize)]
pub struct Metadata {
    /// The folder of its manifest.
    pub workspace_root: PathBuf,
    /// Its members.
    pub packages: Vec<Package>,
}

/// One crate. The fields are those of `cargo metadata`.
#[allow(missing_docs)]
#[derive(Clone, Deserialize)]
pub struct Package {
    pub name: String,
    pub description: Option<String>,
    pub edition: String,
    pub manifest_path: PathBuf,
    pub metadata: serde_json::Value,
    pub targets: Vec<Target>,
    pub(crate) dependencies: Vec<Dependency>,
}

/// A library, binary or example of a crate. The fields are those of `cargo metadata`.
#[allow(missing_docs)]
#[derive(Clone, Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    pub src_path: PathBuf,
}

#[derive(Clone, Deserialize)]
pub(crate) struct Dependency {
    pub name: String,
    pub rename: Option<String>,
    /// `None` unless it serves only tests or a build script.
    pub kind: Option<String>,
    /// `None` for a crate from a registry.
    pub path: Option<PathBuf>,
}

/// A cargo command. It runs in the current directory, which a relative `CARGO_TARGET_DIR` is from.
pub fn command(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args([subcommand, "--color=never", "--manifest-path"]).arg(manifest);
    command
}

/// The workspace of the crate in the folder `dir`.
///
/// # Errors
///
/// Cargo's own words, if it cannot load a manifest.
pub fn metadata(dir: &Path) -> Result<Metadata> {
    let output = command("metadata", &dir.join("Cargo.toml"))
        .args(["--no-deps", "--format-version=1"])
        .output()
        .context("cannot run cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cargo cannot read the workspace:\n{}", complaint.trim());
    serde_json::from_slice(&output.stdout).context("cannot read cargo's metadata")
}

/// Whether the lock file of the workspace at `root` has a crate of this name.
pub fn is_locked(root: &Path, name: &str) -> bool {
    let output = command("pkgid", &root.join("Cargo.toml")).args(["--offline", name]).output();
    // A name is ambiguous when two of its versions are locked.
    output.is_ok_and(|output| {
        output.status.success() || String::from_utf8_lossy(&output.stderr).contains("is ambiguous")
    })
}
