//! Compiles a bundle, and gives what the compiler says at the user's own files and lines.

use std::fmt::{self, Display};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;

use super::Bundle;

const FILE: &str = "submission.rs";

/// One thing that the compiler said.
pub struct Diagnostic {
    /// Such as `E0425`, or a lint's name.
    pub code: String,
    /// Without the code that it is about.
    pub message: String,
    place: Option<String>,
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place.as_deref().unwrap_or("in the bundled file"), self.message)
    }
}

/// The user's Rust compiler.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

impl Bundle {
    /// Runs `compiler` on the file, in `folder`. Gives its errors, of which there are none on success.
    ///
    /// # Errors
    ///
    /// If the compiler itself does not work.
    pub fn compile(&self, compiler: &mut Command, folder: &Path) -> Result<Vec<Diagnostic>> {
        fs::write(folder.join(FILE), &self.text)?;
        compiler.args([FILE, "--error-format=json", "-Awarnings"]).current_dir(folder);
        let name = compiler.get_program().display().to_string();
        let output = compiler.output().with_context(|| format!("cannot run {name}"))?;
        let said = String::from_utf8_lossy(&output.stderr);
        let all = said.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let errors = all.filter(|said| said["level"] == "error").map(|said| self.diagnostic(&said));
        let errors = errors.filter(|error| !error.message.starts_with("aborting due to"));
        let errors = errors.unique_by(ToString::to_string).collect_vec();
        ensure!(output.status.success() || !errors.is_empty(), "{name} failed: {}", said.trim());
        Ok(errors)
    }

    fn diagnostic(&self, said: &Value) -> Diagnostic {
        let spans = said["spans"].as_array().into_iter().flatten();
        let spans = spans.sorted_by_key(|span| span["is_primary"] != true).collect_vec();
        let label = spans.first().and_then(|span| span["label"].as_str());
        Diagnostic {
            code: said["code"]["code"].as_str().unwrap_or_default().to_owned(),
            message: said["message"].as_str().into_iter().chain(label).dedup().join(": "),
            place: spans.iter().find_map(|span| self.origin(span)),
        }
    }

    /// Code from a macro is placed where the macro was called.
    fn origin(&self, span: &Value) -> Option<String> {
        let call = span["expansion"].get("span").and_then(|call| self.origin(call));
        let line = span["line_start"].as_u64().filter(|_| span["file_name"] == FILE);
        call.or_else(|| self.origins.get(line? as usize - 1)?.clone())
    }
}
