//! A table's contents, apart from how they are drawn, and the shapes that tables come in.

use std::ops::RangeInclusive;

use console::measure_text_width;
use itertools::Itertools;
use referee::Prospect;

/// The columns that a panel is cut to.
const WIDTH: usize = 80;
const VALUES: &str = "Grundy";

pub struct Picture {
    pub title: String,
    /// One under another.
    pub panels: Vec<Panel>,
    /// What a drawing adds to the first panel, and a line on what that means.
    pub marks: (Vec<Mark>, &'static str),
}

/// A row and a column. A cell's middle has whole numbers.
pub type Point = (f64, f64);

pub enum Mark {
    Ring(Point),
    Coin(Point),
    Line(Point, Point),
    Arrow(Point, Point),
}

/// Rows whose cells line up.
pub struct Panel(pub Vec<Row>);

pub struct Row {
    pub label: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, PartialEq)]
pub enum Cell {
    Blank,
    /// Text that is no position, such as a number on an axis.
    Label(String),
    Winning(String),
    Losing,
    Drawn,
}

impl Cell {
    pub fn number(number: u64) -> Self {
        Self::Label(number.to_string())
    }

    /// `W` or `L`.
    pub fn outcome(wins: bool) -> Self {
        if wins { Self::Winning("W".into()) } else { Self::Losing }
    }

    /// A win shows its Grundy value.
    pub fn valued(grundy: u64) -> Self {
        if grundy == 0 { Self::Losing } else { Self::Winning(grundy.to_string()) }
    }

    /// `None` in a game for points.
    pub fn of_prospect(prospect: Prospect) -> Option<Self> {
        match prospect {
            Prospect::Draw => Some(Self::Drawn),
            Prospect::Scores(..) => None,
            prospect => Some(Self::outcome(prospect == Prospect::Win)),
        }
    }

    fn is_valued(&self) -> bool {
        matches!(self, Self::Winning(text) if text.parse::<u64>().is_ok())
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Blank => "",
            Self::Label(text) | Self::Winning(text) => text,
            Self::Losing => "L",
            Self::Drawn => "D",
        }
    }
}

impl Row {
    pub fn new(label: impl Into<String>, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { label: label.into(), cells: cells.into_iter().collect() }
    }
}

impl Panel {
    /// The characters that a cell needs, with a space before it unless a blank cell is there.
    pub fn cell_width(&self) -> usize {
        let widths = self.0.iter().flat_map(|row| {
            let before = [&Cell::Losing].into_iter().chain(&row.cells);
            before
                .zip(&row.cells)
                .map(|(before, cell)| cell.text().len() + usize::from(*before != Cell::Blank))
        });
        widths.max().unwrap_or(0)
    }

    pub fn label_width(&self) -> usize {
        self.0.iter().map(|row| measure_text_width(&row.label)).max().unwrap_or(0)
    }
}

impl Picture {
    pub fn new(title: impl Into<String>, panels: Vec<Panel>) -> Self {
        Self { title: title.into(), panels, marks: (Vec::new(), "") }
    }

    /// Only who wins. A value becomes a dot, so that the losses stand out.
    pub fn without_values(mut self) -> Self {
        for Panel(rows) in &mut self.panels {
            rows.retain(|row| row.label != VALUES);
            let cells = rows.iter_mut().flat_map(|row| &mut row.cells);
            for cell in cells.filter(|cell| cell.is_valued()) {
                *cell = Cell::Winning(".".into());
            }
        }
        self
    }

    /// A grid of positions, with the smallest at the bottom left. Its axes go up, then across.
    pub fn board(
        title: &str,
        [(up, heights), (across, columns)]: [(&str, RangeInclusive<u64>); 2],
        mut cell: impl FnMut(u64, u64) -> Cell,
    ) -> Self {
        let mut rows = vec![Row::new(up, [])];
        for row in heights.rev() {
            rows.push(Row::new(row.to_string(), columns.clone().map(|column| cell(row, column))));
        }
        rows.push(Row::new(across, columns.map(Cell::number)));
        Self::new(title, vec![Panel(rows)])
    }

    /// Heaps, with their Grundy values and outcomes under them.
    pub fn strip(
        title: impl Into<String>,
        label: &str,
        heaps: impl Iterator<Item = u64> + Clone,
        grundy: impl FnMut(u64) -> u64,
    ) -> Self {
        let values = heaps.clone().map(grundy).collect_vec();
        let rows = vec![
            Row::new(label, heaps.map(Cell::number)),
            Row::new(VALUES, values.iter().map(|&value| Cell::number(value))),
            Row::new("outcome", values.iter().map(|&value| Cell::outcome(value != 0))),
        ];
        Self::in_panels(title, rows)
    }

    /// Rows of one length, cut into panels that fit a terminal.
    pub fn in_panels(title: impl Into<String>, rows: Vec<Row>) -> Self {
        let whole = Panel(rows);
        let room = WIDTH.saturating_sub(whole.label_width() + 1);
        let columns = (room / whole.cell_width().max(1)).max(1);
        let panels = (0..whole.0[0].cells.len()).step_by(columns).map(|start| {
            let cut =
                |row: &Row| Row::new(&row.label, row.cells[start..].iter().take(columns).cloned());
            Panel(whole.0.iter().map(cut).collect())
        });
        Self::new(title, panels.collect())
    }

    /// What each kind of cell that it has means.
    pub fn key(&self) -> Vec<(Cell, &str)> {
        let mut entries = [None, None, None];
        for cell in self.panels.iter().flat_map(|panel| &panel.0).flat_map(|row| &row.cells) {
            match cell {
                Cell::Losing => entries[0] = Some((Cell::Losing, "the player to move loses")),
                _ if cell.is_valued() => {
                    entries[1] = Some((Cell::Winning("n".into()), "wins, with Grundy value n"));
                }
                Cell::Winning(_) => entries[1] = Some((cell.clone(), "the player to move wins")),
                Cell::Drawn => entries[2] = Some((Cell::Drawn, "draw")),
                Cell::Blank | Cell::Label(_) => {}
            }
        }
        entries.into_iter().flatten().collect()
    }
}
