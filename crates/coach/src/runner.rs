//! Runs one program on one input, as a judge does.
