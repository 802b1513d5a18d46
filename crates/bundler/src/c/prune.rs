//! Drops the code that words a panic's message, and then whatever `main` no longer reaches.

use std::collections::BTreeSet;

use itertools::Itertools;
use wasmparser::Operator::{self, *};

use super::module::Place::{Code, Memory};
use super::module::{Function, Module, Target};

/// Where every panic ends up. On this target they show the message to nobody.
const PANICS: [&str; 3] =
    ["core::panicking::", "std::panicking::begin_panic", "alloc::alloc::handle_alloc_error"];

pub fn prune(module: &mut Module) {
    for function in module.functions.values_mut() {
        if PANICS.iter().any(|name| function.name.starts_with(name)) {
            function.code = vec![(Unreachable, 0..0), (End, 0..0)];
        }
    }
    let speakers = speakers(module);
    for function in module.functions.values_mut() {
        cut_before_traps(function, &speakers);
    }

    let reached = reached(module);
    let is_reached = |function: &u32| reached.contains(&Target::Function(*function));
    module.functions.retain(|function, _| is_reached(function));
    module.table.retain(|_, function| is_reached(function));
    module.data = data_of(&reached, &module.data);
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

fn reached(module: &Module) -> BTreeSet<Target> {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![Target::Function(module.main)];
    while let Some(target) = waiting.pop() {
        if !reached.insert(target) {
            continue;
        }
        let pointers = |from, to| module.pointers.range(from..to).map(|(_, &target)| target);
        match target {
            Target::Function(index) => {
                for (operator, offsets) in &module.functions[&index].code {
                    match *operator {
                        Call { function_index } => waiting.push(Target::Function(function_index)),
                        _ => waiting.extend(pointers(Code(offsets.start), Code(offsets.end))),
                    }
                }
            }
            Target::Data { address, size } => {
                waiting.extend(pointers(Memory(address), Memory(address + size)));
            }
        }
    }
    reached
}

/// The stretches of `data` that are reached, with those that touch joined into one.
fn data_of<'a>(reached: &BTreeSet<Target>, data: &[(u32, &'a [u8])]) -> Vec<(u32, &'a [u8])> {
    let mut kept = Vec::new();
    for &(start, bytes) in data {
        let inside = reached.iter().filter_map(|target| match *target {
            Target::Data { address, size } if address >= start => {
                Some((address - start, address - start + size))
                    .filter(|&(_, end)| end as usize <= bytes.len())
            }
            _ => None,
        });
        let joined =
            inside.coalesce(|a, b| if b.0 <= a.1 { Ok((a.0, a.1.max(b.1))) } else { Err((a, b)) });
        kept.extend(joined.map(|(from, to)| (start + from, &bytes[from as usize..to as usize])));
    }
    kept
}
