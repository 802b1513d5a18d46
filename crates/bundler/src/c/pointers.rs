//! Which numbers in a module are pointers, and to what. The linker's relocations tell.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use wasmparser::{
    KnownCustom, Linking, LinkingSectionReader, Parser, Payload, RelocationType, SymbolInfo,
};

use super::module::Segment;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Function(u32),
    /// The offsets in the file of a constant or a static.
    Data {
        start: u64,
        end: u64,
    },
}

/// What is pointed to from each offset in the file.
pub struct Pointers(BTreeMap<u64, Target>);

impl Pointers {
    pub fn decode(wasm: &[u8], data: &[Segment]) -> Result<Self> {
        let mut pointers = BTreeMap::new();
        let (mut section_starts, mut symbols) = (Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start));
            let Payload::CustomSection(section) = payload else { continue };
            match section.as_known() {
                KnownCustom::Linking(linking) => symbols = targets(linking, data)?,
                KnownCustom::Reloc(relocations) => {
                    let start = section_starts[relocations.section_index() as usize];
                    for relocation in relocations.entries() {
                        let relocation = relocation?;
                        // That kind has the index of a type, and not of a symbol.
                        if relocation.ty != RelocationType::TypeIndexLeb
                            && let Some(target) = symbols[relocation.index as usize]
                        {
                            pointers.insert(start + u64::from(relocation.offset), target);
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(Self(pointers))
    }

    pub fn within(&self, offsets: Range<u64>) -> impl Iterator<Item = Target> {
        self.0.range(offsets).map(|(_, &target)| target)
    }
}

/// What each symbol stands for. Data that is not in the file is all zeros, and is left out.
fn targets(linking: LinkingSectionReader, segments: &[Segment]) -> Result<Vec<Option<Target>>> {
    let mut targets = Vec::new();
    for subsection in linking {
        let Linking::SymbolTable(symbols) = subsection? else { continue };
        for symbol in symbols {
            targets.push(match symbol? {
                SymbolInfo::Func { index, .. } => Some(Target::Function(index)),
                SymbolInfo::Data { symbol: Some(data), .. } => {
                    segments.get(data.index as usize).map(|segment| {
                        let start = segment.offset + u64::from(data.offset);
                        Target::Data { start, end: start + u64::from(data.size) }
                    })
                }
                _ => None,
            });
        }
    }
    Ok(targets)
}
