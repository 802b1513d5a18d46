//! Translates one function. Blocks become labels and `goto`, so the C has no nesting.

use anyhow::{Result, bail};
use itertools::Itertools;
use wasmparser::Operator::{self, *};
use wasmparser::{BlockType, BrTable, FuncType};

use super::expression::Type::{self, U, W};
use super::expression::{Effect, Expression};
use super::instruction::compute;
use super::module::Module;
use super::stack::{Stack, name};

/// The statements of a function's body, its declarations first.
pub fn body(module: &Module, index: u32) -> Result<Vec<String>> {
    let (function, signature) = (&module.functions[&index], module.signature(index));
    let variables = signature.params().iter().chain(&function.locals);
    let variables = variables.map(|&ty| Type::of(ty)).try_collect()?;
    let stack = Stack { variables, ..Stack::default() };
    let mut body = Body { module, stack, blocks: Vec::new(), labels: 0, dead: None };

    let result = result_type(signature)?;
    body.open(result);
    for (operator, _) in &function.code {
        body.step(operator)?;
    }
    let Stack { values, variables, mut statements } = body.stack;
    if let Some(value) = values.last() {
        statements.push(format!("return {};", value.text));
    } else if result.is_some() {
        // Never reached, but compilers cannot always tell.
        statements.push("return 0;".into());
    }

    let mut declarations = Vec::new();
    for ty in [U, W] {
        let own = variables.iter().positions(|&other| other == ty);
        let own = own.filter(|&variable| variable >= signature.params().len()).collect_vec();
        for line in own.chunks(16) {
            declarations.push(format!("{ty:?} {}=0;", line.iter().map(|&v| name(v)).join("=0,")));
        }
    }
    Ok([declarations, statements].concat())
}

pub fn result_type(signature: &FuncType) -> Result<Option<Type>> {
    match *signature.results() {
        [] => Ok(None),
        [ty] => Type::of(ty).map(Some),
        _ => bail!("more than one result is not supported"),
    }
}

/// An import has its name in `support.c`.
pub fn function_name(module: &Module, index: u32) -> String {
    let function = &module.functions[&index];
    if function.imported { function.name.into() } else { format!("F{index}") }
}

struct Body<'a> {
    module: &'a Module<'a>,
    stack: Stack,
    blocks: Vec<OpenBlock>,
    labels: usize,
    /// In code that cannot be reached: how many blocks have been opened there.
    dead: Option<usize>,
}

struct OpenBlock {
    label: String,
    is_loop: bool,
    is_target: bool,
    /// The label of an `if`'s second half, until that is reached.
    otherwise: Option<String>,
    /// The variable in which branches leave the block's value.
    result: Option<Expression>,
    stack_height: usize,
}

