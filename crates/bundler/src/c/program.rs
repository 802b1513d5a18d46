//! Puts the C program together: the support code, the functions, the data and `main`.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Context, Result};
use itertools::Itertools;
use wasmparser::{FuncType, Operator};

use super::expression::Type;
use super::function::{body, function_name, result_type};
use super::module::Module;
use super::stack::name;
use super::text;

/// Addresses have 32 bits.
const MOST_BYTES: u64 = 0xFFFF_0000;

/// The memory is the module's, and then room for a heap of `heap_kb`.
pub fn program(module: &Module, heap_kb: u64) -> Result<String> {
    let pages = u64::from(module.pages) + heap_kb / 64;
    let mut c = format!("#define Z {}u\n", (pages << 16).min(MOST_BYTES));
    writeln!(c, "{}", include_str!("support.c"))?;

    let globals = module.globals.iter().enumerate();
    let mut declarations =
        globals.map(|(i, value)| format!("static U G{i}={value}u;")).collect_vec();
    let mut definitions = String::new();
    for (&index, function) in module.functions.iter().filter(|(_, function)| !function.imported) {
        let place = || format!("in `{}`", function.name);
        let head = head(&function_name(module, index), module.signature(index), "");
        let head = head.with_context(place)?;
        declarations.push(format!("static {head};"));
        definitions += &text::function(&head, body(module, index).with_context(place)?);
    }
    c += &text::fill(declarations);

    let code = module.functions.values().flat_map(|function| &function.code);
    let called_types = code.filter_map(|(operator, _)| match operator {
        Operator::CallIndirect { type_index, .. } => Some(*type_index),
        _ => None,
    });
    for type_index in called_types.collect::<BTreeSet<_>>() {
        c += &indirect_call(module, type_index)?;
    }

    let data = module.data.iter().flat_map(|segment| text::data(segment.address, segment.bytes));
    let mut main = data.collect_vec();
    main.push(format!("Exit({}());return 0;", function_name(module, module.main)));
    Ok(c + &definitions + &text::function("int main(void)", main))
}

fn head(function: &str, signature: &FuncType, extra_parameter: &str) -> Result<String> {
    let result = result_type(signature)?.map_or("void".into(), |ty| format!("{ty:?}"));
    let mut parameters = Vec::new();
    for (index, &ty) in signature.params().iter().enumerate() {
        parameters.push(format!("{:?} {}", Type::of(ty)?, name(index)));
    }
    parameters.extend((!extra_parameter.is_empty()).then(|| extra_parameter.into()));
    let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(",") };
    Ok(format!("{result} {function}({parameters})"))
}

/// A `switch` over the table's functions of one type, which needs no cast of a function pointer.
fn indirect_call(module: &Module, type_index: u32) -> Result<String> {
    let signature = &module.types[type_index as usize];
    let arguments = (0..signature.params().len()).map(name).join(",");
    let is_void = signature.results().is_empty();
    let mut body = vec!["switch(slot){".to_owned()];
    for (slot, &function) in &module.table {
        if module.signature(function) == signature {
            let call = format!("{}({arguments});", function_name(module, function));
            let call = if is_void { format!("{call}return;") } else { format!("return {call}") };
            body.push(format!("case {slot}:{call}"));
        }
    }
    body.push(if is_void { "}T();" } else { "}T();return 0;" }.into());
    let head = head(&format!("C{type_index}"), signature, "U slot")?;
    Ok(text::function(&format!("static {head}"), body))
}
