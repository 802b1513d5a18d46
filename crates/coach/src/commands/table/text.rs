//! A picture as plain text.

use console::{Alignment, pad_str, style};
use itertools::Itertools;
use runner::terminal::folded;
use show::picture::{Cell, Panel, Picture};

pub fn render(picture: &Picture) -> String {
    let panels = picture.panels.iter().map(panel).join("\n\n");
    let entry = |(sample, meaning)| format!("{} = {meaning}", cell(&sample, 1));
    let key = picture.key().into_iter().map(entry).join("    ");
    format!("{}\n\n{panels}\n\n{key}", folded(&picture.title)).trim_end().to_owned() + "\n"
}

fn panel(panel: &Panel) -> String {
    let (label_width, width) = (panel.label_width(), panel.cell_width());
    let lines = panel.0.iter().map(|row| {
        let cells = row.cells.iter().map(|each| cell(each, width)).join("");
        format!("{} {cells}", pad_str(&row.label, label_width, Alignment::Right, None))
            .trim_end()
            .to_owned()
    });
    lines.format("\n").to_string()
}

fn cell(cell: &Cell, width: usize) -> String {
    let text = format!("{:>width$}", cell.text());
    if *cell == Cell::Losing { style(text).red().bold().to_string() } else { text }
}
