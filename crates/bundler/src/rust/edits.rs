//! Changes a piece of a source file.

use super::source::{Source, Span};
use super::text::Text;

/// Changes to be made all at once. One that lies inside another is dropped.
pub struct Edits<'a> {
    source: &'a Source,
    changes: Vec<(Span, Text)>,
}

impl<'a> Edits<'a> {
    /// Starts with what conditional code calls for.
    pub fn new(source: &'a Source) -> Self {
        let mut edits = Self { source, changes: Vec::new() };
        source.conditional.dead.iter().for_each(|span| edits.remove_with_comment(span));
        source.conditional.settled.iter().for_each(|span| edits.remove(span));
        // In a macro or a `cfg_attr` the compiler decides, and a judge's knows no features.
        for [name, equals, value] in source.tokens.windows(3).flat_map(<[_]>::first_chunk) {
            if name.text == "feature" && equals.text == "=" && source.conditional.has(&value.text) {
                edits.replace(&(name.span.start..value.span.end), "all()".to_owned());
            }
        }
        edits
    }

    pub fn replace(&mut self, span: &Span, text: impl Into<Text>) {
        self.changes.push((span.clone(), text.into()));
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
    pub fn apply(mut self, within: &Span) -> Text {
        self.changes.sort_by_key(|(span, _)| (span.start, usize::MAX - span.end));
        let (mut result, mut done) = (Text::default(), within.start);
        for (span, text) in self.changes.into_iter().filter(|(span, _)| span.start < within.end) {
            if span.start >= done {
                result.add(Text::copy(self.source, done..span.start)).add(text);
            }
            done = done.max(span.end);
        }
        result.add(Text::copy(self.source, done.min(within.end)..within.end));
        result
    }
}
