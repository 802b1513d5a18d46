//! HDU 1847, Good Luck in CET-4 Everybody!: take 1, 2, 4, 8, ... cards; the last card wins.

fn main() {
    while !proconio::is_stdin_empty() {
        proconio::input! { cards: u64 }
        println!("{}", if cards % 3 != 0 { "Kiki" } else { "Cici" });
    }
}
