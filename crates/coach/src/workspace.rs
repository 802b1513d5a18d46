//! Finds the checkout and its problems.
