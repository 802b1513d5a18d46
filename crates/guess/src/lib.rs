//! Searches many cases of a problem, from small to large, and has `patterns` fit a formula to them.

#![allow(missing_docs, reason = "it serves `coach` alone")]

mod finding;
mod form;
mod lanes;
mod parts;
mod report;
mod results;
mod sum;
mod survey;
mod testing;

pub use finding::{Finding, find};
pub use form::Form;
pub use report::report;
