//! One problem crate in, one Rust or C file out.

pub mod c;
pub mod cargo;
pub mod rust;
