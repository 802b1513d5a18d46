//! The Grundy values of a subtraction game: from a proved period, or else from a table.

use gametheory::subtraction::{self, Periodic};

use super::Takes;

pub enum Values {
    Periodic(Periodic),
    Table(Vec<u32>),
}

impl Values {
    /// The values of heaps up to `largest`. `None` if they have no period and do not fit a table.
    pub fn up_to(largest: u64, takes: &Takes) -> Option<Self> {
        let limit = takes.largest_heap();
        if !takes.is_endless
            && let Some(values) = Periodic::prove(&takes.list, limit as usize + 1)
        {
            return Some(Self::Periodic(values));
        }
        let table = || Self::Table(subtraction::grundy_values(&takes.list, largest as usize + 1));
        (largest <= limit).then(table)
    }

    pub fn grundy(&self, heap: u64) -> u64 {
        match self {
            Self::Periodic(values) => values.grundy(heap),
            Self::Table(values) => values[heap as usize].into(),
        }
    }
}
