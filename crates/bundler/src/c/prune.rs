//! Drops the code that words a panic's message, and then whatever `main` no longer reaches.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;
use wasmparser::Operator::{self, *};

use super::module::{Function, Module, Segment};
use super::pointers::{Pointers, Target};

/// Where every panic ends up. On this target they show the message to nobody.
const PANICS: [&str; 3] =
    ["core::panicking::", "std::panicking::begin_panic", "alloc::alloc::handle_alloc_error"];

pub fn prune(module: &mut Module, pointers: &Pointers) {
    for function in module.functions.values_mut() {
        if PANICS.iter().any(|name| function.name.starts_with(name)) {
            function.code = vec![(Unreachable, 0..0), (End, 0..0)];
        }
    }
    let speakers = speakers(module);
    for function in module.functions.values_mut() {
        cut_before_traps(function, &speakers);
    }

    let reached = reached(module, pointers);
    let is_reached = |function: &u32| reached.contains(&Target::Function(*function));
    module.functions.retain(|function, _| is_reached(function));
    module.table.retain(|_, function| is_reached(function));
    module.data = module.data.iter().flat_map(|segment| reached_parts(segment, &reached)).collect();
}

/// The functions that may read, write or exit.
fn speakers(module: &Module) -> BTreeSet<u32> {
    let mut speakers = BTreeSet::new();
    loop {
        let known = speakers.len();
        for (&index, function) in &module.functions {
            if function.imported || function.code.iter().any(|(op, _)| speaks(op, &speakers)) {
                speakers.insert(index);
            }
        }
        if speakers.len() == known {
            return speakers;
        }
    }
}

fn speaks(operator: &Operator, speakers: &BTreeSet<u32>) -> bool {
    match operator {
        Call { function_index } => speakers.contains(function_index),
        other => matches!(other, CallIndirect { .. }),
    }
}

/// Nobody sees what is computed between the last branch or output and a certain trap.
fn cut_before_traps(function: &mut Function, speakers: &BTreeSet<u32>) {
    let mut doomed = false;
    function.code.reverse();
    function.code.retain(|(operator, _)| {
        doomed = match operator {
            Unreachable => true,
            Block { .. } | Loop { .. } | If { .. } | Else | End => false,
            Br { .. } | BrIf { .. } | BrTable { .. } | Return => false,
            _ => doomed && !speaks(operator, speakers),
        };
        !doomed || matches!(operator, Unreachable)
    });
    function.code.reverse();
}

fn reached(module: &Module, pointers: &Pointers) -> BTreeSet<Target> {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![Target::Function(module.main)];
    while let Some(target) = waiting.pop() {
        match target {
            _ if !reached.insert(target) => {}
            Target::Data { start, end } => waiting.extend(pointers.within(start..end)),
            Target::Function(index) => {
                for (operator, offsets) in &module.functions[&index].code {
                    match *operator {
                        Call { function_index } => waiting.push(Target::Function(function_index)),
                        _ => waiting.extend(pointers.within(offsets.clone())),
                    }
                }
            }
        }
    }
    reached
}

/// The stretches of `segment` that are reached, with those that touch joined into one.
fn reached_parts<'a>(segment: &Segment<'a>, reached: &BTreeSet<Target>) -> Vec<Segment<'a>> {
    let Segment { address, bytes, offset } = *segment;
    let inside = reached.iter().filter_map(|target| match *target {
        Target::Data { start, end } if offset <= start && end <= offset + bytes.len() as u64 => {
            Some((start - offset)..(end - offset))
        }
        _ => None,
    });
    let joined =
        inside.coalesce(
            |a, b| if b.start <= a.end { Ok(a.start..a.end.max(b.end)) } else { Err((a, b)) },
        );
    let part = |part: Range<u64>| Segment {
        address: address + part.start as u32,
        bytes: &bytes[part.start as usize..part.end as usize],
        offset: offset + part.start,
    };
    joined.map(part).collect()
}
