//! The slower tests, which go through many cases of every problem.

mod answers;
mod testcases;
