//! A picture as SVG. It brings its own background, so it reads alike on light and dark pages.

use std::fs;
use std::path::Path;

use anyhow::Result;
use runner::terminal::wrong_call;
use runner::text::write_whole;
use show::picture::{Cell, Mark, Panel, Picture, Point};

use crate::signature::{self, Found};

// Lengths in pixels.
const MARGIN: usize = 18;
const ROW: usize = 24;
/// A character of the font, a little generously.
const LETTER: usize = 8;

/// Writes the picture to a new file, or over an earlier picture that nobody has edited.
pub fn save(picture: &Picture, path: &Path) -> Result<()> {
    let old = if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
    let cause = match signature::inspect(&old, "table") {
        Found::NotOurs if path.symlink_metadata().is_ok() => "exists, and `table` did not draw it",
        Found::Edited => "was edited after `table` drew it",
        _ => {
            let mut text = format!("<!-- {} -->\n{}", signature::line("table"), render(picture));
            signature::sign(&mut text);
            return write_whole(path, &text);
        }
    };
    Err(wrong_call(format!("{} {cause}: name a new file", path.display())))
}

fn render(picture: &Picture) -> String {
    let title = escaped(&picture.title);
    let mut body =
        text(MARGIN, MARGIN, r#"text-anchor="start" font-weight="bold""#, &picture.title);
    let (mut right, mut y) = (MARGIN + picture.title.len() * LETTER, MARGIN + ROW * 3 / 2);
    let labels = picture.panels.iter().map(Panel::label_width).max().unwrap_or(0);
    let left = MARGIN + (labels + 1) * LETTER;
    let (top, cell_width) = (y, |panel: &Panel| ROW.max(panel.cell_width() * LETTER));
    for panel in &picture.panels {
        let width = cell_width(panel);
        for row in &panel.0 {
            // A drawing of a tree needs every one of its spaces, and SVG would merge them.
            let is_drawing = row.label.contains("  ") || row.label.ends_with(' ');
            let label =
                if is_drawing { row.label.replace(' ', "\u{a0}") } else { row.label.clone() };
            body += &text(left - LETTER, y, r#"text-anchor="end""#, &label);
            for (column, each) in row.cells.iter().enumerate() {
                body += &cell(left + column * width, y, width, each);
            }
            right = right.max(left + row.cells.len() * width);
            body += "\n";
            y += ROW;
        }
        y += ROW / 2;
    }
    let mut x = MARGIN;
    for (sample, meaning) in picture.key() {
        body += &cell(x, y, ROW, &sample);
        body += &text(x + ROW + LETTER, y, r#"text-anchor="start""#, meaning);
        x += ROW + (meaning.len() + 3) * LETTER;
    }
    if let (marks @ [_, ..], meaning) = (&picture.marks.0[..], picture.marks.1) {
        let width = cell_width(&picture.panels[0]) as f64;
        let place = |(row, column): Point| {
            (left as f64 + (column + 0.5) * width, top as f64 + (row + 0.5) * ROW as f64)
        };
        body.extend(marks.iter().map(|each| mark(each, &place)));
        y += ROW * 3 / 2;
        body += &text(MARGIN, y, r#"text-anchor="start""#, meaning);
        right = right.max(MARGIN + meaning.len() * LETTER);
    }
    let (width, height) = (right.max(x - 2 * LETTER) + MARGIN, y + ROW + MARGIN);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"
 role="img" font-family="ui-monospace, Menlo, Consolas, monospace" font-size="13" text-anchor="middle" fill="#24292f">
<title>{title}</title>
<style>.win{{fill:#d3e0f0}} .loss{{fill:#b3261e}} .on-loss{{fill:#fff;font-weight:bold}}</style>
<rect x="0.5" y="0.5" width="{}" height="{}" rx="8" fill="#fbfcfd" stroke="#c4ccd4"/>
{body}
</svg>
"##,
        width - 1,
        height - 1
    )
}

/// A loss is dark and has its letter, so it shows without colour too.
fn cell(x: usize, y: usize, width: usize, cell: &Cell) -> String {
    let tile = |class| {
        let (x, y, width, height) = (x + 1, y + 1, width - 2, ROW - 2);
        format!(
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="3"/>"#
        )
    };
    let letters = |attributes| text(x + width / 2, y, attributes, cell.text());
    match cell {
        Cell::Blank => String::new(),
        Cell::Label(_) => letters(""),
        Cell::Winning(mark) if mark == "." => tile("win"),
        Cell::Winning(_) => tile("win") + &letters(""),
        Cell::Drawn => letters(r#"font-weight="bold""#),
        Cell::Losing => tile("loss") + &letters(r#"class="on-loss""#),
    }
}

fn mark(mark: &Mark, place: &dyn Fn(Point) -> (f64, f64)) -> String {
    const INK: &str = r##"stroke="#1b1f23" stroke-width="2" stroke-linecap="round""##;
    let circle = |at, radius, fill| {
        let (x, y) = place(at);
        format!("\n<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius}\" fill=\"{fill}\" {INK}/>")
    };
    let line = |(x, y): (f64, f64), (to_x, to_y): (f64, f64), style| {
        format!("\n<path d=\"M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}\" {INK} {style}/>")
    };
    match *mark {
        Mark::Ring(at) => circle(at, 13, "none"),
        Mark::Coin(at) => circle(at, 8, "#f2c230"),
        Mark::Line(from, to) => line(place(from), place(to), r#"opacity="0.55""#),
        Mark::Arrow(from, to) => {
            let (from, to) = (place(from), place(to));
            let back = (from.1 - to.1).atan2(from.0 - to.0);
            let barb =
                |angle: f64| line(to, (to.0 + 7.0 * angle.cos(), to.1 + 7.0 * angle.sin()), "");
            line(from, to, "") + &barb(back - 0.5) + &barb(back + 0.5)
        }
    }
}

/// Text in the row whose top is at `y`.
fn text(x: usize, y: usize, attributes: &str, words: &str) -> String {
    format!(r#"<text x="{x}" y="{}" {attributes}>{}</text>"#, y + ROW * 2 / 3 + 1, escaped(words))
}

fn escaped(text: &str) -> String {
    // XML has no way to write a control character.
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
