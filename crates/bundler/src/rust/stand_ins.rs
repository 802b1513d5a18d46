//! The short files that take the place of proconio and itertools.

use std::collections::BTreeSet;

use super::edits::Edits;
use super::paths::Mention;
use super::tree::{Id, Tree};

pub fn code(name: &str) -> Option<&'static str> {
    match name {
        "proconio" => Some(include_str!("../../stand-ins/proconio.rs")),
        "itertools" => Some(include_str!("../../stand-ins/itertools.rs")),
        _ => None,
    }
}

/// `input!` names the reader of stdin, but only a call with no `from` needs it.
pub fn settle_stdin(tree: &Tree, within: Id, mention: &Mention, needed: &mut BTreeSet<Id>) {
    let item = &tree[within];
    let is_reader = |&id: &Id| tree[id].is_named("Stdin") && tree[id].source.is_stand_in;
    let is_input = |&id: &Id| tree[id].is_macro() && tree[id].source.name == "proconio";
    if item.source.is_stand_in && item.is_macro() {
        needed.retain(|id| !is_reader(id));
    } else if !mention.is_import() && needed.iter().any(is_input) {
        let call = item.source.tokens_in(&(mention.start.end..item.span.end)).iter();
        let mut words = call.map(|token| &*token.text).skip_while(|&text| text != "!").skip(2);
        let has_source = words.next() == Some("from") && words.next() != Some(":");
        needed.extend(tree.ids().filter(|id| !has_source && is_reader(id)));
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
