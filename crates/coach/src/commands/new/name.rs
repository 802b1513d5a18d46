//! Which names a new problem can have.

use std::path::Path;

use runner::paths::shown;
use runner::text::read_text;
use runner::workspace::{self, Workspace};

/// Names that are no good for a crate or its folder, and who has them.
const RESERVED: [(&str, &str); 3] = [
    (
        "Rust",
        "abstract alloc as async await become box break const continue core crate do dyn else \
         enum extern false final fn for gen if impl in let loop macro match mod move mut override \
         priv proc_macro pub ref return self static std struct super test trait true try type \
         typeof unsafe unsized use virtual where while yield",
    ),
    ("cargo", "build deps examples incremental"),
    (
        "Windows",
        "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
         lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9",
    ),
];

/// Why a new problem cannot have this name, if it cannot.
pub fn objection(name: &str, workspace: &Workspace, crate_dir: &Path) -> Option<String> {
    let allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    let starts_well = name.starts_with(|c: char| c.is_ascii_lowercase());
    if !starts_well || !name.chars().all(allowed) || name.len() > 64 {
        let rule = "a name is up to 64 of a-z, 0-9, - and _, and starts with a letter";
        return Some(format!("{rule}, like hdu1536"));
    }
    if let Ok(problem) = workspace::resolve(name, workspace.names()) {
        return Some(format!("it is taken by the problem `{problem}`"));
    }
    if crate_dir.symlink_metadata().is_ok() {
        return Some(format!("{} exists", shown(crate_dir)));
    }
    // To the compiler, `-` and `_` are the same.
    let same = |other: &str| other.replace('-', "_") == name.replace('-', "_");
    if let Some((owner, _)) = RESERVED.iter().find(|(_, words)| words.split(' ').any(same)) {
        return Some(format!("{owner} reserves that name"));
    }
    let lock = read_text(&workspace.root.join("Cargo.lock")).unwrap_or_default();
    let mut locked = lock.lines().filter_map(|line| line.strip_prefix("name = "));
    let is_locked = locked.any(|quoted| same(quoted.trim_matches('"')));
    is_locked.then(|| "a crate in Cargo.lock has that name".to_owned())
}
