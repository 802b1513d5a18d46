//! HDU 1524, A Chess Game: slide tokens along a graph's edges.

use gametheory::judge::{self, Case, Count};
use proconio::input;

fn main() {
    judge::cases_to_end(|case| {
        input! { from &mut *case, count: Count }
        let targets: Vec<_> = (0..count).map(|_| nodes(case, count)).collect();
        let values = gametheory::graph::grundy_values(&targets);
        let values = values.unwrap_or_else(|| judge::reject("no cycle", "a cycle"));
        judge::queries(case, |query| {
            let xor = nodes(query, count).iter().fold(0, |xor, &node| xor ^ values[node]);
            if xor != 0 { "WIN" } else { "LOSE" }
        })
    });
}

fn nodes(case: &mut Case, count: u64) -> Vec<usize> {
    input! { from case, length: Count, list: [Count; length] }
    let index = |node| if node < count { node as usize } else { judge::reject("a node", node) };
    list.into_iter().map(index).collect()
}
