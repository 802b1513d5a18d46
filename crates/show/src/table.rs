//! A problem's table: its style's own, or else a strip, a grid or a list of small cases.

use std::collections::BTreeMap;
use std::iter;
use std::ops::RangeInclusive;

use anyhow::{Result, anyhow, ensure};
use itertools::{Itertools, iproduct};
use layout::text::excerpt;
use layout::{Blanks, Case, Kind, Part, Value, hang};
use referee::{Budget, Format, Oracle, Referee, Solution, Stop, Worth, cases};

use crate::board::drawing;
use crate::opening::joined;
use crate::picture::{Cell, Panel, Picture, Row};
use crate::style::{Draw, Subject, Table};

const USUAL_MAX_TAKE: u64 = 3;
/// The trees of up to five nodes, and of up to ten.
const USUAL_TREES: u64 = 17;
const MOST_TREES: usize = 1205;
/// Whether heaps are a sum is tried on so many sizes of each of two.
const SIZES_FOR_SUM: usize = 8;

/// The arguments and options of `table`.
#[derive(Default)]
pub struct TableRequest<'a> {
    pub numbers: &'a [String],
    pub size: Option<u64>,
    pub max_take: Option<u64>,
    pub with_values: bool,
}

pub fn table(subject: &Subject, oracle: &dyn Oracle, request: &TableRequest) -> Result<Picture> {
    let (own, name) = (subject.style.table.as_ref(), subject.name());
    if request.max_take.is_some() {
        let is_bash = own.is_some_and(|table| matches!(table.draw, Draw::BySizeAndTake(_)));
        ensure!(is_bash, "--max-take is for the Bash games, and {name} is not one");
        ensure!(request.numbers.is_empty(), "give either --max-take or a case with `_`, not both");
    }
    let picture = match own.filter(|_| request.numbers.is_empty() && !oracle.is_a_process()) {
        Some(table) => own_table(name, table, request),
        None => of_cases(
            &subject.referee,
            oracle,
            blanks(subject, oracle, request.numbers)?,
            request.size,
        ),
    };
    picture.map_err(|error| match error.downcast_ref() {
        Some(Stop::TooLarge) => anyhow!("this table is too large to search: try a smaller one"),
        _ => error,
    })
}

fn own_table(name: &str, table: &Table, request: &TableRequest) -> Result<Picture> {
    let size = chosen_size(name, request.size, table.usual_size, table.sizes.clone())?;
    let picture = { Budget::USUAL }.spend(|| match table.draw {
        Draw::BySize(draw) => draw(size),
        Draw::BySizeAndTake(draw) => draw(size, request.max_take.unwrap_or(USUAL_MAX_TAKE)),
    })?;
    Ok(if request.with_values || table.shows_values { picture } else { picture.without_values() })
}

/// The numbers to vary: those that were asked for, or else the one or two that a case has.
fn blanks(subject: &Subject, oracle: &dyn Oracle, arguments: &[String]) -> Result<Option<Blanks>> {
    let (referee, format) = (&subject.referee, &subject.referee.format);
    let read =
        |text: &str| cases::blanks(format, text).map_err(|it| anyhow!(referee.with_usage(it)));
    if !arguments.is_empty() {
        return read(&joined(subject, arguments)).map(Some);
    }
    if let Some((text, names)) = subject.style.usual_blanks {
        let mut blanks = read(text)?;
        blanks.axes.iter_mut().zip(names).for_each(|(axis, name)| axis.name = name.into());
        return Ok(Some(blanks));
    }
    let is_whole = |part: &Part| matches!(part.kind, Kind::Number { is_signed: false });
    let is_sum = referee.search.as_ref().is_some_and(|search| search.has_parts);
    Ok(match format.layout.parts() {
        parts @ ([_] | [_, _]) if parts.iter().all(is_whole) => {
            read(&"_ ".repeat(parts.len())).ok()
        }
        [count, Part { kind: Kind::List { is_signed: false, .. }, .. }] if is_whole(count) => {
            let texts = if format.layout.omits_count { ["_", "_ _"] } else { ["1 _", "2 _ _"] };
            match texts.map(|text| read(text).ok()) {
                [Some(mut one), two]
                    if format.has_rounds || adds_up(format, oracle, &one, two.as_ref())? =>
                {
                    one.axes[0].name = one.axes[0].name.trim_end_matches(" 1").into();
                    Some(one)
                }
                [_, two] => two,
            }
        }
        [count, Part { kind: Kind::Rows { parts, .. }, .. }]
            if is_whole(count) && parts.len() <= 2 && parts.iter().all(is_whole) && is_sum =>
        {
            read(&format!("1{}", " _".repeat(parts.len()))).ok()
        }
        _ => None,
    })
}

