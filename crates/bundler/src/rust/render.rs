//! Writes the one file: the solution, then each library as a module without its unused items.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::layout::{Edits, tidy};
use super::paths::{Mention, Role};
use super::source::Source;
use super::tree::{Id, Kind, SOLUTION, Tree};

pub fn render(tree: &Tree, kept: &BTreeSet<Id>) -> String {
    let writer = Writer { tree, kept };
    let mut text = tidy(&writer.file(SOLUTION, &tree[SOLUTION].source), "");
    for &root in tree.libraries.iter().filter(|root| kept.contains(root)) {
        let body = block(&writer.file(root, &tree[root].source), "");
        text += &format!("\n#[allow(unused)]\nmod {} {body}\n", tree[root].names[0]);
    }
    text
}

/// `code` in braces, for a line that starts with `indent`.
fn block(code: &str, indent: &str) -> String {
    match tidy(code, &format!("{indent}    ")) {
        body if body.is_empty() => "{}".to_owned(),
        body => format!("{{\n{body}{indent}}}"),
    }
}

struct Writer<'a> {
    tree: &'a Tree,
    kept: &'a BTreeSet<Id>,
}

impl Writer<'_> {
    /// The text of the file that holds `module`.
    fn file(&self, module: Id, source: &Source) -> String {
        let mut edits = Edits::new(source);
        source.conditional.dead.iter().for_each(|span| edits.remove_with_comment(span.clone()));
        source.conditional.settled.iter().for_each(|span| edits.remove(span.clone()));
        self.tree[module].children.iter().for_each(|&child| self.edit(child, &mut edits));
        if self.tree.root(module) == SOLUTION {
            return edits.apply();
        }
        shorten_docs(&mut edits);
        let mut text = edits.apply();
        let exported = self.kept.iter().filter(|&&id| self.tree.root(id) == module);
        for (&id, name) in exported.filter_map(|id| Some((id, self.exported_name(*id)?))) {
            text += &format!("\npub use crate::{name} as {};\n", self.tree[id].names[0]);
        }
        text
    }

    fn edit(&self, id: Id, edits: &mut Edits) {
        let (item, in_library) = (&self.tree[id], self.tree.root(id) != SOLUTION);
        match &item.kind {
            Kind::Import(_) => return,
            Kind::Use if in_library => return self.edit_use(id, edits),
            _ if !self.kept.contains(&id) => return edits.remove_with_comment(item.span.clone()),
            Kind::Module(Some(source)) => {
                let line = item.source.text[..item.span.end].rsplit('\n').next().unwrap_or("");
                let indent = &line[..line.len() - line.trim_start().len()];
                let body = block(&self.file(id, source), indent);
                return edits.replace(item.span.end - 1..item.span.end, format!(" {body}"));
            }
            Kind::Part(comment) if comment.starts_with("//") => {
                let start = edits.comment_start(item.span.start);
                edits.remove(start..start + item.source.text[start..].find('\n').unwrap_or(0));
            }
            _ => {}
        }
        for mention in &item.mentions {
            if let Some(start) = self.new_start(id, mention) {
                edits.replace(mention.start.clone(), start);
            }
        }
        item.children.iter().for_each(|&child| self.edit(child, edits));
    }

    /// Writes a library's `use` again, with only the leaves that are needed.
    fn edit_use(&self, id: Id, edits: &mut Edits) {
        let (tree, item) = (self.tree, &self.tree[id]);
        let siblings = tree[tree.scope(id)].children.iter();
        let leaves =
            siblings.filter(|&&leaf| self.kept.contains(&leaf) && tree[leaf].span == item.span);
        let leaves = leaves.map(|&leaf| {
            let (mention, name) = (&tree[leaf].mentions[0], &tree[leaf].names[0]);
            let mut path = mention.segments.clone();
            let alias = if path.ends_with(&tree[leaf].names) {
                String::new()
            } else {
                format!(" as {name}")
            };
            path[0] = self.new_start(leaf, mention).unwrap_or_else(|| path[0].clone());
            (path, alias)
        });
        let keyword = item.source.tokens_in(&item.span).iter().find(|token| token.text == "use");
        match (use_tree(&leaves.collect_vec()), keyword) {
            (Some(text), Some(keyword)) => {
                edits.replace(keyword.span.end..item.span.end, format!(" {text};"))
            }
            _ => edits.remove_with_comment(item.span.clone()),
        }
    }

    /// How a path must start now that crates are modules, so that it holds in every edition.
    fn new_start(&self, within: Id, mention: &Mention) -> Option<String> {
        let (tree, first) = (self.tree, mention.segments[0].as_str());
        let (root, scope) = (tree.root(within), tree.scope(within));
        let targets = tree.first_segment(within, mention).targets;
        if let [id] = targets.iter().copied().collect_vec()[..]
            && tree.root(id) == root
            && mention.segments.len() == 1
            && let Some(name) = self.exported_name(id)
        {
            return Some(if id == within { name } else { format!("crate::{name}") });
        }
        let is_import = matches!(mention.role, Role::Import(_));
        if !is_import && mention.segments.len() == 1 {
            return None;
        }
        if tree.library(first).is_some_and(|library| targets.contains(&library)) {
            // Only `main.rs` has the libraries beside it, and its macros may be used further in.
            let beside = scope == SOLUTION && !matches!(tree[within].kind, Kind::Macro { .. });
            return Some(if beside { first.to_owned() } else { format!("crate::{first}") });
        }
        match first {
            _ if root == SOLUTION => None,
            "crate" | "$crate" => Some(format!("{first}::{}", tree[root].names[0])),
            "self" | "super" => None,
            // In edition 2015 an import starts at the crate's root, unless it says otherwise.
            _ => {
                let is_local = |&id: &Id| !matches!(tree[id].kind, Kind::Macro { .. });
                (is_import && targets.iter().any(is_local)).then(|| format!("self::{first}"))
            }
        }
    }

    /// An exported macro lands beside the solution, where its own name would clash with its import.
    fn exported_name(&self, id: Id) -> Option<String> {
        let (item, root) = (&self.tree[id], self.tree.root(id));
        let exported = matches!(item.kind, Kind::Macro { exported: true }) && root != SOLUTION;
        exported.then(|| format!("{}_{}", self.tree[root].names[0], item.names[0]))
    }
}

/// `a::{b, c as d}` from paths and their aliases, unless there are none.
fn use_tree(leaves: &[(Vec<String>, String)]) -> Option<String> {
    let (first, alias) = leaves.first()?;
    if leaves.len() == 1 {
        return Some(first.join("::") + alias);
    }
    let is_shared = |&at: &usize| leaves.iter().all(|(path, _)| path.get(at) == Some(&first[at]));
    let shared = (0..first.len()).take_while(is_shared).count();
    let mut rests = leaves.iter().map(|(path, alias)| match &path[shared..] {
        [] => format!("self{alias}"),
        rest => rest.join("::") + alias,
    });
    let prefix: String = first[..shared].iter().map(|segment| format!("{segment}::")).collect();
    Some(format!("{prefix}{{{}}}", rests.join(", ")))
}

/// Cuts each item's documentation to its first paragraph. A module's goes, since most of it has.
fn shorten_docs(edits: &mut Edits) {
    let mut cutting = false;
    for token in &edits.source.tokens {
        let is_inner = token.text.starts_with("//!");
        cutting = token.is_doc() && (cutting || token.text == "///");
        if cutting || is_inner {
            edits.remove(token.span.clone());
        }
    }
}
