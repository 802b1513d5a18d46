//! What every layout promises.

use fastrand::Rng;
use itertools::Itertools;

use layout::making::{self, Pattern};
use layout::*;

fn takes_and_rounds(input: &mut Input) -> (Vec<u64>, Vec<Vec<u64>>) {
    (input.list(1..=9, 1..=99), input.lines(1..=9, |input| input.list(0..=9, 0..=99)))
}

fn of(shape: impl Shape) -> Layout {
    shape.declared().layout
}

fn layouts() -> Vec<Layout> {
    vec![
        of(Numbers([("a", 0..=u64::MAX), ("b", 7..=7), ("c", 2..=9)])),
        of(Heaps { count: 0..=30, size: 0..=u64::MAX }),
        of(Heaps { count: 300..=300, size: 5..=6 }),
        of(Tree { nodes: 1..=40 }),
        of(Graph { nodes: 1..=12, tokens: 1..=4 }),
        of(Custom::new(takes_and_rounds)),
        of(layout! { n: 1..=50, l: signed(-n..=n), r: signed(l..=i64::MAX); }),
        of(layout! { row: word(1..=100, "01"), k: 1..=row.len() as u64 }),
        of(layout! { n: 1..=60; order: [1..=n; n] distinct; }),
        of(layout! { n: 1..=60; a: [1..=100; n] increasing; b: [signed(-5..=5); n] sorted }),
        of(layout! { n: 0..=60; spans: [{ l: 1..=99, r: l + 1..=100 }; n]; }),
        of(layout! { n: 1..=9, m: 1..=9; rows: [{ row: word(m..=m, ".#") }; n]; }),
        of(layout! { n: 1..=50, x: 1..=n; edges: tree(n); }),
        of(layout! { n: 2..=50, m: 0..=n * (n - 1) / 2; edges: dag(n, m); }),
    ]
}

fn made(layout: &Layout) -> Vec<Case> {
    let mut rng = Rng::with_seed(1);
    let random = (0..100).map(|_| making::random(layout, Extent::ANY, &mut rng).unwrap());
    let orderly = Pattern::ALL.map(|it| making::orderly(layout, it, Extent::ANY).unwrap());
    let mut cases = small_cases(layout).take(500).chain(random).chain(orderly).collect_vec();
    cases.extend(making::lopsided(layout, Extent::ANY).chain(making::corners(layout)));
    cases.extend(making::reaching(layout, 1 << 32));
    cases
}

fn case(layout: &Layout, text: &str) -> Case {
    layout.typed_case(text).unwrap()
}

#[test]
fn every_case_that_is_made_is_inside_the_limits_and_reads_back() {
    for layout in layouts() {
        for case in made(&layout) {
            assert_eq!(layout.breach(&case), None, "{case:?}");
            let text = layout.text(&case) + " 99";
            let mut words = text.split_whitespace();
            assert_eq!((layout.read(&mut words), words.next()), (Ok(case.clone()), Some("99")));
            assert_eq!(layout.typed_case(&layout.typed(&case)), Ok(case));
        }
        assert!(small_cases(&layout).take(2000).all_unique());
    }
}

#[test]
fn numbers_lists_and_words_are_listed_in_order_of_size() {
    for index in [0, 1, 2, 5, 6, 7, 10, 11] {
        let layout = &layouts()[index];
        assert!(
            small_cases(layout).take(2000).map(|case| layout.size(&case)).is_sorted(),
            "{index}"
        );
    }
}

/// Shrinks a case for as long as it is inside the limits and `fails`.
fn shrunk(layout: &Layout, mut case: Case, fails: impl Fn(&Case) -> bool) -> Case {
    loop {
        let next = shrink(layout, case.clone(), &mut |case| Some(fails(case)));
        if next == case {
            return case;
        }
        case = next;
    }
}