/// The values of single heaps say all about a sum, and nothing about any other game of heaps.
fn adds_up(
    format: &Format,
    oracle: &dyn Oracle,
    one: &Blanks,
    two: Option<&Blanks>,
) -> Result<bool> {
    let (Some(two), mut budget) = (two, Budget::GLANCE) else { return Ok(true) };
    let sizes = one.axes[0].limits.clone().take(SIZES_FOR_SUM);
    for (a, b) in iproduct!(sizes.clone(), sizes) {
        let heaps = [(one, &[a][..]), (one, &[b]), (two, &[a, b])];
        let cases =
            heaps.iter().filter_map(|(blanks, numbers)| cases::filled(format, blanks, numbers));
        let solutions = oracle.solutions(&cases.collect_vec(), &mut budget)?;
        let values = solutions.iter().map(|solution| solution.rounds.first()?.grundy);
        if let Some([a, b, both]) = values.collect_array()
            && a.zip(b).is_none_or(|(a, b)| both != Some(a ^ b))
        {
            return Ok(false);
        }
    }
    Ok(true)
}

fn of_cases(
    referee: &Referee,
    oracle: &dyn Oracle,
    blanks: Option<Blanks>,
    size: Option<u64>,
) -> Result<Picture> {
    let points = match &blanks {
        Some(blanks) => points(referee, blanks, size)?,
        None => listed_cases(referee, size)?.into_iter().map(|case| (Vec::new(), case)).collect(),
    };
    let (points, cases): (Vec<Vec<u64>>, Vec<Case>) = points.into_iter().unzip();
    let solutions = oracle.solutions(&cases, &mut { Budget::USUAL })?;
    // Nobody asked for the usual size, so a smaller table will do.
    let is_cut = solutions.len() < cases.len();
    ensure!(!is_cut || size.is_none() && !solutions.is_empty(), Stop::TooLarge);
    oracle.test_sharing(&cases[..solutions.len()])?;

    let cells = solutions.iter().map(cells).collect_vec();
    let has_winners = cells.iter().flatten().all(|cell| !matches!(cell, Cell::Label(_)));
    let values = solutions.iter().flat_map(|solution| &solution.rounds).map(|worth| worth.grundy);
    let values = values.collect::<Option<Vec<_>>>().filter(|values| !values.is_empty());
    let title = format!(
        "{} the small cases of {}{}.{}",
        if has_winners { "Who wins" } else { "The answers to" },
        referee.name,
        blanks.as_ref().map(Blanks::suffix).unwrap_or_default(),
        if is_cut { " The search reaches no further." } else { "" }
    );
    let has_one_cell_each = cells.iter().all(|cells| cells.len() == 1);
    let Some(blanks) = blanks.filter(|blanks| blanks.axes.len() == 2 || has_one_cell_each) else {
        return Ok(Picture::new(title, vec![list(&referee.format, &cases, cells)]));
    };
    let cells = cells.into_iter().map(as_one).collect_vec();
    let points = &points[..cells.len()];
    let [up, across] = &blanks.axes[..] else {
        let (label, numbers) = (&blanks.axes[0].name, points.iter().map(|point| point[0]));
        if let Some(values) = &values {
            let values: BTreeMap<_, _> = numbers.clone().zip(values).collect();
            return Ok(Picture::strip(title, label, numbers, |number| *values[&number]));
        }
        let results = Row::new(if has_winners { "outcome" } else { "answer" }, cells);
        return Ok(Picture::in_panels(
            title,
            vec![Row::new(label, numbers.map(Cell::number)), results],
        ));
    };
    // The grid ends where the statement's cases do.
    let used = |axis: usize| {
        let numbers = points.iter().map(|point| point[axis]);
        numbers.minmax().into_option().map_or(0..=0, |(least, most)| least..=most)
    };
    let cells: BTreeMap<_, _> = points.iter().zip(cells).collect();
    let cell = |row, column| cells.get(&vec![row, column]).cloned().unwrap_or(Cell::Blank);
    Ok(Picture::board(&title, [(&up.name, used(0)), (&across.name, used(1))], cell))
}

/// One for each round of a case, or just one with its answer.
fn cells(solution: &Solution) -> Vec<Cell> {
    let cell = |worth: &Worth| worth.grundy.map(Cell::valued).or(Cell::of_prospect(worth.prospect));
    let cells = solution.rounds.iter().map(cell).collect::<Option<Vec<_>>>();
    let cells = cells.filter(|cells| !cells.is_empty() || solution.lines.is_empty());
    cells.unwrap_or_else(|| vec![Cell::Label(excerpt(&solution.lines.join(" ")))])
}

/// A place of a grid has one cell, however many rounds its case has.
fn as_one(cells: Vec<Cell>) -> Cell {
    match &cells[..] {
        [cell] => cell.clone(),
        _ => Cell::Label(excerpt(&cells.iter().map(Cell::text).join(","))),
    }
}

