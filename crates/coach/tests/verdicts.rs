//! The runner's verdicts, on a program that misbehaves in each way that programs do.

use std::fs::File;
use std::thread;
use std::time::Duration;

use crate::common::{Run, Scratch};

/// A workspace whose one problem has one case: `input`, for `programs/unruly.rs`.
fn unruly(input: &str, limits: &str) -> Scratch {
    let scratch = Scratch::new();
    let metadata = format!("[package.metadata.problem]\n{limits}");
    scratch.problem("unruly", include_str!("programs/unruly.rs"), &metadata);
    scratch.case("unruly/one", input, "3 4 5\n");
    scratch
}

fn test(input: &str, limits: &str) -> Run {
    unruly(input, limits).coach(&["test"])
}

fn peak_kb(run: &Run) -> u64 {
    let summary = run.stdout.lines().next().unwrap();
    summary.split_whitespace().nth_back(1).unwrap().parse().unwrap()
}

#[track_caller]
fn soon(what: &str, happened: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(20)));
    assert!(tries.any(|_| happened()), "waited in vain for {what}");
}

#[track_caller]
fn assert_nothing_is_left(scratch: &Scratch) {
    let alive = File::open(scratch.root.join("alive")).unwrap();
    soon("the sleeper to end", || alive.try_lock().is_ok());
}

#[test]
fn a_wrong_answer_shows_the_file_the_invisible_characters_and_how_to_repeat_it() {
    test("wrong", "")
        .exits(1)
        .prints("unruly  WA   1 of 1 case failed")
        .prints("one.in: WA (wrong answer)\n")
        .prints("line 1: expected 3·4·5\n")
        .prints("        printed  3·4\\t6\\u{a0}\n")
        .prints("repeat: cargo coach test unruly\n")
        .prints("FAILED: unruly\n");
}

#[test]
fn the_right_numbers_on_three_lines_fail() {
    test("three lines", "").exits(1).prints("one.in: PE").prints("expected (no such line)");
}

#[test]
fn a_crash_is_a_runtime_error_even_after_the_right_answer() {
    let scratch = unruly("panic", "");
    scratch.case("unruly/two", "answer and fail", "3 4 5").case("unruly/three", "abort", "3 4 5");
    let run = scratch.coach(&["test"]).exits(1).prints("stderr: no winning move");
    run.prints("one.in: RE").prints("two.in: RE").prints(": 3)").prints("three.in: RE");
}

#[test]
fn an_endless_loop_exceeds_the_time_limit() {
    test("loop", "time-limit-ms = 100").exits(1).prints("one.in: TLE");
}

#[test]
fn a_program_that_only_waits_exceeds_the_time_limit() {
    let scratch = unruly("sleep", "time-limit-ms = 300");
    scratch.coach(&["test"]).exits(1).prints("TLE").prints("still running after 900 ms");
    assert_nothing_is_left(&scratch);
}

#[test]
fn a_child_that_keeps_stdout_open_exceeds_the_time_limit_and_is_ended() {
    let scratch = unruly("child holds stdout", "time-limit-ms = 300");
    scratch.coach(&["test"]).exits(1).prints("TLE").prints("its child held stdout open");
    assert_nothing_is_left(&scratch);
}

#[test]
fn a_child_of_a_program_that_passes_is_ended_too() {
    let scratch = unruly("child stays behind", "");
    scratch.coach(&["test"]).exits(0);
    assert_nothing_is_left(&scratch);
}

#[cfg(unix)]
#[test]
fn an_interrupted_or_killed_runner_leaves_no_process_and_no_folder() {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    let scratch = unruly("wait for child", "time-limit-ms = 100000");
    for signal in [libc::SIGTERM, libc::SIGKILL] {
        let temporary = tempfile::tempdir().unwrap();
        let is_empty = || temporary.path().read_dir().unwrap().next().is_none();
        let mut runner = scratch.command(&["test"]);
        let mut runner = runner.env("TMPDIR", temporary.path()).process_group(0).spawn().unwrap();
        soon("the sleeper to start", || std::fs::remove_file(scratch.root.join("asleep")).is_ok());
        assert!(!is_empty());
        // To the whole group, as a terminal sends Ctrl-C. SIGINT is ignored in background jobs.
        let kill = format!("kill -{signal} -{}", runner.id());
        crate::common::run(std::process::Command::new("sh").args(["-c", &kill]), "").exits(0);
        assert_eq!(runner.wait().unwrap().signal(), Some(signal));
        assert_nothing_is_left(&scratch);
        soon("the folder to go", is_empty);
    }
}

#[test]
fn a_flood_is_stopped_and_reported_briefly() {
    let run = test("flood", "").exits(1).prints("one.in: OLE");
    assert!(run.stdout.len() < 1000 && !run.stdout.contains("stderr"), "{run}");
}

#[test]
fn ten_megabytes_on_stderr_do_not_fail_a_right_answer() {
    assert_eq!(test("noise", "").exits(0).stderr, "");
}

#[test]
fn stdin_ends_even_without_a_final_newline() {
    test("read to the end\n1 2", "").exits(0);
}

#[test]
fn a_large_unread_input_neither_stalls_nor_counts_as_the_programs_memory() {
    let input = format!("right\n{}", "0".repeat(12 << 20));
    test(&input, "memory-limit-kb = 10000").exits(0);
}

#[test]
fn peak_memory_is_what_the_program_touched() {
    let run = test("use 20 MB", "").exits(0);
    assert!((20 << 10..28 << 10).contains(&peak_kb(&run)), "{run}");
    test("use 20 MB", "memory-limit-kb = 20000").exits(1).prints("one.in: MLE");
}

#[cfg(target_os = "linux")]
#[test]
fn a_runaway_allocator_is_stopped_even_in_a_child() {
    let scratch = unruly("allocate for ever", "time-limit-ms = 60000");
    scratch.case("unruly/two", "child allocates", "3 4 5");
    scratch.coach(&["test"]).exits(1).prints("one.in: MLE").prints("two.in: MLE");
    assert!(!scratch.root.join("reached a gigabyte").exists());
}

#[cfg(unix)]
#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    test("recurse 40 MB", "memory-limit-kb = 262144").exits(0);
    test("recurse 40 MB", "memory-limit-kb = 20000").exits(1);
}

#[test]
fn trailing_blanks_pass_where_the_judge_or_the_problem_says_so() {
    let cses = "url = \"https://cses.fi/problemset/task/1729\"";
    test("blanks", "").exits(1).prints("one.in: PE");
    test("blanks", cses).exits(0);
    test("blanks", "trailing-blanks = true").exits(0);
    test("blanks", &format!("{cses}\ntrailing-blanks = false")).exits(1).prints("one.in: PE");
}

#[test]
fn real_numbers_pass_within_the_problems_tolerance() {
    test("nearly", "tolerance = 1e-6").exits(0);
    test("nearly", "tolerance = 1e-9").exits(1).prints("one.in: WA");
    test("nearly", "tolerance = 6").exits(1).prints("expected a tolerance from 0 to below 1");
}

/// It takes five time limits by the clock, and half of one in processor time, as on a busy machine.
#[test]
fn a_program_that_is_given_little_of_the_processor_is_not_too_slow() {
    test("work now and then", "time-limit-ms = 300").exits(0);
}