#[test]
fn any_case_shrinks_to_one_as_small_as_the_first() {
    for layout in layouts() {
        let least = layout.size(&layout.least().unwrap());
        for seed in 0..5 {
            let case = making::random(&layout, Extent::ANY, &mut Rng::with_seed(seed)).unwrap();
            let case = shrunk(&layout, case, |_| true);
            assert!(layout.size(&case) <= least, "{case:?}");
        }
    }
}

#[test]
fn a_case_shrinks_to_just_what_makes_it_fail() {
    let input = layout! { n: 1..=99, x: 1..=n; edges: tree(n); };
    let start = case(&input.layout, "8 7  1 2  2 3  3 4  4 7  7 5  7 6  8 7");
    let has_three_edges_at_x = |case: &Case| {
        let case = input.value(case);
        case.x > 1 && case.edges.iter().filter(|(a, b)| case.x == *a || case.x == *b).count() > 2
    };
    assert_eq!(input.value(&shrunk(&input.layout, start, has_three_edges_at_x)).n, 4);

    let grid = layout! { n: 1..=9, m: 1..=9; rows: [word(m..=m, ".#"); n] };
    let start = case(&grid.layout, "3 4 .... ..#. ....");
    let has_wall = |case: &Case| grid.value(case).rows.concat().contains('#');
    assert_eq!(grid.layout.text(&shrunk(&grid.layout, start, has_wall)), "1 1\n#");
}

#[test]
fn a_finite_layout_lists_all_its_cases_and_ends() {
    let count =
        |layout: Layout| small_cases(&layout).filter(|it| layout.breach(it).is_none()).count();
    assert_eq!(count(of(Heaps { count: 1..=3, size: 1..=4 })), 4 + 16 + 64);
    // Node n has n - 1 parents to choose from, and each edge two directions.
    assert_eq!(count(of(Tree { nodes: 1..=4 })), 1 + 2 + 8 + 48);
    assert_eq!(count(of(Graph { nodes: 1..=4, tokens: 1..=2 })), 1 + 2 + 8 + 64);
    assert_eq!(count(of(layout! { n: 1..=4, m: 0..=9; edges: dag(n, m) })), 1 + 2 + 8 + 64);
    assert_eq!(count(of(Custom::new(|input| input.list(1..=3, 1..=4)))), 4 + 16 + 64);
    assert_eq!(count(of(layout! { n: 1..=5; order: [1..=n; n] distinct })), 1 + 2 + 6 + 24 + 120);
    assert_eq!(count(of(layout! { n: 0..=9; a: [1..=4; n] distinct })), 1 + 4 + 12 + 24 + 24);
    assert_eq!(count(of(layout! { n: 0..=9; a: [1..=6; n] increasing })), 64);
    assert_eq!(count(of(layout! { a: [1..=4; 3] sorted })), 20);
    assert_eq!(count(of(layout! { l: signed(-9..=9), r: signed(l..=9) })), 19 * 20 / 2);
    assert_eq!(count(of(layout! { row: word(1..=4, "abc") })), 3 + 9 + 27 + 81);
}

#[test]
fn lists_with_an_order_and_graphs_are_made_at_the_limits() {
    let input = layout! {
        n: 1..=100_000, m: 0..=200_000;
        order: [1..=n; n] distinct;
        spans: [{ l: 1..=100, r: l + 1..=100 }; n];
        tree: tree(n);
        graph: dag(n, m);
    };
    let case = making::orderly(&input.layout, Pattern::Falling, Extent::ANY).unwrap();
    let case = input.value(&case);
    assert!(case.order.into_iter().eq((1..=100_000).rev()));
    assert!(case.spans.len() == 100_000 && case.spans.iter().all(|span| span.l < span.r));
    assert_eq!(hang(&case.tree).unwrap().1.len(), 100_000);
    assert_eq!(case.graph.iter().unique().count(), 200_000);
}

