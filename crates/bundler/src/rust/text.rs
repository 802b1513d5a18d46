//! Text that knows where each of its lines came from.

use super::source::{Source, Span};

#[derive(Default)]
pub struct Text(pub Vec<Line>);

pub struct Line {
    /// With its end, unless it is the last.
    pub text: String,
    /// `file:line`, if it is from one of the user's files.
    pub origin: Option<String>,
    starts_in_string: bool,
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        let line = |text: &str| Line { text: text.into(), origin: None, starts_in_string: false };
        Self(text.split_inclusive('\n').map(line).collect())
    }
}

impl Text {
    pub fn copy(source: &Source, span: Span) -> Self {
        let mut copy = Self::from(source.text[span.clone()].to_owned());
        let mut at = span.start;
        for (number, line) in (source.line(at)..).zip(&mut copy.0) {
            line.origin = (!source.is_stand_in).then(|| format!("{}:{number}", source.name));
            let last_token = source.tokens_in(&(0..at)).last();
            line.starts_in_string = last_token.is_some_and(|token| at < token.span.end);
            at += line.text.len();
        }
        copy
    }

    pub fn add(&mut self, more: impl Into<Self>) -> &mut Self {
        for line in more.into().0 {
            match self.0.last_mut().filter(|last| !last.text.ends_with('\n')) {
                Some(last) => {
                    last.text += &line.text;
                    last.origin = last.origin.take().or(line.origin);
                }
                None => self.0.push(line),
            }
        }
        self
    }

    /// Passes each line through `change`, and drops the blank lines that removals leave: doubled
    /// ones, and those at either end of a block. The inside of a string is never touched.
    pub fn tidy(mut self, change: impl Fn(&str) -> String) -> Self {
        self.add("\n".to_owned());
        let (mut lines, mut blank) = (Vec::<Line>::new(), None);
        for line in self.0 {
            if line.starts_in_string {
                lines.push(line);
            } else if line.text.trim().is_empty() {
                let follows_code = lines.last().is_some_and(|last| !last.text.ends_with("{\n"));
                blank = follows_code.then(|| Line { text: "\n".to_owned(), ..line });
            } else {
                lines.extend(blank.take().filter(|_| !line.text.trim_start().starts_with('}')));
                lines.push(Line { text: change(&line.text), ..line });
            }
        }
        Self(lines)
    }
}
