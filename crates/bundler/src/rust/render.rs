//! Writes the one file: the solution as it is, then each library as a module of the kept items.

use itertools::Itertools;

use super::edits::Edits;
use super::paths::Role;
use super::source::{Source, Span};
use super::stand_ins;
use super::text::Text;
use super::tree::{Id, Kind, SOLUTION, Tree};

pub fn render(tree: &Tree) -> Text {
    let mut text = solution_file(tree, SOLUTION, &tree[SOLUTION].source, "");
    for &root in tree.kept.iter().filter(|&&id| id != SOLUTION && tree[id].parent.is_none()) {
        let exports = |&id: &Id| tree[id].imports(root) && tree[id].words().contains("pub");
        let visibility = if tree.kept.iter().any(exports) { "pub " } else { "" };
        text.add(format!("\n#[allow(unused)]\n{visibility}mod {}", tree.crate_name(root)));
        text.add(braced(library_module(tree, root), "")).add("\n".to_owned());
    }
    text
}

fn braced(lines: Text, indent: &str) -> Text {
    let mut text = Text::from(" {\n".to_owned());
    text.add(lines).add(format!("{indent}}}"));
    text
}

fn solution_file(tree: &Tree, module: Id, source: &Source, indent: &str) -> Text {
    let mut edits = Edits::new(source);
    tree[module].children.iter().for_each(|&child| edit(tree, child, &mut edits));
    edits.apply(&(0..source.text.len())).tidy(|line| format!("{indent}{line}"))
}

/// Mends an item's paths, takes out what is not kept, and puts a module's file in its place.
fn edit(tree: &Tree, id: Id, edits: &mut Edits) {
    let item = &tree[id];
    match &item.kind {
        Kind::Import { .. } => return,
        Kind::Method(_) if !tree.kept.contains(&id) => {
            return edits.remove_with_comment(&item.span);
        }
        Kind::Module(Some(source)) => {
            let indent = item.source.indent_at(item.span.start);
            let body = solution_file(tree, id, source, &format!("{indent}    "));
            return edits.replace(&(item.span.end - 1..item.span.end), braced(body, indent));
        }
        _ => {}
    }
    if matches!(item.kind, Kind::Use) || tree.root(id) == SOLUTION {
        drop_imports(tree, id, edits);
    }
    for mention in &item.mentions {
        stand_ins::expand_fastout(tree, id, mention, edits);
        if let Some(start) = tree.new_start(id, mention) {
            edits.replace(&mention.start, start);
        }
    }
    item.children.iter().for_each(|&child| edit(tree, child, edits));
}

/// Writes each `use` in the item again, if it has a leaf that is not kept.
fn drop_imports(tree: &Tree, id: Id, edits: &mut Edits) {
    let statements =
        tree.imports_in(id).into_group_map_by(|&leaf| match tree[leaf].mentions[0].role {
            Role::Import { after_keyword, .. } => after_keyword,
            _ => unreachable!("an import mentions what it imports"),
        });
    for (start, mut leaves) in statements {
        let is_whole = leaves.iter().all(|leaf| tree.kept.contains(leaf));
        let end = tree[id].tokens().find(|token| token.span.start > start && token.text == ";");
        leaves.retain(|leaf| tree.kept.contains(leaf));
        if let Some(end) = end.filter(|_| !is_whole) {
            edits.replace(&(start..end.span.start), format!(" {}", use_tree(tree, &leaves)));
        }
    }
}

fn use_tree(tree: &Tree, leaves: &[Id]) -> String {
    let paths = leaves.iter().map(|&leaf| tree.path(leaf, &tree[leaf].mentions[0])).collect_vec();
    let is_shared =
        |&at: &usize| paths.iter().all(|path| at + 1 < path.len() && path[at] == paths[0][at]);
    let Some(first) = paths.first() else { return "{}".to_owned() };
    let shared = (0..).take_while(is_shared).count();
    let written = |(path, &leaf): (&Vec<String>, &Id)| match &tree[leaf].names[0] {
        name if path.last() == Some(name) => path[shared..].join("::"),
        name => format!("{} as {name}", path[shared..].join("::")),
    };
    let list = paths.iter().zip(leaves).map(written).join(", ");
    let list = if leaves.len() > 1 { format!("{{{list}}}") } else { list };
    first[..shared].iter().chain([&list]).join("::")
}

/// The lines inside a library's module. Modules nest deep, so they are not indented.
fn library_module(tree: &Tree, module: Id) -> Text {
    let mut text = Text::default();
    for &id in tree.kept.iter().filter(|&&id| tree.root(id) == module) {
        if let Some(exported) = tree.exported_name(id) {
            text.add(format!("pub use crate::{exported} as {};\n", tree[id].names[0]));
        }
    }
    for &id in &tree[module].children {
        let item = &tree[id];
        if let Kind::Use = item.kind {
            if tree.imports_in(id).any(|leaf| tree.kept.contains(&leaf)) {
                text.add(library_text(tree, id, &item.span));
            }
        } else if tree.kept.contains(&id) && item.is_module() {
            let header = item.span.start..item.token_after("mod", 1).span.end;
            let mut header = library_text(tree, id, &header);
            header.0.last_mut().expect("it has a name").text.pop();
            text.add("\n".to_owned()).add(header);
            text.add(braced(library_module(tree, id), "")).add("\n".to_owned());
        } else if tree.kept.contains(&id) && !item.is_import() {
            text.add("\n".to_owned()).add(library_text(tree, id, &item.span));
        }
    }
    text.tidy(str::to_owned)
}

/// The lines of `span`, which is in a library's item, with tabs and without documentation.
fn library_text(tree: &Tree, id: Id, span: &Span) -> Text {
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
    edits.apply(span).tidy(|line| {
        let line = line.strip_prefix(old_indent).unwrap_or(line);
        let code = line.trim_start_matches("    ");
        "\t".repeat((line.len() - code.len()) / 4) + code
    })
}