#[test]
fn orderly_trees_are_a_path_a_star_and_a_caterpillar() {
    let input = Tree { nodes: 1..=7 }.declared();
    let parents = |it| input.value(&making::orderly(&input.layout, it, Extent::ANY).unwrap());
    assert_eq!(parents(Pattern::Least)[2..], [1, 2, 3, 4, 5, 6]);
    assert_eq!(parents(Pattern::Greatest)[2..], [1; 6]);
    assert_eq!(parents(Pattern::LowTurns)[2..], [1, 1, 3, 3, 5, 5]);
}

#[test]
fn a_case_is_laid_out_as_declared_and_an_empty_list_has_no_line() {
    let custom = Custom::new(takes_and_rounds).declared();
    let rounds = case(&custom.layout, "2 2 5 2 1 7 0");
    assert_eq!(custom.layout.text(&rounds), "2 2 5\n2\n1 7\n0");
    assert_eq!(custom.value(&rounds), (vec![2, 5], vec![vec![7], vec![]]));
    let lists = of(layout! { n: 0..=9; a: [0..=9; n]; k: 0..=9, b: [0..=9; k]; });
    assert_eq!(lists.text(&case(&lists, "0 2 7 8")), "0\n2 7 8");
    assert_eq!(
        [lists.closing_zeros, of(layout! { n: 0..=9, m: 0..=9; k: 0..=9 }).closing_zeros],
        [1, 2]
    );
}

#[test]
fn what_cannot_be_read_or_is_outside_the_limits_is_named() {
    let layout = of(
        layout! { n: 1..=9, low: signed(-9..=9); steps: [1..=n - 1; n - 1] distinct; row: word(n..=n, "ab") },
    );
    for (text, fault) in [
        ("2", "low is missing"),
        ("2 x", "low must be a whole number that fits 64 bits, not `x`"),
        ("99999999999 1 1", "steps is missing"),
        ("0 1", "n must be 1 to 9, not 0"),
        ("2 1 1 ax", "row must have only the letters `ab`, not `ax`"),
        ("2 1 1 a", "row has a length that must be 2, not 1"),
        ("2 1 1 ab 5", "the case goes on after its end, with `5`"),
    ] {
        assert_eq!(layout.typed_case(text), Err(fault.into()));
    }
    let breach = |text| layout.breach(&case(&layout, text)).unwrap();
    assert_eq!(breach("2 -10 1 ab"), "low must be -9 to 9, not -10");
    assert_eq!(breach("3 0 2 2 aba"), "steps must all differ");
}

#[test]
fn numbers_that_are_no_tree_or_no_acyclic_graph_are_refused() {
    let tree = Tree { nodes: 1..=9 }.declared();
    assert_eq!(tree.value(&case(&tree.layout, "4 3 1 2 3 4 1")), [0, 0, 3, 1, 1]);
    for numbers in [&[][..], &[0], &[2], &[2, 1, 3], &[3, 1, 2, 2, 1], &[2, 2, 2], &[u64::MAX]] {
        assert_eq!(tree.layout.of_numbers(numbers), None, "{numbers:?}");
    }
    let graph = of(Graph { nodes: 1..=9, tokens: 1..=9 });
    assert!(graph.of_numbers(&[2, 1, 1, 0, 1, 0, 0]).is_some());
    for numbers in [&[2, 1, 1, 1, 0, 0][..], &[1, 1, 1, 0], &[1, 0], &[1, 0, 0, 0], &[1, u64::MAX]]
    {
        assert_eq!(graph.of_numbers(numbers), None, "{numbers:?}");
    }
}

#[test]
fn random_words_often_have_a_long_run_beside_a_short_one() {
    let (layout, mut rng) = (of(Custom::new(|input| input.word(1..=25, "01"))), Rng::with_seed(1));
    let has_both = |word: &String| {
        let runs = word.split('0').map(str::len).collect_vec();
        runs.iter().any(|&run| run >= 10) && runs.iter().any(|run| (2..10).contains(run))
    };
    let words =
        (0..5000).map(|_| layout.text(&making::random(&layout, Extent::ANY, &mut rng).unwrap()));
    let count = words.filter(has_both).count();
    assert!(count >= 50, "{count}");
}

