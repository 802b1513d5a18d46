//! The files that a new problem starts with.

use std::path::Path;

use runner::text::read_text;

const RULES: &str = include_str!("rules.rs.template");
pub const TEMPLATES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("Cargo.toml.template")),
    ("src/main.rs", include_str!("main.rs.template")),
    ("rules.rs", RULES),
    ("README.md", include_str!("README.md.template")),
];

/// Whether a `rules.rs` is still as it was made.
pub fn is_unchanged(rules_rs: &Path) -> bool {
    read_text(rules_rs).is_ok_and(|text| text.split_whitespace().eq(RULES.split_whitespace()))
}
