//! wythoff-game: phi has 18 decimal places, where heaps of 10^18 need twice as many.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let heaps: Vec<u128> = input.split_whitespace().map(|heap| heap.parse().unwrap()).collect();
    let partner = heaps[0].abs_diff(heaps[1]) * 1_618_033_988_749_894_848 / 10_u128.pow(18);
    println!("{}", if partner == heaps[0].min(heaps[1]) { "B" } else { "A" });
}
