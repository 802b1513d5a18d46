//! Large statics, deep recursion, and far more allocation than fits unless memory is reused.

use std::hint::black_box;

static mut ZEROS: [u32; 3_000_000] = [0; 3_000_000];
static mut UNSET: [i64; 500_000] = [-1; 500_000];

#[repr(align(256))]
struct Aligned(u8);

fn depth(level: u32) -> u32 {
    let frame = black_box([level; 8]);
    if level == 0 { 0 } else { depth(level - 1) + black_box(&frame)[3] % 2 }
}

/// Each block is filled with its own mark, so any two that overlap show it.
fn churn() {
    let mut blocks = vec![Vec::new(); 200];
    let mut seed = 1_u32;
    for _ in 0..30_000 {
        seed = seed.wrapping_mul(69_069).wrapping_add(1);
        let (index, size) = ((seed >> 8) as usize % 200, (seed >> 14 >> (seed % 13)) as usize);
        let (block, mark) = (&mut blocks[index], index as u8 + 1);
        assert!(block.iter().step_by(13).all(|&byte| byte == mark));
        match seed >> 4 & 3 {
            0 => block.shrink_to_fit(),
            1 => {
                *block = vec![0; size];
                assert!(block.iter().step_by(3).all(|&byte| byte == 0));
                block.fill(mark);
            }
            _ => block.resize(size, mark),
        }
    }
    // Ever larger blocks, 2 GB in all, fit only if freed neighbours merge.
    for size in 1..2000 {
        black_box(Vec::<u8>::with_capacity(size * 1000));
    }
    let aligned = black_box([Box::new(Aligned(1)), Box::new(Aligned(2))]);
    assert!(aligned.iter().all(|block| black_box(&raw const block.0).addr() % 256 == 0));
}

fn main() {
    let last = black_box(499_999);
    // SAFETY: no other thread has started.
    unsafe {
        ZEROS[6 * last] += 5;
        UNSET[last / 2] = 7;
        println!("{} {} {}", ZEROS[6 * black_box(last)], UNSET[last], UNSET[black_box(last) / 2]);
    }
    churn();
    let thread = std::thread::Builder::new().stack_size(64 << 20).spawn(|| depth(20_000));
    println!("{}", thread.unwrap().join().unwrap());
}
