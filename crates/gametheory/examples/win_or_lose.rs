//! The search of lesson 7, with no library: who wins each heap, when a move takes 1, 3 or 4.

fn search(takes: &[usize], largest: usize) -> Vec<bool> {
    let mut wins = vec![false; largest + 1];
    for heap in 0..=largest {
        for &take in takes {
            if take <= heap && !wins[heap - take] {
                wins[heap] = true;
            }
        }
    }
    wins
}

fn main() {
    for (heap, wins) in search(&[1, 3, 4], 22).into_iter().enumerate() {
        println!("{heap} {}", if wins { "W" } else { "L" });
    }
}

#[test]
fn the_loop_agrees_with_the_solver() {
    use gametheory::{search::Solver, subtraction::Rules};

    for takes in [[1, 3, 4], [2, 4, 7], [9, 5, 6]] {
        let mut solver = Solver::new(Rules { takes: takes.map(|take| take as u64).to_vec() });
        let searched: Vec<bool> = (0..=200).map(|heap| solver.wins(&heap).unwrap()).collect();
        assert_eq!(search(&takes, 200), searched);
    }
}
