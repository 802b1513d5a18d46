//! Programs as users write them must do in C what they do when `rustc` builds them.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{env, fs, sync::mpsc, thread};

use bundler::c::{NoWasmTarget, translate};
use bundler::rust::Bundle;
use tempfile::{TempPath, tempdir};

const HDU_BYTES: usize = 65_535;

fn skip<T>(what: &str) -> Option<T> {
    assert!(env::var_os("NO_SKIP").is_none(), "{what} is missing, and NO_SKIP is set");
    let test = thread::current().name().unwrap_or("a test").to_owned();
    // The harness hides what `eprintln!` writes in a test that passes.
    let _ = writeln!(io::stderr(), "SKIPPED {test}: {what} is missing");
    None
}

fn to_c(rust: &str, edition: &str) -> Option<Result<String, String>> {
    let (text, edition) = (rust.to_owned(), edition.to_owned());
    match translate(&Bundle { main_rs: text.clone(), text, edition, ..Bundle::default() }, 32_768) {
        Err(error) if error.is::<NoWasmTarget>() => skip("the wasm target"),
        result => Some(result.map_err(|error| format!("{error:#}"))),
    }
}

fn build(compiler: &str, flag: &str, file: &str, source: &str) -> Option<TempPath> {
    let folder = tempdir().unwrap();
    let program = tempfile::Builder::new().suffix(".exe").tempfile().unwrap().into_temp_path();
    fs::write(folder.path().join(file), source).unwrap();
    let mut command = Command::new(compiler);
    let Ok(built) =
        command.args([flag, "-O", file, "-o"]).arg(&program).current_dir(&folder).output()
    else {
        return skip(compiler);
    };
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    Some(program)
}

fn build_through_c(rust: &str, edition: &str) -> Option<TempPath> {
    let c = to_c(rust, edition)?.unwrap();
    assert!(c.is_ascii() && c.len() <= HDU_BYTES, "{} bytes", c.len());
    build("gcc", "-std=gnu89", "main.c", &c)
}

fn run(program: &Path, input: &str) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    Command::new(program).stdin(file.reopen().unwrap()).output().unwrap()
}

/// A C program on Windows ends its lines with CRLF.
fn text(output: &[u8]) -> String {
    String::from_utf8_lossy(output).replace("\r\n", "\n")
}

fn assert_same_as_native(rust: &str, input: &str, code: i32) {
    let Some(translated) = build_through_c(rust, "2024") else { return };
    let native = build("rustc", "--edition=2024", "main.rs", rust).unwrap();
    let (actual, expected) = (run(&translated, input), run(&native, input));
    assert_eq!((actual.status.code(), expected.status.code()), (Some(code), Some(code)));
    assert!(text(&actual.stdout) == text(&expected.stdout), "{:.500}", text(&actual.stdout));
}

#[test]
fn the_standard_streams_work_under_any_name() {
    // Long enough to be read first by lines and then by blocks.
    let numbers: String = (-15_000..15_000).map(|number| format!("{number}\n")).collect();
    assert_same_as_native(
        include_str!("../c_programs/streams.rs"),
        &format!("abc\nd\0é\n{numbers}9"),
        3,
    );
}

#[test]
fn lines_of_any_length_are_read_whole_with_their_zeros() {
    let rust =
        r#"fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }"#;
    let Some(program) = build_through_c(rust, "2021") else { return };
    for length in [0, 1, 65_533, 65_534, 65_535, 65_536, 131_070] {
        for ending in ["", "\0", "\n", "\n\0\n\nab\0", "\nlonger line\nx"] {
            let input = "7".repeat(length) + ending;
            assert!(text(&run(&program, &input).stdout) == input, "{length} {ending:?}");
        }
    }
}

#[test]
fn a_thread_local_buffer_is_written_at_the_exit() {
    let rust = r#"
        use std::cell::{Cell, RefCell};
        use std::io::{BufWriter, Stdout, Write, stdout};
        thread_local! {
            /// Never flushed.
            pub static OUT: RefCell<BufWriter<Stdout>> = RefCell::new(BufWriter::new(stdout()));
            static COUNT: Cell<u8> = const { Cell::new(7) };
        }
        fn main() { OUT.with_borrow_mut(|out| writeln!(out, "{}", COUNT.get()).unwrap()) }"#;
    let Some(program) = build_through_c(rust, "2021") else { return };
    assert_eq!(text(&run(&program, "").stdout), "7\n");
}

#[test]
fn collections_work() {
    assert_same_as_native(include_str!("../c_programs/collections.rs"), "", 0);
}

#[test]
fn memory_is_large_and_is_reused() {
    assert_same_as_native(include_str!("../c_programs/memory.rs"), "", 0);
}

