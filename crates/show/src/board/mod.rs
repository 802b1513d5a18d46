//! A position as its layout shows it: heaps as heaps, a tree as a tree, a graph with its tokens.
//! Its moves are named and read here, for the search's views and the lessons' alike.

mod change;
pub mod drawing;
mod frame;
mod framer;
mod reading;

pub use change::Change;
pub use frame::{Board, Frame};
pub(crate) use framer::Framer;
