//! The parts of a wasm module that the translator needs.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, bail};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, FuncType, FunctionBody, KnownCustom, Linking,
    Name, Operator, Parser, Payload, RelocationType, SymbolInfo, TypeRef, ValType,
};

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    pub functions: BTreeMap<u32, Function<'a>>,
    pub main: u32,
    /// The function in each slot that an indirect call can name.
    pub table: BTreeMap<u32, u32>,
    /// The first value of each global. The stack pointer is one.
    pub globals: Vec<u32>,
    pub pages: u32,
    /// What memory holds at the start, by address. The rest is zero.
    pub data: Vec<(u32, &'a [u8])>,
    /// What the linker says that each address or function number in the file points to.
    pub pointers: BTreeMap<Place, Target>,
}

#[derive(Default)]
pub struct Function<'a> {
    pub name: &'a str,
    pub type_index: u32,
    pub imported: bool,
    pub locals: Vec<ValType>,
    /// Each instruction, with its offsets in the code section.
    pub code: Vec<(Operator<'a>, Range<u32>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// An offset in the code section.
    Code(u32),
    Memory(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Function(u32),
    Data { address: u32, size: u32 },
}

impl<'a> Module<'a> {
    /// Reads a module that is known to be valid.
    pub fn decode(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        let mut next_body = 0;
        let mut code_start = 0;
        // Where each of `module.data` starts in the data section.
        let mut data_starts = Vec::new();
        let mut symbols = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    module.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let import = import?;
                        let ("host", TypeRef::Func(type_index)) = (import.module, import.ty) else {
                            bail!("it uses `{}`, which is not Rust code", import.name);
                        };
                        let name = import.name;
                        module.add(Function { name, type_index, imported: true, ..<_>::default() });
                        next_body += 1;
                    }
                }
                Payload::FunctionSection(types) => {
                    for type_index in types {
                        module.add(Function { type_index: type_index?, ..<_>::default() });
                    }
                }
                Payload::MemorySection(memories) => {
                    for memory in memories {
                        module.pages = memory?.initial.try_into()?;
                    }
                }
                Payload::GlobalSection(globals) => {
                    for global in globals {
                        module.globals.push(constant(&global?.init_expr)?);
                    }
                }
                Payload::ExportSection(exports) => {
                    let main =
                        exports.into_iter().flatten().find(|export| export.name == "solution");
                    module.main = main.context("the module exports no solution")?.index;
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let element = element?;
                        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(all)) =
                            (element.kind, element.items)
                        else {
                            bail!("a table that is filled at run time is not supported");
                        };
                        for (slot, function) in (constant(&offset_expr)?..).zip(all) {
                            module.table.insert(slot, function?);
                        }
                    }
                }
                Payload::CodeSectionStart { unchecked_range: range, .. } => {
                    code_start = range.start
                }
                Payload::CodeSectionEntry(body) => {
                    module.functions.entry(next_body).or_default().read(&body, code_start)?;
                    next_body += 1;
                }
                Payload::DataSection(segments) => {
                    let section_start = segments.range().start;
                    for segment in segments {
                        let segment = segment?;
                        let DataKind::Active { offset_expr, .. } = segment.kind else {
                            bail!("data that is loaded at run time is not supported");
                        };
                        let end = u32::try_from(segment.range.end - section_start)?;
                        data_starts.push(end - u32::try_from(segment.data.len())?);
                        module.data.push((constant(&offset_expr)?, segment.data));
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Name(names) => module.read_names(names)?,
                    KnownCustom::Linking(linking) => symbols = module.read_symbols(linking)?,
                    KnownCustom::Reloc(relocations) => {
                        for relocation in relocations.entries() {
                            let relocation = relocation?;
                            let offset = relocation.offset;
                            let place = match section.name() {
                                _ if relocation.ty == RelocationType::TypeIndexLeb => continue,
                                "reloc.CODE" => Place::Code(offset),
                                "reloc.DATA" => {
                                    let segment = data_starts.partition_point(|&s| s <= offset) - 1;
                                    let offset = offset - data_starts[segment];
                                    Place::Memory(module.data[segment].0 + offset)
                                }
                                _ => continue,
                            };
                            if let Some(target) = symbols[relocation.index as usize] {
                                module.pointers.insert(place, target);
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(module)
    }

    pub fn signature(&self, function: u32) -> &FuncType {
        &self.types[self.functions[&function].type_index as usize]
    }

    fn add(&mut self, function: Function<'a>) {
        self.functions.insert(self.functions.len() as u32, function);
    }

    fn read_names(&mut self, names: wasmparser::NameSectionReader<'a>) -> Result<()> {
        for names in names {
            let Name::Function(names) = names? else { continue };
            for naming in names {
                let naming = naming?;
                let function = self.functions.entry(naming.index).or_default();
                if !function.imported {
                    function.name = naming.name;
                }
            }
        }
        Ok(())
    }

    fn read_symbols(
        &self,
        linking: wasmparser::LinkingSectionReader,
    ) -> Result<Vec<Option<Target>>> {
        let mut targets = Vec::new();
        for subsection in linking {
            let Linking::SymbolTable(symbols) = subsection? else { continue };
            for symbol in symbols {
                targets.push(match symbol? {
                    SymbolInfo::Func { index, .. } => Some(Target::Function(index)),
                    SymbolInfo::Data { symbol: Some(symbol), .. } => {
                        self.data.get(symbol.index as usize).map(|(start, _)| Target::Data {
                            address: start + symbol.offset,
                            size: symbol.size,
                        })
                    }
                    _ => None,
                });
            }
        }
        Ok(targets)
    }
}

impl<'a> Function<'a> {
    fn read(&mut self, body: &FunctionBody<'a>, code_start: u64) -> Result<()> {
        for locals in body.get_locals_reader()? {
            let (count, ty) = locals?;
            self.locals.extend((0..count).map(|_| ty));
        }
        let mut reader = body.get_operators_reader()?;
        while !reader.eof() {
            let start = u32::try_from(reader.original_position() - code_start)?;
            let operator = reader.read()?;
            let end = u32::try_from(reader.original_position() - code_start)?;
            self.code.push((operator, start..end));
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
