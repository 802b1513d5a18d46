//! Fits paragraphs and tables into a width. A Chinese character counts double, and colour as nothing.

use console::measure_text_width;
use itertools::Itertools;
use runner::terminal::fold;

/// A space at which a line is not broken. It comes out as a plain one.
pub const GLUE: &str = "\u{A0}";
const COLUMN_GAP: &str = "  ";

/// The lines of `text`: none if it is blank.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    match text.trim() {
        "" => Vec::new(),
        text => fold(text, width, "").iter().map(|line| line.replace(GLUE, " ")).collect(),
    }
}

/// The lines of a table whose first row is its head. Cells are wrapped as far as their words allow.
pub fn table(rows: &[Vec<String>], width: usize) -> Vec<String> {
    let widths = column_widths(rows, width);
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| wrap(cell, width)).collect_vec();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut padded = cells.iter().zip(&widths).map(|(cell, &width)| {
                let text = cell.get(line).map_or("", String::as_str);
                console::pad_str(text, width, console::Alignment::Left, None)
            });
            lines.push(padded.join(COLUMN_GAP));
        }
        if index == 0 {
            lines.push(widths.iter().map(|&width| "-".repeat(width)).join(COLUMN_GAP));
        }
    }
    lines
}

fn column_widths(rows: &[Vec<String>], width: usize) -> Vec<usize> {
    let columns = 0..rows.first().map_or(0, Vec::len);
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let widest_cell = |column| cells(column).map(|cell| measure_text_width(cell)).max();
    let widest_word =
        |column| cells(column).flat_map(|cell| cell.split(' ')).map(measure_text_width).max();
    let mut widths = columns.clone().filter_map(widest_cell).collect_vec();
    let least = columns.clone().filter_map(widest_word).collect_vec();

    let room = width.saturating_sub(COLUMN_GAP.len() * columns.len().saturating_sub(1));
    for _ in room..widths.iter().sum() {
        let can_shrink = columns.clone().filter(|&column| widths[column] > least[column]);
        let Some(widest) = can_shrink.max_by_key(|&column| widths[column]) else { break };
        widths[widest] -= 1;
    }
    widths
}

/// The lines of a block of code, indented as far as they fit. A longer line is broken at a space.
pub fn code(code: &str, width: usize) -> Vec<String> {
    let widest = code.lines().map(measure_text_width).max().unwrap_or(0);
    let margin = " ".repeat(width.saturating_sub(widest).clamp(2, 4));
    let mut lines = Vec::new();
    for line in code.lines() {
        let (indent, text) = line.split_at(line.len() - line.trim_start().len());
        let first = format!("{margin}{indent}");
        let later = first.clone() + if text.starts_with("// ") { "// " } else { "    " };
        lines.extend(fold(&(first + text), width, &later));
    }
    lines
}
