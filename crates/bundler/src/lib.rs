//! One problem crate in, one Rust or C file out.

pub mod c;
mod cargo;
pub mod rust;
