//! fibonacci-game: a table indexed by the heap, which cannot reach 10^9.

fn main() {
    let mut loses = vec![false; 100_000];
    let (mut term, mut next) = (1, 2);
    while term < loses.len() {
        loses[term] = true;
        (term, next) = (next, term + next);
    }
    let heap: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", if loses[heap] { "B" } else { "A" });
}