/// Each way keeps about 20 MB in use, and reserves far more.
#[cfg(target_os = "linux")]
#[test]
fn address_space_is_taken_only_for_what_is_used() {
    let rust = r#"
        use std::hint::black_box;
        fn grown(count: usize, length: u32) -> Vec<Vec<u32>> {
            let mut lists = vec![Vec::new(); count];
            (0..length).for_each(|item| lists.iter_mut().for_each(|list| list.push(item)));
            lists
        }
        fn main() {
            for (count, length) in [(1, 4_200_000), (2, 2_500_000), (9, 530_000), (20_000, 200)] {
                let lists = black_box(grown(count, length));
                assert!(lists.iter().all(|list| list.iter().copied().eq(0..length)));
                println!("{count}");
                black_box(vec![0_u8; 100 << 20]);
            }
        }"#;
    let Some(program) = build_through_c(rust, "2021") else { return };
    let limited =
        Command::new("sh").args(["-c", "ulimit -v 30000; exec \"$0\""]).arg(&program).output();
    assert_eq!(text(&limited.unwrap().stdout), "1\n2\n9\n20000\n");
}

#[test]
fn every_kind_of_failure_keeps_the_output_so_far_and_exits_non_zero() {
    let rust = r#"
        use std::hint::black_box;
        fn endless(frame: &[u8; 9000]) -> u8 { endless(&black_box(*frame)) ^ black_box(1) }
        fn main() -> Result<(), std::num::ParseIntError> {
            let kind: usize = std::io::stdin().lines().next().unwrap().unwrap().parse()?;
            println!("so far");
            match kind {
                0 => panic!("{:?}", [kind]),
                1 => println!("{}", vec![0; kind][black_box(kind)]),
                2 => println!("{}", kind * 3_000_000_000),
                3 => println!("{}", black_box(vec![1_u8; kind << 28]).len()),
                4 => println!("{}", endless(&[0; 9000])),
                _ => drop("x".parse::<u8>()?),
            }
            Ok(())
        }"#;
    let Some(program) = build_through_c(rust, "2021") else { return };
    for (kind, code) in [101, 101, 101, 101, 101, 1].into_iter().enumerate() {
        let output = run(&program, &kind.to_string());
        assert_eq!(
            (output.status.code(), &*text(&output.stdout)),
            (Some(code), "so far\n"),
            "{kind}"
        );
    }
}

#[test]
fn an_answer_is_written_before_the_program_waits_for_more() {
    // It flushes only once, which lets the dialogue go on past 10,000 lines.
    let rust = r#"
        fn main() {
            for line in std::io::stdin().lines().map(Result::unwrap) {
                println!("{}!", line);
                if line == "5000" { std::io::Write::flush(&mut std::io::stdout()).unwrap() }
            }
        }"#;
    let Some(program) = build_through_c(rust, "2015") else { return };
    let mut child =
        Command::new(&program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut questions, answers) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(answers).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for question in 0..12_000 {
        questions.write_all(format!("{question}\n").as_bytes()).unwrap();
        assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Ok(format!("{question}!")));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_panics_message_is_left_out() {
    let rust = r#"fn main() {
        let line = std::io::stdin().lines().next().expect("no line").unwrap();
        assert!(line.len() < 9, "too long: {:?} {}", line, line.len() as f64);
        println!("short enough");
    }"#;
    let Some(c) = to_c(rust, "2018") else { return };
    let code = c.as_ref().unwrap().split_once("#include").unwrap().1;
    assert!(
        code.contains("short enough") && !code.contains("no line") && !code.contains("too long")
    );
}

#[test]
fn what_would_not_work_is_refused_with_the_cause() {
    for (statement, cause) in [
        (r#"std::fs::read("input.txt");"#, "no files"),
        ("use std::{env as e}; e::args();", "environment"),
        ("extern crate std as real; real::time::Instant::now();", "clock"),
        ("use std::os::fd::FromRawFd;", "`fd` in `os`"),
        ("std::thread::scope(|_| ());", "threads"),
        ("std::sync::mpsc::channel::<u8>();", "threads"),
        ("let big: usize = 10_000_000_000;", "32 bits"),
        ("const BIG: usize = 1 << 60;", "32 bits"),
        ("println!(\"{}\", std::hint::black_box(2.0_f64).sqrt());", "floating point"),
        (r#"unsafe extern "C" { safe fn getchar() -> i32; } getchar();"#, "getchar"),
    ] {
        let Some(result) = to_c(&format!("fn main() {{\n{statement}\n}}"), "2024") else { return };
        let message = result.err().unwrap_or_else(|| panic!("accepted: {statement}"));
        assert!(message.lines().all(|line| line.contains(cause)), "{statement}: {message}");
    }
}
