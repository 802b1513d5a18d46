//! The ways to make a case smaller.

use std::iter;
use std::ops::Range;

use crate::case::{Case, Value};
use crate::fields::{halvings, stretches};
use crate::input::Asked;
use crate::walk::{Layout, within_room};

/// The items of so many lists are left out. A case with more lists loses rows first.
const MOST_COUNTS: usize = 100;
/// A failure that needs a long case survives no cut, and there are thousands. So the work ends after so
/// many changes in a row have failed, if they had so many items in all.
const MOST_MISSES: u64 = 200;
const MOST_ITEMS_MISSED: u64 = 2_000_000;
/// A neighbour differs in one of so many first fields.
const MOST_NEIGHBOURS: usize = 6;

/// Goes once through the ways to make the case smaller, and keeps each that `fails` holds for. That
/// is asked only of smaller cases inside the limits, and can end the work with `None`.
pub fn shrink(
    layout: &Layout,
    mut case: Case,
    fails: &mut dyn FnMut(&Case) -> Option<bool>,
) -> Case {
    let ways_from = |first, case| changes(layout, case).enumerate().skip(first);
    let (mut size, mut ways) = (layout.size(&case), ways_from(0, case.clone()));
    let mut misses = 0;
    while (misses < MOST_MISSES || misses * case.length() < MOST_ITEMS_MISSED)
        && let Some((place, change)) = ways.next()
    {
        misses += 1;
        // Of two cases of one size, the one that is more in order is easier to read.
        let is_smaller = |next: &Case| {
            (layout.size(next), next) < (size, &case) && layout.breach(next).is_none()
        };
        let Some(next) = change.made(layout, &case).filter(is_smaller) else { continue };
        match fails(&next) {
            Some(true) => (size, case, misses) = (layout.size(&next), next, 0),
            Some(false) => continue,
            None => break,
        }
        ways = ways_from(place + 1, case.clone());
    }
    case
}

/// The case with one item fewer, or else with each number one less.
pub fn one_step_smaller(layout: &Layout, case: &Case) -> Option<Case> {
    changes(layout, case.clone()).next()?.made(layout, case)
}

/// The few cases that are most like this one: one step smaller, or with one item of a list at its least.
pub fn neighbours<'a>(layout: &'a Layout, case: &'a Case) -> impl Iterator<Item = Case> + 'a {
    let in_a_list = (0..MOST_NEIGHBOURS)
        .filter_map(|field| own_changes(layout, case, field).next())
        .filter(|change| matches!(change, Change::Replace(_, Value::List(_))));
    let changes = changes(layout, case.clone()).take(1).chain(in_a_list);
    changes.filter_map(|change| change.made(layout, case))
}

/// First one small step, and then the rest from bold to slight.
fn changes(layout: &Layout, case: Case) -> impl Iterator<Item = Change> {
    let (mut counts, mut fields) = (Vec::new(), 0);
    layout.visit(&case, &mut |asked, value| {
        if let Value::Number(count @ 1..) = *value
            && asked.is_count
            && counts.len() < MOST_COUNTS
        {
            counts.push((fields, count as usize));
        }
        fields += 1;
        true
    });
    let one_step = match counts.first() {
        Some(&(field, count)) => Change::Cut { field, gap: count - 1..count, renames: false },
        None => Change::LowerAll(1),
    };
    let at_the_end = counts.clone().into_iter().flat_map(|(field, count)| {
        let gaps = halvings(count as u128).map(move |length| count - length as usize..count);
        gaps.map(move |gap| Change::Cut { field, gap, renames: false })
    });
    // Lowering all numbers together takes few runs however many they are, so it comes early.
    let steps = halvings(layout.extent(&case).number.into()).map(|step| step as i128).chain([0]);
    let together = steps.flat_map(|step| [Change::CapAll(step), Change::LowerAll(step)]);
    let anywhere = counts.into_iter().flat_map(|(field, count)| {
        let cuts = move |gap: Range<usize>| {
            [false, true].map(|renames| Change::Cut { field, gap: gap.clone(), renames })
        };
        stretches(count).flat_map(cuts)
    });
    let each_field = (0..fields).flat_map(move |field| own_changes(layout, &case, field));
    iter::once(one_step).chain(at_the_end).chain(together).chain(anywhere).chain(each_field)
}

/// Fields count through the whole case, those in rows too.
enum Change {
    /// This count is lowered, and all that it counts loses the items in `gap`. If it counts nodes,
    /// the later numbers may be their names, and then go down with them.
    Cut {
        field: usize,
        gap: Range<usize>,
        renames: bool,
    },
    CapAll(i128),
    LowerAll(i128),
    Replace(usize, Value),
}

/// The smaller values that a field knows of itself.
fn own_changes(layout: &Layout, case: &Case, field: usize) -> impl Iterator<Item = Change> + use<> {
    let (mut index, mut values) = (0, None);
    layout.visit(case, &mut |asked, value| {
        values = (index == field && !asked.is_count).then(|| asked.field.smaller(value));
        index += 1;
        index <= field
    });
    values.into_iter().flatten().map(move |value| Change::Replace(field, value))
}

impl Change {
    fn made(&self, layout: &Layout, case: &Case) -> Option<Case> {
        let gap = if let Self::Cut { gap, .. } = self { gap.clone() } else { 0..0 };
        let mut index = 0;
        let mut choose = within_room(|asked| {
            index += 1;
            let changed = asked.given.map(|given| self.of(index - 1, asked, given));
            asked.field.nearest(changed.as_ref(), &gap)
        });
        layout.walk(case.values(), gap.clone(), &mut choose)
    }

    fn of(&self, index: usize, asked: &Asked, value: &Value) -> Value {
        match *self {
            Self::Cut { field, ref gap, .. } if field == index => {
                value.changed(|count| count - gap.len() as i128)
            }
            _ if asked.is_count => value.clone(),
            Self::Cut { field, ref gap, renames: true } if field < index => {
                value.changed(|it| if it > gap.end as i128 { it - gap.len() as i128 } else { it })
            }
            Self::CapAll(most) => value.changed(|number| number.clamp(-most, most)),
            Self::LowerAll(step) => {
                value.changed(|it| if it.abs() > step { it - step * it.signum() } else { it })
            }
            Self::Replace(field, ref smaller) if field == index => smaller.clone(),
            _ => value.clone(),
        }
    }
}
