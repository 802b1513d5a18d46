//! Turns Markdown into text for a terminal. Links become numbered notes at the end of their section.

use std::iter::Peekable;

use console::{Style, measure_text_width};
use itertools::Itertools;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag};

use super::columns::{self, GLUE};

/// However deep a list is nested, its text gets this many columns.
const NARROWEST: usize = 20;

/// The page, `width` columns wide. `follow` says how a reader can follow a link.
pub fn page(markdown: &str, width: usize, follow: &dyn Fn(&str) -> String) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).peekable();
    let mut renderer = Renderer { events, follow, notes: Vec::new() };
    let mut lines = renderer.blocks(width);
    append_block(&mut lines, renderer.take_notes());
    lines.iter().map(|line| line.trim_end()).join("\n") + "\n"
}

/// A method that renders what is inside a tag takes the tag's end too.
struct Renderer<'a> {
    events: Peekable<Parser<'a>>,
    follow: &'a dyn Fn(&str) -> String,
    /// How to follow this section's links.
    notes: Vec<String>,
}

impl Renderer<'_> {
    /// The inside of the page, of a quote or of a list's item.
    fn blocks(&mut self, width: usize) -> Vec<String> {
        let (mut lines, width) = (Vec::new(), width.max(NARROWEST));
        loop {
            // The items of a tight list hold bare text, and no empty line follows that.
            let mut block = columns::wrap(&self.inline(Style::new()), width);
            match self.events.next() {
                Some(Event::Start(tag)) => block.extend(self.block(tag, width)),
                Some(Event::Rule) => block.push("* * *".to_owned()),
                _ => return [lines, block].concat(),
            }
            append_block(&mut lines, block);
        }
    }

    fn block(&mut self, tag: Tag, width: usize) -> Vec<String> {
        match tag {
            Tag::Heading { level, .. } => {
                let mut lines = self.take_notes();
                let mut title = columns::wrap(&self.text(Style::new().bold()), width);
                let widest = title.iter().map(|line| measure_text_width(line)).max().unwrap_or(0);
                title.push(if level == HeadingLevel::H1 { "=" } else { "-" }.repeat(widest));
                append_block(&mut lines, title);
                lines
            }
            Tag::BlockQuote(_) => {
                self.blocks(width - 2).iter().map(|line| format!("> {line}")).collect()
            }
            Tag::List(first) => self.list(first, width),
            Tag::Table(_) => columns::table(&self.rows(), width),
            Tag::CodeBlock(_) => columns::code(&self.text(Style::new()), width),
            _ => match self.text(Style::new()) {
                comment if tag == Tag::HtmlBlock && comment.trim().starts_with("<!--") => vec![],
                text => columns::wrap(&text, width),
            },
        }
    }

    /// `number` is that of the first item, or `None` for bullets.
    fn list(&mut self, mut number: Option<u64>, width: usize) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(Event::Start(Tag::Item)) = self.events.next() {
            if !lines.is_empty() && self.events.peek() == Some(&Event::Start(Tag::Paragraph)) {
                lines.push(String::new());
            }
            let mut margin = number.map_or("- ".to_owned(), |number| format!("{number}. "));
            number = number.map(|number| number + 1);
            for line in self.blocks(width - margin.len()) {
                lines.push(format!("{margin}{line}"));
                margin = " ".repeat(margin.len());
            }
        }
        lines
    }

    fn rows(&mut self) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        while let Some(Event::Start(row)) = self.events.next() {
            let style = if row == Tag::TableHead { Style::new().bold() } else { Style::new() };
            let mut cells = Vec::new();
            while let Some(Event::Start(Tag::TableCell)) = self.events.next() {
                cells.push(self.text(style.clone()));
            }
            rows.push(cells);
        }
        rows
    }

    /// The inside of a tag that holds only text.
    fn text(&mut self, style: Style) -> String {
        let text = self.inline(style);
        self.events.next();
        text
    }

    /// The text up to the next block, or to the end of the tag that it is in.
    fn inline(&mut self, style: Style) -> String {
        let mut text = String::new();
        while let Some(event) = self.events.next_if(is_inline) {
            let style = style.clone();
            text += &match event {
                Event::Text(words) => styled(&words, style),
                Event::Code(code) => styled(&format!("`{code}`").replace(' ', GLUE), style.cyan()),
                // Tags stay, since `10<sup>9</sup>` must not read as 109.
                Event::Html(html) | Event::InlineHtml(html) => {
                    styled(&html.replace('\n', " "), style)
                }
                Event::Start(Tag::Emphasis) => self.text(style.italic()),
                Event::Start(Tag::Strong) => self.text(style.bold()),
                Event::Start(Tag::Link {
                    link_type: LinkType::Autolink | LinkType::Email, ..
                }) => self.text(style),
                Event::Start(Tag::Link { dest_url, .. }) => {
                    self.text(style) + &self.note(&dest_url)
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    format!("Picture: {}{}", self.text(style), self.note(&dest_url))
                }
                Event::HardBreak => "\n".to_owned(),
                _ => " ".to_owned(),
            };
        }
        text
    }

    /// The mark that leads to the link's note.
    fn note(&mut self, link: &str) -> String {
        let note = printable(&(self.follow)(link));
        let index = self.notes.iter().position(|known| *known == note).unwrap_or(self.notes.len());
        if index == self.notes.len() {
            self.notes.push(note);
        }
        format!("{GLUE}[{}]", index + 1)
    }

    fn take_notes(&mut self) -> Vec<String> {
        (1..)
            .zip(self.notes.drain(..))
            .map(|(number, note)| format!("  [{number}] {note}"))
            .collect()
    }
}

fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. }) => true,
        Event::Start(_) | Event::End(_) | Event::Rule => false,
        _ => true,
    }
}

/// Puts an empty line between the two.
fn append_block(lines: &mut Vec<String>, block: Vec<String>) {
    if !lines.is_empty() && !block.is_empty() {
        lines.push(String::new());
    }
    lines.extend(block);
}

/// Styles word by word, so that no style runs on into a margin or the next column.
fn styled(text: &str, style: Style) -> String {
    let styled = |word: &str| match word {
        "" => String::new(),
        word => style.apply_to(word).to_string(),
    };
    printable(text).split(' ').map(styled).join(" ")
}

/// `text` without the control characters that a terminal would obey.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "")
}
