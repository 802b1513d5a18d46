//! A statement's input. It is declared once, and that is enough to read, write, list, make and
//! shrink its cases. It knows no game.
//!
//! ```
//! let input = layout::layout! { n: 1..=1000, x: 1..=n; edges: tree(n); };
//! let case = input.layout.typed_case("3 2  1 2  3 2").unwrap();
//! assert_eq!(input.value(&case).edges, [(1, 2), (3, 2)]);
//! assert_eq!(input.layout.text(&case), "3 2\n1 2\n3 2");
//! ```
//!
//! A [`Layout`] is a function that asks for each field in turn, since a field's limits may depend on
//! those before it. Whatever is done to a case is one walk through that function.

#![allow(missing_docs, reason = "what a `rules.rs` can name has docs, and the rest serves `coach`")]

mod blanks;
mod case;
mod columns;
#[doc(hidden)]
pub mod declare;
mod fields;
mod framing;
mod input;
mod limits;
mod listing;
mod macros;
pub mod making;
mod outline;
mod shapes;
mod shrinking;
mod slots;
pub mod text;
mod walk;

pub use blanks::{Axis, Blanks};
pub use case::{Case, Extent, Value};
pub use columns::{Column, Columns, Reading};
pub use declare::Declared;
pub use fields::{hang, stretches};
pub use framing::Framing;
pub use input::Input;
pub use limits::Limits;
pub use listing::{count_cases, small_cases};
pub use outline::{Kind, Part};
pub use shapes::{Custom, Graph, Heaps, Numbers, Shape, Tokens, Tree};
pub use shrinking::{neighbours, one_step_smaller, shrink};
pub use slots::Slots;
pub use walk::{Layout, MOST_ITEMS};