#[test]
fn a_bare_function_makes_short_lists_of_large_numbers_too() {
    let layout = of(Custom::new(|input| {
        let (most, count) = (input.number(1..=1000), input.number(1..=1000));
        (0..count).map(|_| input.number(1..=most)).sum::<u64>()
    }));
    let short = making::orderly(&layout, Pattern::Greatest, Extent { length: 2, number: 999 });
    assert_eq!(layout.typed(&short.unwrap()), "999 2 999 999");
}

#[test]
fn blanks_have_the_names_and_limits_of_their_fields() {
    let layout = of(layout! { n: 1..=9, k: 5..=n * 100; heaps: [2..=50; n] });
    let axes = Blanks::read(&layout, "2 _ 7 _").unwrap().axes;
    let axes = axes.iter().map(|axis| (&axis.name[..], axis.limits.clone())).collect_vec();
    assert_eq!(axes, [("k", 5..=900), ("heap 2", 2..=50)]);
}

#[test]
fn columns_make_the_case_that_has_them() {
    let layout =
        of(layout! { n: 1..=9, k: signed(-5..=3); rows: [{ a: 0..=9, b: a..=20 }; 2 * n] });
    let columns = Columns::of(&layout).unwrap();
    let named = |all: &[Column]| all.iter().map(|it| (it.name(), it.limits.clone())).collect_vec();
    assert_eq!(named(&columns.numbers), [("k_is_negative".into(), 0..=1), ("abs_k".into(), 0..=5)]);
    assert_eq!(named(&columns.lists), [("a".into(), 0..=9), ("b".into(), 0..=20)]);
    assert_eq!(columns.lengths, 2..=18);
    let made = columns.case(&layout, &[1, 4], &[vec![1, 2], vec![3, 4]]);
    assert_eq!(layout.typed(&made.unwrap()), "1 -4 1 3 2 4");
    assert_eq!(columns.case(&layout, &[1, 4], &[vec![1, 2, 3], vec![3, 4, 5]]), None);
    assert!(
        Columns::of(&of(layout! { n: 1..=9, m: 1..=9; a: [0..=9; n]; b: [0..=9; m] })).is_none()
    );
}

#[test]
fn edges_are_a_tree_just_when_they_join_all_the_nodes() {
    let pairs = (0..=5).cartesian_product(0..=5);
    let mut trees = 0;
    for edges in std::iter::repeat_n(pairs, 3).multi_cartesian_product() {
        let Some((parents, order)) = layout::hang(&edges) else { continue };
        let place = |node| order.iter().position(|&it| it == node as usize).unwrap();
        for &(a, b) in &edges {
            let (upper, lower) = if place(a) < place(b) { (a, b) } else { (b, a) };
            assert_eq!(parents[lower as usize], upper as usize, "{edges:?}");
        }
        assert_eq!((order[0], parents[1]), (1, 0));
        trees += 1;
    }
    // By Cayley's formula there are 16 trees of 4 nodes. The edges have 6 orders and 8 directions.
    assert_eq!(trees, 16 * 6 * 8);
}

#[test]
fn a_failure_that_needs_a_long_list_is_shrunk_to_that_length_in_few_tries() {
    let layout = of(layout! { n: 1..=50_000; heaps: [1..=9; n] });
    let longest = making::orderly(&layout, Pattern::Greatest, Extent::ANY).unwrap();
    let mut tries = 0;
    let shrunk = layout::shrink(&layout, longest, &mut |case| {
        tries += 1;
        Some(case.length() > 30_000)
    });
    assert!(shrunk.length() < 35_000 && tries < 1000, "{} items, {tries} tries", shrunk.length());
}
