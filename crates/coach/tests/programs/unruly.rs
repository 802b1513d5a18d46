//! Does what the first word of its input says, well or badly. The right answer is always `3 4 5`.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

fn main() {
    let mut line = String::new();
    match env::args().nth(1) {
        Some(order) => line = order,
        None => drop(io::stdin().read_line(&mut line)),
    }
    match line.trim() {
        "right" => {}
        "wrong" => return println!("3 4\t6\u{a0}"),
        "three lines" => return println!("3\n4\n5"),
        "panic" => panic!("no winning move"),
        "answer and fail" => {
            println!("3 4 5");
            process::exit(3)
        }
        "abort" => process::abort(),
        "noise" => eprint!("{}", "0123456789".repeat(100).repeat(10_000)),
        "read to the end" => drop(io::stdin().read_to_end(&mut Vec::new())),
        "flood" => loop {
            println!("{}", "x".repeat(1000));
        },
        "loop" => loop {
            black_box(());
        },
        "sleep" => sleep(),
        "work now and then" => {
            for _ in 0..15 {
                let start = Instant::now();
                while start.elapsed() < Duration::from_millis(10) {}
                thread::sleep(Duration::from_millis(90));
            }
        }
        "blanks" => return println!("3 4 5 \n"),
        "nearly" => return println!("3.0000001 4 5.0"),
        "recurse 40 MB" => recurse(40 << 10),
        "use 20 MB" => drop(black_box(vec![1_u8; 20 << 20])),
        "allocate for ever" => {
            // A gigabyte stands for "for ever", so that a broken runner does no harm.
            for _ in 0..1024 {
                black_box(vec![1_u8; 1 << 20]).leak();
            }
            File::create(sign("reached a gigabyte")).unwrap();
        }
        "child allocates" => drop(child("allocate for ever").status()),
        "child holds stdout" => drop(child("sleep").spawn()),
        "wait for child" => drop(child("sleep").status()),
        "child stays behind" => {
            let mut child = child("sleep");
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            child.stdout(Stdio::null()).spawn().unwrap();
            while File::open(sign("asleep")).is_err() {
                thread::sleep(Duration::from_millis(5));
            }
        }
        order => panic!("unknown order {order:?}"),
    }
    println!("3 4 5");
}

/// A file for the test to see. The folder that the program runs in does not last.
fn sign(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(name)
}

fn recurse(kb: u32) {
    let frame = [1_u8; 1024];
    if kb > 0 {
        recurse(kb - 1);
    }
    black_box(&frame);
}

fn child(order: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(order);
    command
}

/// Holds a lock for as long as it lives, which shows a test whether it was left behind.
fn sleep() {
    let alive = File::create(sign("alive")).unwrap();
    alive.lock().unwrap();
    File::create(sign("asleep")).unwrap();
    thread::sleep(Duration::from_secs(120));
}
