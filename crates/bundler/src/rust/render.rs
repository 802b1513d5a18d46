//! Writes the one file: the solution as it is, then each library as a module of the kept items.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::edits::{Edits, tidy};
use super::merge::Import;
use super::source::{Source, Span};
use super::tree::{Id, Kind, SOLUTION, Tree};

pub fn render(tree: &Tree) -> String {
    let mut text = solution_file(tree, SOLUTION, &tree[SOLUTION].source, "");
    for &root in tree.libraries.iter().filter(|root| tree.kept.contains(root)) {
        let (name, body) = (tree.crate_name(root), library_module(tree, root, 1));
        let exports = |&id: &Id| tree[id].imports(root) && tree[id].words().contains("pub");
        let visibility = if tree.kept.iter().any(exports) { "pub " } else { "" };
        text += &format!("\n#[allow(unused)]\n{visibility}mod {name} {}\n", braced(&body, ""));
    }
    text
}

fn braced(lines: &str, indent: &str) -> String {
    if lines.is_empty() { "{}".to_owned() } else { format!("{{\n{lines}{indent}}}") }
}

fn solution_file(tree: &Tree, module: Id, source: &Source, indent: &str) -> String {
    let mut edits = Edits::new(source);
    tree[module].children.iter().for_each(|&child| edit(tree, child, &mut edits));
    tidy(&edits.apply(&(0..source.text.len())), |line| format!("{indent}{line}"))
}

/// Mends an item's paths, takes out its unused parts, and puts a module's file in its place.
fn edit(tree: &Tree, id: Id, edits: &mut Edits) {
    let item = &tree[id];
    match &item.kind {
        Kind::Import { .. } => return,
        Kind::Part(_) if !tree.kept.contains(&id) => return edits.remove_with_comment(&item.span),
        Kind::Part(_) if tree.root(id) != SOLUTION => {
            item.source.comment_above(item.span.start).inspect(|comment| edits.remove(comment));
        }
        Kind::Module(Some(source)) => {
            let indent = item.source.indent_at(item.span.start);
            let body = braced(&solution_file(tree, id, source, &format!("{indent}    ")), indent);
            return edits.replace(&(item.span.end - 1..item.span.end), format!(" {body}"));
        }
        _ => {}
    }
    for mention in &item.mentions {
        if let Some(start) = tree.new_start(id, mention) {
            edits.replace(&mention.start, start);
        }
    }
    item.children.iter().for_each(|&child| edit(tree, child, edits));
}

/// The lines inside a library's module. They are deep, so they are indented with tabs: spaces
/// would be a quarter of the file.
fn library_module(tree: &Tree, module: Id, depth: usize) -> String {
    let indent = "\t".repeat(depth);
    let mut imports = tree.imports(module);
    for &id in tree.kept.iter().filter(|&&id| tree.root(id) == module) {
        imports.extend(tree.exported_name(id).map(|exported| Import {
            prefix: "pub ".to_owned(),
            path: vec!["crate".to_owned(), exported],
            name: tree[id].names[0].clone(),
        }));
    }
    let imports = use_lines(imports).map(|line| format!("{indent}{line}\n")).join("");

    let members = tree.members(module).into_iter().map(|id| {
        let item = &tree[id];
        if !item.is_module() {
            return library_text(tree, id, &item.span, depth);
        }
        let name = item.token_after("mod", 1);
        let header = library_text(tree, id, &(item.span.start..name.span.end), depth);
        let body = library_module(tree, id, depth + 1);
        format!("{} {}\n", header.trim_end(), braced(&body, &indent))
    });
    [imports].into_iter().chain(members).filter(|text| !text.is_empty()).join("\n")
}

/// The lines of `span`, which is in a library's item, without their documentation.
fn library_text(tree: &Tree, id: Id, span: &Span, depth: usize) -> String {
    let item = &tree[id];
    let mut edits = Edits::new(&item.source);
    for token in item.source.tokens_in(span).iter().filter(|token| token.is_doc()) {
        edits.remove(&token.span);
    }
    if !item.is_module() {
        edit(tree, id, &mut edits);
    }
    if let Some(exported) = tree.exported_name(id) {
        edits.replace(&item.token_after("macro_rules", 2).span, exported);
    }
    let old_indent = item.source.indent_at(span.start);
    tidy(&edits.apply(span), |line| {
        let line = line.strip_prefix(old_indent).unwrap_or(line);
        let code = line.trim_start_matches("    ");
        "\t".repeat(depth + (line.len() - code.len()) / 4) + code
    })
}

/// One `use` for each module that is imported from.
fn use_lines(imports: BTreeSet<Import>) -> impl Iterator<Item = String> {
    let mut groups = BTreeMap::<_, Vec<String>>::new();
    // Backward, so that the group of `io::Read` is there when `io` comes.
    for Import { prefix, mut path, name } in imports.into_iter().rev() {
        let own_group = (prefix.clone(), path.join("::") + "::");
        let last = path.pop().unwrap_or_default();
        let alias = if last == name { String::new() } else { format!(" as {name}") };
        let (group, leaf) = match groups.contains_key(&own_group) {
            true => (own_group, "self"),
            false => ((prefix, path.iter().map(|segment| format!("{segment}::")).join("")), &*last),
        };
        groups.entry(group).or_default().insert(0, format!("{leaf}{alias}"));
    }
    let lines = groups.into_iter().map(|((prefix, from), leaves)| match &leaves[..] {
        [leaf] => format!("{prefix}use {from}{leaf};"),
        _ => format!("{prefix}use {from}{{{}}};", leaves.join(", ")),
    });
    lines.sorted()
}
