//! Keeps Lasker's values in an `i32`, where the largest heap's does not fit.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let value = |heap: i32| heap.saturating_add([-1, 0, 0, 1][heap as usize % 4]);
        let xor = numbers.by_ref().take(count).fold(0, |xor, heap| xor ^ value(heap));
        println!("{}", if xor == 0 { "Bob" } else { "Alice" });
    }
}
