//! Where things are in a checkout, and how a path is shown.

use std::env;
use std::path::{Path, PathBuf};

/// The folder of the problems' crates, from the root.
pub const PROBLEMS: &str = "crates/problems";
/// The folder that holds a folder of cases for each problem, from the root.
pub const TESTCASES: &str = "testcases";

/// The root of the checkout that the current directory is in, if it is in one.
pub fn checkout() -> Option<PathBuf> {
    let is_root = |dir: &&Path| dir.join(PROBLEMS).is_dir() && dir.join("Cargo.toml").is_file();
    env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

/// `path` as the user would type it: from the current directory, if it is below it.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}
