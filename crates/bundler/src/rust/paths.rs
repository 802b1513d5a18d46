//! Finds the paths that some code mentions. It reads tokens, so it sees inside macros too.

use super::source::{Span, Token};

const KEYWORDS: [&str; 10] =
    ["as", "dyn", "else", "for", "if", "impl", "in", "match", "mut", "return"];

/// A path in code, or one leaf of a `use`.
#[derive(Clone)]
pub struct Mention {
    /// The last one is `*` in a glob.
    pub segments: Vec<String>,
    /// Of the first segment, with any `::` before it.
    pub start: Span,
    pub role: Role,
}

impl Mention {
    /// The last segment.
    pub fn name(&self) -> &str {
        &self.segments[self.segments.len() - 1]
    }

    pub fn is_import(&self) -> bool {
        matches!(self.role, Role::Import { .. })
    }

    pub fn may_start_with_module(&self) -> bool {
        self.segments.len() > 1 || self.is_import()
    }
}

#[derive(Clone, PartialEq)]
pub enum Role {
    /// Imported under this name.
    Import {
        name: String,
        /// Where the keyword of its `use` ends.
        after_keyword: usize,
        /// Where its last segment starts. The others may be shared with more leaves.
        last_segment: usize,
    },
    /// Called as a macro.
    Macro,
    /// After a `.`, or after a type as in `<T>::name`.
    Member,
    /// The name after `fn`. It may be that of a trait's method, and means nothing else.
    Declaration,
    Other,
}

pub fn mentions(tokens: &[&Token]) -> Vec<Mention> {
    let mut scanner = Scanner { tokens, next: 0, found: Vec::new() };
    while let Some(token) = tokens.get(scanner.next) {
        if token.text == "use" {
            scanner.next += 1;
            scanner.use_tree(Vec::new(), scanner.start(), token.span.end);
        } else if token.is_word() || token.text == "::" {
            scanner.path();
        } else {
            scanner.found.extend(captures(token));
            scanner.next += 1;
        }
    }
    scanner.found
}

/// The names that a string would capture as a format: `{NAME}`, `{NAME:?}` and `{:NAME$}`.
fn captures(token: &Token) -> impl Iterator<Item = Mention> {
    let fields = token.text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    let names =
        fields.flat_map(|(field, _)| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
    names.map(|name| name.trim_start_matches('0')).filter(|name| !name.is_empty()).map(|name| {
        Mention { segments: vec![name.to_owned()], start: token.span.clone(), role: Role::Other }
    })
}

struct Scanner<'a> {
    tokens: &'a [&'a Token],
    next: usize,
    found: Vec<Mention>,
}

impl<'a> Scanner<'a> {
    fn peek(&self, offset: isize) -> &'a str {
        let token = self.next.checked_add_signed(offset).and_then(|index| self.tokens.get(index));
        token.map_or("", |token| &token.text)
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek(0) == text;
        self.next += usize::from(found);
        found
    }

    fn word(&mut self) -> Option<String> {
        let token = self.tokens.get(self.next).filter(|token| token.is_word())?;
        self.next += 1;
        Some(token.text.clone())
    }

    fn start(&self) -> Span {
        let span = |index: usize| &self.tokens[index.min(self.tokens.len() - 1)].span;
        span(self.next).start..span(self.next + usize::from(self.peek(0) == "::")).end
    }

    fn path(&mut self) {
        // A keyword before a path that starts with `::` is no part of it.
        if KEYWORDS.contains(&self.peek(0)) {
            return self.next += 1;
        }
        let (start, before) = (self.start(), self.peek(-1));
        let rooted = self.eat("::");
        let mut segments = Vec::from_iter(self.word());
        while !segments.is_empty() && self.eat("::") {
            segments.extend(self.word());
        }
        let role = match (self.peek(0), self.peek(1)) {
            _ if segments.is_empty() => return,
            _ if before == "fn" => Role::Declaration,
            _ if before == "." || (rooted && segments.len() == 1) => Role::Member,
            ("!", "(" | "[" | "{") => Role::Macro,
            _ => Role::Other,
        };
        self.found.push(Mention { segments, start, role });
    }

    fn use_tree(&mut self, mut segments: Vec<String>, mut start: Span, after_keyword: usize) {
        if segments.is_empty() {
            start = self.start();
            self.eat("::");
        }
        if self.eat("{") {
            while !self.eat("}") {
                self.use_tree(segments.clone(), start.clone(), after_keyword);
                if !self.eat(",") && self.peek(0) != "}" {
                    break;
                }
            }
            return;
        }
        let Some(word) = self.word().or_else(|| self.eat("*").then(|| "*".into())) else { return };
        if word != "self" || segments.is_empty() {
            segments.push(word);
        }
        if self.eat("::") {
            return self.use_tree(segments, start, after_keyword);
        }
        let last_segment = self.tokens[self.next - 1].span.start;
        let alias = if self.eat("as") { self.word() } else { None };
        let name = alias.unwrap_or_else(|| segments[segments.len() - 1].clone());
        let role = Role::Import { name, after_keyword, last_segment };
        self.found.push(Mention { segments, start, role });
    }
}
