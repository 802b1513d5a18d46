//! The parts of a wasm module that the translator needs.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, bail};
use wasmparser::{
    ConstExpr, Data, DataKind, Element, ElementItems, ElementKind, FuncType, FunctionBody, Import,
    KnownCustom, Name, Operator, Parser, Payload, TypeRef, ValType,
};

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    pub functions: BTreeMap<u32, Function<'a>>,
    /// The function that runs the program and gives its exit code.
    pub main: u32,
    /// The function in each slot that an indirect call can name.
    pub table: BTreeMap<u32, u32>,
    /// The first value of each global. The stack pointer is one.
    pub globals: Vec<u32>,
    pub pages: u32,
    /// What memory holds at the start. The rest is zero.
    pub data: Vec<Segment<'a>>,
}

#[derive(Default)]
pub struct Function<'a> {
    pub name: &'a str,
    pub type_index: u32,
    pub imported: bool,
    pub locals: Vec<ValType>,
    /// Each instruction, with its offsets in the file.
    pub code: Vec<(Operator<'a>, Range<u64>)>,
}

pub struct Segment<'a> {
    pub address: u32,
    pub bytes: &'a [u8],
    /// Where the bytes are in the file.
    pub offset: u64,
}

impl<'a> Module<'a> {
    /// Reads a module that is known to be valid.
    pub fn decode(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            module.read(payload?)?;
        }
        Ok(module)
    }

    pub fn signature(&self, function: u32) -> &FuncType {
        &self.types[self.functions[&function].type_index as usize]
    }

    fn read(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::ImportSection(imports) => {
                imports.into_imports().try_for_each(|import| self.import(import?))?;
            }
            Payload::FunctionSection(types) => {
                for type_index in types {
                    self.add(Function { type_index: type_index?, ..Function::default() });
                }
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    self.pages = memory?.initial.try_into()?;
                }
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    self.globals.push(constant(&global?.init_expr)?);
                }
            }
            Payload::ExportSection(exports) => {
                let main = exports.into_iter().flatten().find(|export| export.name == "solution");
                self.main = main.context("the module exports no solution")?.index;
            }
            Payload::ElementSection(elements) => {
                elements.into_iter().try_for_each(|element| self.fill_table(element?))?;
            }
            Payload::CodeSectionEntry(body) => {
                let next = self.functions.values_mut().find(|f| !f.imported && f.code.is_empty());
                next.context("a body has no function")?.read(&body)?;
            }
            Payload::DataSection(segments) => {
                segments.into_iter().try_for_each(|segment| self.fill_memory(segment?))?;
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(names) = section.as_known() {
                    names.into_iter().try_for_each(|names| self.name_functions(names?))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, function: Function<'a>) {
        self.functions.insert(self.functions.len() as u32, function);
    }

    fn import(&mut self, Import { module, name, ty }: Import<'a>) -> Result<()> {
        let ("host", TypeRef::Func(type_index)) = (module, ty) else {
            bail!("it uses `{name}`, which is not Rust code");
        };
        self.add(Function { name, type_index, imported: true, ..Function::default() });
        Ok(())
    }

    fn fill_table(&mut self, Element { kind, items, .. }: Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(all)) = (kind, items)
        else {
            bail!("a table that is filled at run time is not supported");
        };
        for (slot, function) in (constant(&offset_expr)?..).zip(all) {
            self.table.insert(slot, function?);
        }
        Ok(())
    }

    fn fill_memory(&mut self, data: Data<'a>) -> Result<()> {
        let DataKind::Active { offset_expr, .. } = &data.kind else {
            bail!("data that is loaded at run time is not supported");
        };
        let (address, offset) = (constant(offset_expr)?, data.range.end - data.data.len() as u64);
        self.data.push(Segment { address, bytes: data.data, offset });
        Ok(())
    }

    fn name_functions(&mut self, names: Name<'a>) -> Result<()> {
        let Name::Function(names) = names else { return Ok(()) };
        for naming in names {
            let naming = naming?;
            if let Some(function) = self.functions.get_mut(&naming.index).filter(|f| !f.imported) {
                function.name = naming.name;
            }
        }
        Ok(())
    }
}

impl<'a> Function<'a> {
    fn read(&mut self, body: &FunctionBody<'a>) -> Result<()> {
        for locals in body.get_locals_reader()? {
            let (count, ty) = locals?;
            self.locals.extend((0..count).map(|_| ty));
        }
        let mut reader = body.get_operators_reader()?;
        while !reader.eof() {
            let (operator, start) = reader.read_with_offset()?;
            self.code.push((operator, start..reader.original_position()));
        }
        Ok(())
    }
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value.cast_unsigned()),
        other => bail!("the initialiser {other:?} is not supported"),
    }
}