impl Body<'_> {
    fn step(&mut self, operator: &Operator) -> Result<()> {
        match (operator, &mut self.dead) {
            (Block { .. } | Loop { .. } | If { .. }, Some(depth)) => *depth += 1,
            (End, Some(depth @ 1..)) => *depth -= 1,
            (End, _) => self.end(),
            (Else, None | Some(0)) => self.otherwise(),
            (_, Some(_)) => {}
            (_, None) => self.control(operator)?,
        }
        Ok(())
    }

    fn control(&mut self, operator: &Operator) -> Result<()> {
        match *operator {
            Block { blockty } => _ = self.open(block_type(blockty)?),
            Loop { .. } => {
                let block = self.open(None);
                block.is_loop = true;
                let label = format!("{}:;", block.label);
                self.stack.statements.push(label);
            }
            If { blockty } => {
                let (condition, label) = (self.stack.pop().negated(), self.new_label());
                self.open(block_type(blockty)?).otherwise = Some(label.clone());
                self.stack.statements.push(format!("B({},{label})", condition.text));
            }
            Br { relative_depth } => self.branch(relative_depth),
            BrIf { relative_depth } => {
                let condition = self.stack.pop();
                let label = self.target(relative_depth);
                self.stack.statements.push(format!("B({},{label})", condition.text));
            }
            Operator::BrTable { ref targets } => self.switch(targets)?,
            Return if self.blocks[0].result.is_some() => {
                let value = self.stack.pop();
                self.leave(&format!("return {}", value.text));
            }
            Return => self.leave("return"),
            Unreachable => self.leave("T()"),
            Call { function_index } => {
                let name = function_name(self.module, function_index);
                self.call(&name, self.module.signature(function_index), 0)?;
            }
            CallIndirect { type_index, .. } => {
                self.call(&format!("C{type_index}"), &self.module.types[type_index as usize], 1)?;
            }
            _ => compute(&mut self.stack, operator)?,
        }
        Ok(())
    }

    fn new_label(&mut self) -> String {
        self.labels += 1;
        name(self.labels - 1)
    }

    fn open(&mut self, result: Option<Type>) -> &mut OpenBlock {
        self.stack.settle_all();
        let block = OpenBlock {
            label: self.new_label(),
            is_loop: false,
            is_target: false,
            otherwise: None,
            result: result.map(|ty| self.stack.new_variable(ty)),
            stack_height: self.stack.values.len(),
        };
        self.blocks.push(block);
        self.innermost()
    }

    fn innermost(&mut self) -> &mut OpenBlock {
        self.blocks.last_mut().expect("a valid module has its blocks")
    }

    fn otherwise(&mut self) {
        if self.dead.is_none() {
            self.branch(0);
        }
        if let Some(label) = self.innermost().otherwise.take() {
            self.arrive(&label);
        }
    }

    fn end(&mut self) {
        if self.innermost().otherwise.is_some() {
            self.otherwise();
        }
        let block = self.innermost();
        if block.is_target && !block.is_loop {
            let (label, result) = (block.label.clone(), block.result.clone());
            if self.dead.is_none() {
                self.target(0);
            }
            self.arrive(&label);
            self.stack.values.extend(result);
        }
        self.blocks.pop();
    }

    /// Places a label of the innermost block.
    fn arrive(&mut self, label: &str) {
        let height = self.innermost().stack_height;
        self.stack.values.truncate(height);
        self.stack.statements.push(format!("{label}:;"));
        self.dead = None;
    }

    /// Gets ready for a branch, which need not be taken, and gives its label.
    fn target(&mut self, depth: u32) -> String {
        self.stack.settle_all();
        let index = self.blocks.len() - 1 - depth as usize;
        let block = &mut self.blocks[index];
        block.is_target = true;
        if let (Some(result), Some(value)) = (&block.result, self.stack.values.last()) {
            self.stack.statements.push(format!("{}={};", result.text, value.text));
        }
        block.label.clone()
    }

    fn branch(&mut self, depth: u32) {
        let label = self.target(depth);
        self.leave(&format!("goto {label}"));
    }

    fn switch(&mut self, table: &BrTable) -> Result<()> {
        let index = self.stack.pop().exact();
        let mut cases = vec![format!("switch({}){{", index.text)];
        for (case, depth) in table.targets().enumerate() {
            let depth = depth?;
            if depth != table.default() {
                cases.push(format!("case {case}:goto {};", self.target(depth)));
            }
        }
        let default = self.target(table.default());
        self.stack.statements.extend(cases);
        self.leave(&format!("}}goto {default}"));
        Ok(())
    }

    /// Adds a statement that control never passes.
    fn leave(&mut self, statement: &str) {
        self.stack.perform(statement);
        let height = self.innermost().stack_height;
        self.stack.values.truncate(height);
        self.dead = Some(0);
    }

    fn call(&mut self, name: &str, signature: &FuncType, extra_arguments: usize) -> Result<()> {
        let arguments = self.stack.pop_many(signature.params().len() + extra_arguments);
        let result = result_type(signature)?;
        let call = Expression::call(name, &arguments, result.unwrap_or(U), Effect::Writes);
        if result.is_some() {
            self.stack.push(call)
        } else {
            self.stack.perform(&call.text)
        }
        Ok(())
    }
}

fn block_type(ty: BlockType) -> Result<Option<Type>> {
    match ty {
        BlockType::Empty => Ok(None),
        BlockType::Type(ty) => Type::of(ty).map(Some),
        BlockType::FuncType(_) => bail!("a block with parameters or two results is not supported"),
    }
}
