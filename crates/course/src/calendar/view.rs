//! How the calendar game is shown.

use std::fmt;
use std::rc::Rc;

use anyhow::{Result, ensure};
use gametheory::calendar::{self, Date, LAST_DAY, is_playable, next_day, next_month};
use itertools::Itertools;
use referee::searched;
use show::picture::{Cell, Mark, Panel, Picture, Row};
use show::{Draw, Reason, Style, Table, View};

use crate::few_moves::{FewMoves, Picked};

pub const STYLE: Style =
    Style { separator: Some('-'), ..Style::new(open, &[2001..=2001, 9..=9, 20..=30], TABLE) };
/// The largest goes back to January 1900.
const TABLE: Table = Table::new(15, 1..=1223, Draw::BySize(table));

fn open(case: &[u64]) -> Result<Rc<dyn View>> {
    let date @ (year, month, day) = (case[0], case[1], case[2]);
    ensure!(is_playable(date), "expected a real date up to 2001 11 4, found {year} {month} {day}");
    Ok(Rc::new(Picked(Day(date))))
}

/// The last `months` months, a row each.
fn table(months: u64) -> Picture {
    // Labels on every day would not fit a terminal.
    let label = |day| if day % 2 == 0 { Cell::number(day) } else { Cell::Blank };
    let mut rows = vec![Row::new("day", (1..=31).map(label))];
    let mut grundy = searched(calendar::Rules);
    let end = LAST_DAY.0 * 12 + LAST_DAY.1;
    let mut rings = Vec::new();
    for (year, month) in (end - months..end).map(|count| (count / 12, count % 12 + 1)) {
        let dates = (1..=31).map(|day| (year, month, day)).filter(|&date| is_playable(date));
        let exceptions =
            dates.clone().filter(|&date| (month + date.2) % 2 == 1 && grundy(date) > 0);
        rings.extend(
            exceptions.map(|(_, _, day)| Mark::Ring((rows.len() as f64, day as f64 - 1.0))),
        );
        rows.push(Row::new(
            format!("{year}-{month:02}"),
            dates.map(|date| Cell::valued(grundy(date))),
        ));
    }
    let title = format!("Go on a day or a month; reaching {} wins.", Day(LAST_DAY));
    let marks = (rings, "A ring: this date wins, where the pattern around it would have it lose.");
    Picture { marks, ..Picture::new(title, vec![Panel(rows)]) }
}

struct Day(Date);

/// `2001-09-30: 9 + 30 = 39, odd, but an exception: wins`
fn worked(date @ (_, month, day): Date) -> String {
    let verdict = match ((month + day) % 2 == 0, calendar::first_wins(date)) {
        (true, _) => "even: wins",
        (false, true) => "odd, but an exception: wins",
        (false, false) => "odd: loses",
    };
    format!("{}: {month} + {day} = {}, {verdict}", Day(date), month + day)
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.0;
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FewMoves for Day {
    const VERB: &str = "go to the next";
    const VERBS: &str = "go? to? next?";
    const SPELLINGS: &[(&str, &str)] = &[("day", "d"), ("month", "m")];

    fn summary(&self) -> String {
        format!(
            "Go to the next day, or to the same day of the next month. Whoever reaches {} wins, \
             and nobody may pass it.",
            Day(LAST_DAY)
        )
    }

    fn draw(&self) -> String {
        let moves = self.moves().into_iter().map(|(word, day)| format!("\n    {word:5} -> {day}"));
        format!("  {self}{}", moves.format(""))
    }

    fn reason(&self) -> Reason {
        let clue = format!(
            "A date loses when month + day is odd, as on the last day. The exceptions are \
             30 September and 30 November, whose next day is odd too.\n\n  {}",
            worked(self.0),
        );
        let options = self.moves().iter().map(|(_, day)| format!("  {}", worked(day.0))).join("\n");
        Reason::new(clue, format!("The opponent would move from:\n\n{options}"))
    }

    fn moves(&self) -> Vec<(String, Self)> {
        let dates = [("day", next_day(self.0)), ("month", next_month(self.0))];
        dates.into_iter().filter_map(|(word, date)| Some((word.into(), Self(date?)))).collect()
    }

    fn wins(&self) -> bool {
        calendar::first_wins(self.0)
    }
}

#[test]
fn dates_follow_the_rules() {
    let word = |from: &Date, to: &Date| if from.2 == to.2 { "month" } else { "day" }.into();
    crate::tests::hold_to_rules("hdu1079", &[2000, 2, 1], calendar::Rules, (2000, 2, 1), word);
}
