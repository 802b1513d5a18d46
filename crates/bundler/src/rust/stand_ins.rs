//! The short files that take the place of proconio and itertools.

use super::edits::Edits;
use super::paths::Mention;
use super::tree::{Id, Tree};

/// The file of a crate, or of a module such as `itertools::picks`.
pub fn code(path: &str) -> Option<&'static str> {
    match path {
        "proconio" => Some(include_str!("../../stand-ins/proconio.rs")),
        "itertools" => Some(include_str!("../../stand-ins/itertools/mod.rs")),
        "itertools::picks" => Some(include_str!("../../stand-ins/itertools/picks.rs")),
        "itertools::repeats" => Some(include_str!("../../stand-ins/itertools/repeats.rs")),
        "itertools::tuples" => Some(include_str!("../../stand-ins/itertools/tuples.rs")),
        _ => None,
    }
}

/// If `mention` is the attribute `#[fastout]`, does to its function what the real macro does.
///
/// Only a macro crate can define an attribute, so the stand-in has a function of that name.
pub fn expand_fastout(tree: &Tree, within: Id, mention: &Mention, edits: &mut Edits) -> Option<()> {
    let item = &tree[within];
    let before = item.source.tokens_in(&(item.span.start..mention.start.start));
    let [hash, _] = before.last_chunk().filter(|[hash, _]| hash.text == "#")?;
    let is_fastout = |&id: &Id| tree[id].is_named("fastout") && tree[id].source.is_stand_in;
    tree.meaning(within, mention).targets.into_iter().find(is_fastout)?;
    let mut after = item.source.tokens_in(&(mention.start.end..item.span.end)).iter();
    let (end, body) = (after.find(|next| next.text == "]")?, after.find(|next| next.text == "{")?);

    let mut opening =
        format!("{{\n    let mut _out = {}();", tree.path(within, mention).join("::"));
    for (print, write) in [("print", "write"), ("println", "writeln")] {
        let work = format!("use std::io::Write as _; {write}!(_out, $($text)*).unwrap();");
        opening += "\n    #[allow(unused_macros)]";
        opening += &format!("\n    macro_rules! {print} {{ ($($text:tt)*) => {{{{ {work} }}}} }}");
    }
    edits.remove(&(hash.span.start..end.span.end));
    edits.replace(&body.span, opening + "\n");
    Some(())
}
