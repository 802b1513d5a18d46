//! Changes source text and keeps it tidy. It never touches the inside of a string.

use proc_macro2::{TokenStream, TokenTree};

use super::source::{Source, Span};

/// Changes to one file. One that lies inside another is dropped.
pub struct Edits<'a> {
    pub source: &'a Source,
    changes: Vec<(Span, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, changes: Vec::new() }
    }

    pub fn replace(&mut self, span: Span, text: String) {
        self.changes.push((span, text));
    }

    /// Removes `span` with its `,` or `;`, and with its lines if it has them to itself.
    pub fn remove(&mut self, span: Span) {
        let text = &self.source.text;
        let after = text[span.end..].strip_prefix([',', ';']).unwrap_or(&text[span.end..]);
        let after = after.trim_start_matches([' ', '\t']);
        let before = text[..span.start].trim_end_matches([' ', '\t']);
        let rest_of_line = after.split_inclusive('\n').next().unwrap_or("");

        let end = text.len() - after.len();
        let ends_line = rest_of_line.trim().is_empty() || rest_of_line.starts_with("//");
        let alone = ends_line && (before.is_empty() || before.ends_with('\n'));
        let span = if alone { before.len()..end + rest_of_line.len() } else { span.start..end };
        self.replace(span, String::new());
    }

    /// Removes `span` and the comment right above it.
    pub fn remove_with_comment(&mut self, span: Span) {
        self.remove(self.comment_start(span.start)..span.end);
    }

    /// Where the lines of comment right above `at` start.
    pub fn comment_start(&self, at: usize) -> usize {
        let gap = self.source.gap_before(at);
        // The gap's first line is the end of the code before it.
        let mut lines = gap.split_once('\n').map_or("", |(_, rest)| rest).rsplit('\n');
        let indent = lines.next().map_or(0, str::len);
        let comment = lines.take_while(|line| line.trim_start().starts_with("//"));
        match comment.map(|line| line.len() + 1).sum() {
            0 => at,
            length => at - indent - length,
        }
    }

    pub fn apply(mut self) -> String {
        self.changes.sort_by_key(|(span, _)| (span.start, usize::MAX - span.end));
        let (mut result, mut done) = (String::new(), 0);
        for (span, text) in &self.changes {
            if span.start >= done {
                result += &self.source.text[done..span.start];
                result += text;
            }
            done = done.max(span.end);
        }
        result + &self.source.text[done..]
    }
}

/// Indents `code`, and drops the blank lines that are doubled or at either end of a block.
pub fn tidy(code: &str, indent: &str) -> String {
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
            result += &format!("{indent}{line}\n");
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
