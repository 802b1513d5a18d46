//! The collections and sorts of `std`, trait objects and thread-local state.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

thread_local!(static SEED: RefCell<u64> = RefCell::new(1));

fn random() -> u64 {
    SEED.with_borrow_mut(|seed| {
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        *seed >> 33
    })
}

fn main() {
    let mut counts = HashMap::new();
    let mut tree = std::collections::BTreeMap::new();
    let (mut heap, mut queue) = (BinaryHeap::new(), VecDeque::new());
    for step in 0..20_000_u64 {
        *counts.entry(random() % 5000).or_insert(0_u32) += 1;
        tree.insert(random() % 5000, step);
        tree.remove(&(random() % 5000));
        heap.push(Reverse(random()));
        queue.push_front(step);
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(key, count)| (Reverse(count), key));
    println!("{:?} {:?} {:?}", &counts[..5], tree.range(2500..).next(), heap.pop());

    let steps: [Box<dyn Fn(u64) -> u64>; 2] =
        [Box::new(|x| x / 3), Box::new(move |x| x + queue[7])];
    println!("{}", steps.iter().fold(random(), |value, step| step(value)));
}
