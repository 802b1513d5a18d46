//! The tests that go through cargo and the compilers: `cargo test --test sweeps`.

mod c_programs;
mod rust_file;
mod wasm;
