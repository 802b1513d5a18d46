//! Workspaces that a test can change.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

use tempfile::TempDir;

use super::{Run, checkout, command, run};

/// A workspace in a temporary folder, with the real libraries and no problems yet.
pub struct Scratch {
    pub root: PathBuf,
    shares_build: bool,
    _folder: Option<TempDir>,
}

impl Scratch {
    /// Its builds are unoptimised, since most tests only wait for the compiler.
    pub fn new() -> Self {
        let scratch = Self::in_folder(TempDir::new().unwrap());
        let manifest = scratch.read("Cargo.toml");
        let without_profiles = manifest.split("[profile").next().unwrap();
        scratch.write("Cargo.toml", format!("{without_profiles}[profile.dev]\ndebug = false\n"));
        scratch
    }

    /// One for tests that need outside crates. It takes those from the checkout's own build.
    pub fn sharing_the_build() -> Self {
        Self::in_folder(TempDir::new().unwrap()).share_the_build()
    }

    /// The same for a `static`, which is never dropped. The next run reuses its folder.
    pub fn kept() -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("my 博弈");
        let _ = fs::remove_dir_all(&root);
        Self::filled(Self { root, shares_build: false, _folder: None }).share_the_build()
    }

    fn share_the_build(self) -> Self {
        // With a version of its own, none of its crates is taken for another workspace's.
        static NUMBER: AtomicUsize = AtomicUsize::new(1000);
        let version = format!("\nversion = \"0.1.{}\"", NUMBER.fetch_add(1, Ordering::Relaxed));
        let usual = concat!("\nversion = \"", env!("CARGO_PKG_VERSION"), "\"");
        let manifest = self.read("Cargo.toml").replace(usual, &version);
        // The course is slow to optimise, and no `rules.rs` searches its games.
        let unoptimised = "coach-course.opt-level = 0\ncoach-course.debug";
        self.write("Cargo.toml", manifest.replace("coach-course.debug", unoptimised));
        Self { shares_build: true, ..self }
    }

    /// The path has a space and Chinese in it, so that every test tries such a path.
    fn in_folder(folder: TempDir) -> Self {
        let root = folder.path().join("my dir").join("博弈");
        Self::filled(Self { root, shares_build: false, _folder: Some(folder) })
    }

    fn filled(scratch: Self) -> Self {
        scratch.copy("Cargo.toml");
        // Without the problems: a user's own may have a name that a test wants.
        let lock = fs::read_to_string(checkout().join("Cargo.lock")).unwrap();
        let is_problem = |entry: &str| {
            let name = entry.split('"').nth(1);
            name.is_some_and(|name| checkout().join("crates/problems").join(name).is_dir())
        };
        let entries: Vec<&str> = lock.split("\n\n").filter(|entry| !is_problem(entry)).collect();
        scratch.write("Cargo.lock", entries.join("\n\n"));
        scratch.copy(".rustfmt.toml").copy("crates/gametheory").copy("crates/bundler/stand-ins");
        for tool in ["runner", "referee", "course", "patterns", "bundler", "coach", "launcher"] {
            scratch.copy(&format!("crates/{tool}/Cargo.toml")).copy(&format!("crates/{tool}/src"));
        }
        scratch.write("crates/problems/README.md", "");
        scratch
    }

    /// Writes a file, and the folders that it needs.
    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Copies a file or a folder from the checkout, such as `crates/problems/hdu1846`.
    pub fn copy(&self, path: &str) -> &Self {
        let Ok(entries) = fs::read_dir(checkout().join(path)) else {
            return self.write(path, fs::read(checkout().join(path)).unwrap());
        };
        for entry in entries {
            self.copy(&format!("{path}/{}", entry.unwrap().file_name().display()));
        }
        self
    }

    /// Adds a problem crate. `manifest` ends its `Cargo.toml`: metadata, dependencies, or nothing.
    pub fn problem(&self, name: &str, main_rs: &str, manifest: &str) -> &Self {
        let package = "version.workspace = true\nedition.workspace = true";
        let manifest = format!("[package]\nname = \"{name}\"\n{package}\n{manifest}\n");
        self.write(&format!("crates/problems/{name}/Cargo.toml"), manifest);
        self.write(&format!("crates/problems/{name}/src/main.rs"), main_rs)
    }

    /// Adds a testcase. `name` is like `hdu1846/sample`.
    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("testcases/{name}.in"), input);
        self.write(&format!("testcases/{name}.out"), answer)
    }

    /// `coach ARGS`, to be run here, with a `target` folder of its own and no network.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = command(args);
        self.enter(&mut command);
        command
    }

    /// Makes any command that may call cargo run here.
    pub fn enter(&self, command: &mut Command) {
        command.current_dir(&self.root).env("CARGO_NET_OFFLINE", "true");
        command.env("CARGO_TARGET_DIR", self.root.join("target"));
        if self.shares_build {
            let checkouts_target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
            command.env("CARGO_BUILD_BUILD_DIR", checkouts_target);
        }
    }

    pub fn coach(&self, args: &[&str]) -> Run {
        run(&mut self.command(args), "")
    }
}
