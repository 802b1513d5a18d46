//! Every problem, language and compiler. Run these with `cargo test --workspace --test sweeps`.

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../common/mod.rs"]
mod common;

mod bundled;
mod c_files;
#[cfg(unix)]
mod compilers;
mod guesses;
mod languages;
mod mistakes;
mod pages;
mod practice;
mod real;
mod rust_files;
mod searches;
mod second_programs;
mod solutions;
