//! One source file: its text, its tokens, and places in it.

use std::ops::Range;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use proc_macro2::{Spacing, TokenStream, TokenTree};

use super::cfg::{self, Conditional};

/// A part of a file's text, in bytes.
pub type Span = Range<usize>;

/// A token. `::`, `..`, `$name` and a line of documentation are one each.
pub struct Token {
    pub text: String,
    pub span: Span,
}

impl Token {
    pub fn is_word(&self) -> bool {
        let name = self.text.strip_prefix('$').unwrap_or(&self.text);
        // A literal such as `b"text"` starts as a word does.
        name.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && !name.ends_with(['"', '\'', '#'])
    }

    pub fn is_doc(&self) -> bool {
        self.text.len() > 1 && self.text.starts_with('/')
    }
}

pub struct Source {
    pub name: String,
    pub is_stand_in: bool,
    pub text: String,
    line_starts: Vec<usize>,
    /// Without those that conditional code leaves out.
    pub tokens: Vec<Token>,
    pub conditional: Conditional,
}

impl Source {
    pub fn read(path: &Path, features: &[String]) -> Result<(Self, syn::File)> {
        let here = env::current_dir().unwrap_or_default();
        let name = path.strip_prefix(here).unwrap_or(path).display().to_string();
        let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            anyhow!("{name}:{line}: this is not UTF-8, which Rust source must be saved as")
        })?;
        Self::parse(name, text, features)
    }

    pub fn stand_in(name: &str, text: &str) -> Result<(Self, syn::File)> {
        let (source, file) = Self::parse(name.to_owned(), text, &[])?;
        Ok((Self { is_stand_in: true, ..source }, file))
    }

    fn parse(name: String, text: &str, features: &[String]) -> Result<(Self, syn::File)> {
        // As rustc does, inside string literals too.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let complain = |span: proc_macro2::Span, cause: &str| {
            anyhow!("{name}:{}:{}: {cause}", span.start().line, span.start().column + 1)
        };
        let stream = text.parse::<TokenStream>().map_err(|error| {
            complain(error.span(), "an unmatched bracket or quote, or a stray character")
        })?;
        let file = syn::parse2(stream.clone())
            .map_err(|error| complain(error.span(), &error.to_string()))?;

        let conditional = cfg::evaluate(&file, features);
        let mut tokens = Vec::new();
        flatten(stream, &text, &conditional, &mut tokens);
        let ends = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(ends).collect();
        Ok((Self { name, is_stand_in: false, text, line_starts, tokens, conditional }, file))
    }

    /// `file:line:column`
    pub fn place(&self, at: usize) -> String {
        format!("{}:{}:{}", self.name, self.line(at), self.column(at))
    }

    /// In characters, from 1.
    pub fn column(&self, at: usize) -> usize {
        self.text[self.line_starts[self.line(at) - 1]..at].chars().count() + 1
    }

    /// From 1.
    pub fn line(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    pub fn tokens_in(&self, span: &Span) -> &[Token] {
        let index = |at| self.tokens.partition_point(|token| token.span.start < at);
        &self.tokens[index(span.start)..index(span.end)]
    }

    /// The blanks that open the line of `at`.
    pub fn indent_at(&self, at: usize) -> &str {
        let line = self.text[..at].rsplit('\n').next().unwrap_or("");
        &line[..line.len() - line.trim_start().len()]
    }

    /// The lines of `//` comment right above `at`.
    pub fn comment_above(&self, at: usize) -> Option<Span> {
        let code_end = self.tokens_in(&(0..at)).last().map_or(0, |token| token.span.end);
        let (gap, _) = self.text[code_end..at].rsplit_once('\n')?;
        // The gap's first line is the end of the code before it.
        let lines = gap.split_once('\n')?.1.rsplit('\n');
        let comment = lines.take_while(|line| line.trim_start().starts_with("//"));
        let length = comment.map(|line| line.len() + 1).sum::<usize>().checked_sub(1)?;
        let end = code_end + gap.len();
        Some(end - length..end)
    }
}

fn flatten(stream: TokenStream, text: &str, conditional: &Conditional, tokens: &mut Vec<Token>) {
    let mut joint = false;
    for tree in stream {
        let span = tree.span().byte_range();
        // A doc comment arrives as `#[doc = ".."]`, with the comment's span on every token.
        let repeated = tokens.last().is_some_and(|last| last.span == span);
        if repeated || conditional.leaves_out(span.start) {
            continue;
        }
        let token = |span: Span| Token {
            text: text[span.clone()].trim_start_matches("r#").to_owned(),
            span,
        };
        match (&tree, tokens.last_mut()) {
            (TokenTree::Group(group), _) => {
                tokens.push(token(span.start..span.start + 1));
                flatten(group.stream(), text, conditional, tokens);
                tokens.push(token(span.end - 1..span.end));
            }
            (TokenTree::Ident(_), Some(last)) if last.text == "$" => {
                *last = token(last.span.start..span.end);
            }
            (_, Some(last)) if joint && matches!(&text[last.span.start..span.end], "::" | "..") => {
                *last = token(last.span.start..span.end);
            }
            _ => tokens.push(token(span)),
        }
        joint = matches!(tree, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
    }
}
