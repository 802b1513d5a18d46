//! Rules that go wrong in a different way for each second number.

use coach::prelude::*;

struct Unruly;

impl Game for Unruly {
    type Position = (u64, u64);

    fn moves(&self, &(heap, fault): &(u64, u64)) -> Vec<(u64, u64)> {
        match (fault, heap) {
            (1, 5) => panic!("no\nrule"),
            (2, 5) => vec![(7, fault)],
            (3, _) => (0..heap).map(|left| (left, fault)).collect(),
            (4, _) => vec![(heap + 1, fault)],
            (5, _) => loop {
                std::thread::park();
            },
            (6, _) => self.moves(&(heap + 1, fault)).into_iter().rev().collect(),
            (7, _) => (0..1_000_000_000_000).map(|left| (left, fault)).collect(),
            _ => Vec::from_iter(heap.checked_sub(1).map(|left| (left, fault))),
        }
    }
}

fn main() -> ExitCode {
    let input = Numbers([("<heap> & 堆", 1..=1_000_000_000), ("fault", 0..=7)]);
    coach::run(Statement::new(input, ToEnd, Winner("A", "B")).rules(|[h, f]| (Unruly, (h, f))))
}
