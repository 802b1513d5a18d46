//! Changes a piece of a source file. The inside of a string is never touched.

use proc_macro2::{TokenStream, TokenTree};

use super::source::{Source, Span};

/// Changes to be made all at once. One that lies inside another is dropped.
pub struct Edits<'a> {
    source: &'a Source,
    changes: Vec<(Span, String)>,
}

impl<'a> Edits<'a> {
    /// Starts with the removal of what conditional code leaves out.
    pub fn new(source: &'a Source) -> Self {
        let mut edits = Self { source, changes: Vec::new() };
        source.conditional.dead.iter().for_each(|span| edits.remove_with_comment(span));
        source.conditional.settled.iter().for_each(|span| edits.remove(span));
        edits
    }

    pub fn replace(&mut self, span: &Span, text: String) {
        self.changes.push((span.clone(), text));
    }

    /// Removes `span` with its `,` or `;`, and with its lines if it has them to itself.
    pub fn remove(&mut self, span: &Span) {
        let text = &self.source.text;
        let after = text[span.end..].strip_prefix([',', ';']).unwrap_or(&text[span.end..]);
        let after = after.trim_start_matches([' ', '\t']);
        let before = text[..span.start].trim_end_matches([' ', '\t']);
        let rest_of_line = after.split_inclusive('\n').next().unwrap_or("");

        let end = text.len() - after.len();
        let ends_line = rest_of_line.trim().is_empty() || rest_of_line.starts_with("//");
        let alone = ends_line && (before.is_empty() || before.ends_with('\n'));
        let span = if alone { before.len()..end + rest_of_line.len() } else { span.start..end };
        self.replace(&span, String::new());
    }

    /// Removes `span` and the comment right above it.
    pub fn remove_with_comment(&mut self, span: &Span) {
        let start =
            self.source.comment_above(span.start).map_or(span.start, |comment| comment.start);
        self.remove(&(start..span.end));
    }

    /// The text in `within`, changed.
    pub fn apply(mut self, within: &Span) -> String {
        self.changes.sort_by_key(|(span, _)| (span.start, usize::MAX - span.end));
        let (mut result, mut done) = (String::new(), within.start);
        for (span, text) in self.changes.iter().filter(|(span, _)| span.start < within.end) {
            if span.start >= done {
                result += &self.source.text[done..span.start];
                result += text;
            }
            done = done.max(span.end);
        }
        result + &self.source.text[done.min(within.end)..within.end]
    }
}

/// Passes each line of `code` through `change`, and drops the blank lines that removals leave:
/// doubled ones, and those at either end of a block.
pub fn tidy(code: &str, change: impl Fn(&str) -> String) -> String {
    let mut literals = Vec::new();
    find_literals(code.parse().unwrap_or_default(), &mut literals);

    let (mut result, mut at, mut wants_blank) = (String::new(), 0, false);
    for line in code.split('\n') {
        if literals.iter().any(|literal| literal.start < at && at < literal.end) {
            result += &format!("{line}\n");
        } else if line.trim().is_empty() {
            wants_blank = !result.is_empty() && !result.ends_with("{\n");
        } else {
            if std::mem::take(&mut wants_blank) && !line.trim_start().starts_with('}') {
                result.push('\n');
            }
            result += &(change(line) + "\n");
        }
        at += line.len() + 1;
    }
    result
}

fn find_literals(stream: TokenStream, literals: &mut Vec<Span>) {
    for tree in stream {
        match tree {
            TokenTree::Group(group) => find_literals(group.stream(), literals),
            TokenTree::Literal(literal) => literals.push(literal.span().byte_range()),
            _ => {}
        }
    }
}