/// The edges of a case that is nothing but a tree.
fn tree_of<'a>(format: &Format, case: &'a Case) -> Option<&'a [(u64, u64)]> {
    let is_tree = matches!(format.layout.parts(), [_, Part { kind: Kind::Tree { .. }, .. }]);
    if let ([_, Value::Edges(edges)], true) = (case.values(), is_tree) { Some(edges) } else { None }
}

/// The smallest cases. Of trees that differ only in their nodes' numbers, just one is listed.
fn listed_cases(Referee { name, format, .. }: &Referee, size: Option<u64>) -> Result<Vec<Case>> {
    let is_tree = format.layout.least().is_some_and(|least| tree_of(format, &least).is_some());
    let count = chosen_size(name, size, if is_tree { USUAL_TREES } else { 30 }, 1..=1000)? as usize;
    let trees = shapes_of_trees().take(if is_tree { MOST_TREES } else { 0 });
    let trees = trees.filter_map(|numbers| format.layout.of_numbers(&numbers));
    let trees = trees.filter(|case| format.allows(case)).take(count).collect_vec();
    Ok(if trees.is_empty() { cases::small(format).take(count).collect() } else { trees })
}

/// Each shape of tree once, as a count of nodes and both ends of each edge, from the smallest up:
/// every smaller one, with a leaf added anywhere.
fn shapes_of_trees() -> impl Iterator<Item = Vec<u64>> {
    let larger = |trees: &Vec<Vec<u64>>| {
        let grown = trees.iter().flat_map(|tree| {
            let leaf = tree[0] + 1;
            (1..leaf).rev().map(move |parent| [&[leaf], &tree[1..], &[parent, leaf]].concat())
        });
        Some(grown.unique_by(|tree| shape(tree, 1)).collect())
    };
    iter::successors(Some(vec![vec![1]]), larger).flatten()
}

/// Equal for trees of the same shape. Each edge must lead away from the root.
fn shape(tree: &[u64], top: u64) -> String {
    let children = tree[1..].chunks(2).filter(|edge| edge[0] == top);
    format!("({})", children.map(|edge| shape(tree, edge[1])).sorted().join(""))
}

/// Each case, with its cells beside its first line.
fn list(format: &Format, cases: &[Case], cells: Vec<Vec<Cell>>) -> Panel {
    let is_tree = cases.iter().any(|case| tree_of(format, case).is_some());
    let lines = |case: &Case| match tree_of(format, case).and_then(hang) {
        Some((parents, _)) => drawing::tree(&parents, &(2..parents.len() as u64).collect_vec()),
        None => vec![format.layout.typed(case)],
    };
    let drawn = cases.iter().map(lines).collect_vec();
    // A label is set to the right, but a drawing must keep its left edge.
    let width = drawn.iter().flatten().map(String::len).max().filter(|_| is_tree).unwrap_or(0);
    let mut rows = Vec::new();
    for (lines, cells) in drawn.into_iter().zip(cells) {
        rows.extend((is_tree && !rows.is_empty()).then(|| Row::new("", [])));
        let mut cells = cells.into_iter();
        rows.extend(
            lines.into_iter().map(|line| Row::new(format!("{line:width$}"), cells.by_ref())),
        );
    }
    Panel(rows)
}

/// Each place of a strip or a grid where the statement has a case, with that case, from the corner out.
fn points(referee: &Referee, blanks: &Blanks, size: Option<u64>) -> Result<Vec<(Vec<u64>, Case)>> {
    let (usual, most) = if blanks.axes.len() == 1 { (22, 1000) } else { (15, 100) };
    let mut sides = Vec::new();
    for (least, limit) in blanks.axes.iter().map(|axis| axis.limits.clone().into_inner()) {
        let sizes = least..=least.saturating_add(most);
        sides.push(
            least
                ..=chosen_size(&referee.name, size, least.saturating_add(usual), sizes)?.min(limit),
        );
    }
    let outward =
        sides.into_iter().multi_cartesian_product().sorted_by_key(|it| it.iter().copied().max());
    let with_case =
        |point: Vec<u64>| cases::filled(&referee.format, blanks, &point).map(|it| (point, it));
    let points = outward.filter_map(with_case).collect_vec();
    ensure!(
        !points.is_empty(),
        "the statement allows no case of this table: try a larger --size, or a case with `_`"
    );
    Ok(points)
}

/// The size that was `given`, if it is one of `sizes`, or the `usual` one if none was.
fn chosen_size(
    name: &str,
    given: Option<u64>,
    usual: u64,
    sizes: RangeInclusive<u64>,
) -> Result<u64> {
    let (size, least, most) = (given.unwrap_or(usual), sizes.start(), sizes.end());
    ensure!(sizes.contains(&size), "--size for {name} is from {least} to {most}, not {size}");
    Ok(size)
}
