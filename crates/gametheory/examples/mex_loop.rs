//! The search of lesson 14, with no library: each heap's Grundy value, for Fibonacci takes.

fn grundy_values(takes: &[usize], largest: usize) -> Vec<usize> {
    let mut value = vec![0; largest + 1];
    for heap in 0..=largest {
        // A mex is never more than the number of moves.
        let mut seen = vec![false; takes.len() + 1];
        for &take in takes {
            if take <= heap {
                seen[value[heap - take]] = true;
            }
        }
        while seen[value[heap]] {
            value[heap] += 1;
        }
    }
    value
}

fn main() {
    for (heap, value) in grundy_values(&[1, 2, 3, 5, 8, 13, 21, 34], 40).into_iter().enumerate() {
        println!("{heap} {value}");
    }
}

#[test]
fn the_loop_agrees_with_the_solver() {
    use gametheory::{search::Solver, subtraction::Rules};

    for takes in [&[1, 2, 3, 5, 8, 13, 21, 34, 55, 89][..], &[1, 2, 3], &[7, 2, 4], &[]] {
        let rules = Rules { takes: takes.iter().map(|&take| take as u64).collect() };
        let mut solver = Solver::new(rules);
        let searched = (0..=200).map(|heap| solver.grundy(&heap).unwrap() as usize);
        assert_eq!(grundy_values(takes, 200), searched.collect::<Vec<_>>());
    }
}
