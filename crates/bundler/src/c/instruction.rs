//! The instructions that neither branch nor call.

use anyhow::{Result, anyhow};
use wasmparser::MemArg;
use wasmparser::Operator::{self, *};

use super::expression::Type::{self, U, W};
use super::expression::{Effect, Expression, FloatingPoint, binary, unary};
use super::stack::Stack;

pub fn compute(stack: &mut Stack, operator: &Operator) -> Result<()> {
    match *operator {
        Nop => {}
        Drop => {
            stack.settle_effects();
            stack.pop();
        }
        Select => {
            let condition = stack.pop();
            // C evaluates only one of the two.
            stack.settle_effects();
            let (second, first) = (stack.pop(), stack.pop());
            stack.push(Expression::select(condition, first, second));
        }
        I32Const { value } => stack.push(Expression::constant(value.into(), U)),
        I64Const { value } => stack.push(Expression::constant(value, W)),
        LocalGet { local_index } => stack.get_local(local_index),
        LocalSet { local_index } => stack.set_local(local_index),
        LocalTee { local_index } => {
            stack.set_local(local_index);
            stack.get_local(local_index);
        }
        GlobalGet { global_index } => read(stack, format!("G{global_index}")),
        GlobalSet { global_index } => {
            let value = stack.pop();
            stack.perform(&format!("G{global_index}={}", value.text));
        }
        I32Load8U { memarg } | I32Load16U { memarg } | I32Load { memarg } => {
            load(stack, memarg, U, |value| value);
        }
        I64Load { memarg } => load(stack, memarg, W, |value| value),
        I64Load8U { memarg } | I64Load16U { memarg } | I64Load32U { memarg } => {
            load(stack, memarg, U, |value| value.loosely(W));
        }
        I32Load8S { memarg } | I32Load16S { memarg } => {
            load(stack, memarg, U, |value| value.extended(width(memarg), U));
        }
        I64Load8S { memarg } | I64Load16S { memarg } | I64Load32S { memarg } => {
            load(stack, memarg, U, |value| value.extended(width(memarg), W));
        }
        I32Store8 { memarg } | I32Store16 { memarg } | I32Store { memarg } => store(stack, memarg),
        I64Store8 { memarg } | I64Store16 { memarg } => store(stack, memarg),
        I64Store32 { memarg } | I64Store { memarg } => store(stack, memarg),
        MemoryCopy { .. } => write_range(stack, "Copy"),
        MemoryFill { .. } => write_range(stack, "Fill"),
        MemorySize { .. } => read(stack, "(Z>>16)".into()),
        _ => arithmetic(stack, operator).ok_or_else(|| unknown(operator))?,
    }
    Ok(())
}

fn arithmetic(stack: &mut Stack, operator: &Operator) -> Option<()> {
    let last = stack.values.pop()?;
    let result =
        unary(operator, last.clone()).or_else(|| binary(operator, stack.values.pop()?, last));
    stack.push(result?);
    Some(())
}

fn unknown(operator: &Operator) -> anyhow::Error {
    let name = format!("{operator:?}");
    let name = name.split(' ').next().unwrap_or_default();
    if name.contains("F32") || name.contains("F64") {
        anyhow!(FloatingPoint)
    } else {
        anyhow!("the wasm instruction {name} is not supported")
    }
}

fn width(memarg: MemArg) -> u8 {
    1 << memarg.max_align
}

fn read(stack: &mut Stack, text: String) {
    let mut value = Expression::atom(text, U);
    value.effect = Effect::Reads;
    stack.push(value);
}

fn load(stack: &mut Stack, memarg: MemArg, ty: Type, widen: impl Fn(Expression) -> Expression) {
    let address = stack.pop().plus(memarg.offset);
    let name = format!("L{}", width(memarg));
    stack.push(widen(Expression::call(&name, &[address], ty, Effect::Reads)));
}

fn store(stack: &mut Stack, memarg: MemArg) {
    let (value, address) = (stack.pop(), stack.pop().plus(memarg.offset));
    stack.perform(&format!("S{}({},{})", width(memarg), address.text, value.text));
}

fn write_range(stack: &mut Stack, name: &str) {
    let operands = stack.pop_many(3);
    stack.perform(&Expression::call(name, &operands, U, Effect::Writes).text);
}
