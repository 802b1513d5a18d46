//! Answers each problem from its rules.
