//! From one Rust file to one portable C file.
