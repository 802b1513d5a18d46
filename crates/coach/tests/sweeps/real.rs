//! `check` gives programs as people write them the verdict of their judge, and names the cause.

use std::fs;

use crate::common::{Run, checkout, have, run};

/// Checks a file of `programs/real`, outside the checkout.
fn real(problem: &str, file: &str) -> Run {
    let path = checkout().join("crates/coach/tests/programs/real").join(file);
    written(problem, path.to_str().unwrap(), None)
}

/// Checks `file`, with `source` in it, in an empty folder. Nothing may be left there.
fn written(problem: &str, file: &str, source: Option<&str>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    source.inspect(|source| fs::write(folder.path().join(file), source).unwrap());
    let mut command = crate::common::command(&["check", problem, file, "--seconds=0"]);
    let checked = run(command.current_dir(&folder), "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), source.iter().len(), "{checked}");
    checked
}

/// Checks a C program that does `body` for each `n` of hdu1847.
fn cards(body: &str) -> Run {
    let source = format!(
        "#include <stdio.h>\nint main() {{ int n; while (scanf(\"%d\", &n) == 1) {{ {body} }} }}"
    );
    written("hdu1847", "a.c", Some(&source))
}

#[track_caller]
fn names_cause(checked: Run, cause: &str) {
    let checked = checked.exits(1).prints(cause);
    assert!(!checked.stdout.contains("coach explain"), "{checked}");
}

#[test]
fn a_program_for_another_judge_is_told_so_and_is_judged_under_that_name() {
    if have("gcc") {
        names_cause(real("bash-game", "count_first.c"), "It has the format of 51nod1066:");
        real("51nod1066", "count_first.c").exits(0);
        names_cause(real("wythoff-game", "one_or_zero.c"), "the format of poj1067 and hdu1527");
        real("POJ 1067", "one_or_zero.c").exits(1).prints(":\n    165580140 267914295\n");
    }
}

#[test]
fn a_program_that_answers_several_cases_of_a_textbook_game_is_held_to_all() {
    if have("g++") {
        names_cause(real("nim-game", "never_reset.cpp"), "It takes several cases");
    }
}

#[test]
fn long_has_32_bits_where_the_judge_runs_windows() {
    let source = r#"#include <stdio.h>
        int main() {
            long n;
            while (scanf("%ld", &n) == 1) puts(sizeof n < 8 ? "0" : n % 3 ? "Kiki" : "Cici");
        }"#;
    if have("gcc") {
        let checked = written("hdu1847", "a.c", Some(source)).prints("`long` has 32 bits on HDU");
        if checked.stdout.contains("Not covered") {
            return crate::common::skip("a compiler for 32 bits");
        }
        checked.exits(1).prints("printed  0");
    }
}

#[test]
fn on_codeforces_long_has_32_bits_and_int128_still_compiles() {
    let printing = |declaration: &str| {
        let source = format!(
            "#include <stdio.h>\nint main() {{ {declaration}; printf(\"%d bytes\", (int)sizeof n); }}"
        );
        written("cf786a", "a.c", Some(&source))
    };
    if have("gcc") {
        printing("long m = 0; __int128 n = m").prints("16·bytes").prints("Not covered: `long`");
        let narrow = printing("long n");
        if narrow.stdout.contains("Not covered") {
            return crate::common::skip("a compiler for 32 bits");
        }
        narrow.prints("4·bytes");
    }
}

#[test]
fn old_cpp_may_lack_headers_and_use_names_that_std_has_since_taken() {
    let start = "#include <iostream>\nusing namespace std;\n";
    let end = r#"while (cin >> n) cout << (n % 3 ? "Kiki" : "Cici") << endl; }"#;
    let middles = [
        "int n, data[9], size; int main() { size = data[0];",
        "int n, a[9]; int main() { memset(a, 0, sizeof a); sort(a, a + 9);",
        "#include \"stdafx.h\"\n_int64 n; int _tmain(int count, _TCHAR *words[]) {",
    ];
    for middle in middles.into_iter().filter(|_| have("g++")) {
        let source = format!("{start}{middle}{end}");
        written("hdu1847", "a.cpp", Some(&source)).exits(0).complains("only in another dialect");
    }
}

#[test]
fn a_program_with_windows_integers_may_use_the_libraries_names() {
    let source = r#"#include <stdio.h>
        #define LL __int64
        LL y1, index; unsigned LL wide; signed __int64 also; unsigned __int32 narrow;
        int main() { while (scanf("%I64d", &y1) == 1) puts(y1 % 3 ? "Kiki" : "Cici"); }"#;
    for (_, file) in [("gcc", "a.c"), ("g++", "a.cpp")].into_iter().filter(|(tool, _)| have(tool)) {
        written("hdu1847", file, Some(source)).exits(0).prints("AC  no mistake");
    }
}

#[test]
fn java_runs_under_any_file_name_with_its_heap_bounded() {
    let source = r#"public class Main { public static void main(String[] words) {
        if (Runtime.getRuntime().maxMemory() > 32 << 20) return;
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNextInt()) System.out.println(in.nextInt() % 3 > 0 ? "Kiki" : "Cici");
    } }"#;
    if have("javac") {
        written("hdu1847", "my cards.java", Some(source)).exits(0);
    }
}

#[test]
fn a_crash_shows_the_compilers_warning_and_a_stack_that_ran_out() {
    if have("gcc") && have("g++") {
        names_cause(real("hdu1847", "no_return.cpp"), "no_return.cpp:3:");
        let wild = cards("*(volatile int *)0 = n;").exits(1).prints("RE ");
        assert!(!wild.stdout.contains("stack"), "{wild}");
        let large = r#"volatile char a[n << 26]; for (n = 1 << 26; n; n -= 4096) a[n - 1] = 1;"#;
        names_cause(cards(large), "the stack ran out");
    }
}

#[test]
fn a_slip_that_has_nothing_to_do_with_the_game_is_named() {
    if have("gcc") {
        names_cause(real("hdu1847", "opens_files.c"), "It calls `freopen`");
        names_cause(cards(r#"puts(n % 3 ? "kiki" : "cici");"#), "Only the letter case differs");
        names_cause(cards(r#"printf("n? %s\n", n % 3 ? "Kiki" : "Cici");"#), "such as a prompt");
        let source = r#"#include <stdio.h>
            int main() {
                int n, m;
                while (scanf("%d %d", &n, &m) == 2) puts(n * m % 2 ? "What a pity!" : "Wonderful!");
            }"#;
        names_cause(written("hdu2147", "a.c", Some(source)), "It answers the closing zeros too");
    }
}

#[test]
fn python_2_is_named() {
    if have("python3") {
        let python = |source| written("hdu1847", "a.py", Some(source));
        names_cause(python("print 'Kiki'"), "Missing parentheses in call to 'print'");
        names_cause(python("n = int(raw_input())"), "This looks like Python 2");
    }
}

#[test]
fn the_sanitizers_see_what_no_answer_shows() {
    if have("gcc") {
        let answer = r#"puts(n % 3 ? "Kiki" : "Cici");"#;
        let passed = cards(answer).exits(0);
        if passed.stdout.contains("has no sanitizers") {
            return crate::common::skip("a compiler with sanitizers");
        }
        passed.prints("with checks for overflow");
        let short_table = cards(&format!("static volatile char seen[1000]; seen[n] = 1; {answer}"));
        short_table.exits(1).prints("index 1000 out of bounds").prints(":\n    1000\n");
        let past_the_end = cards(&format!("char text[4]; sprintf(text, \"%d\", n); {answer}"));
        past_the_end.exits(1).prints("a.c:2: stack-buffer-overflow").prints(":\n    1000\n");
        let overflow = cards(&format!("volatile int big = n * 3000000; {answer}"));
        overflow.exits(1).prints("signed integer overflow").prints(":\n    716\n");
    }
}

#[test]
fn right_programs_in_any_dialect_pass() {
    if have("gcc") && have("g++") {
        real("hdu1847", "large_local.c").exits(0);
        real("hdu1846", "implicit_int.c").exits(0);
        real("hdu1846", "own_header.c").exits(0);
        real("hdu1847", "uses_gets.cpp").exits(0).complains("only in another dialect");
        real("hdu1847", "void_main.cpp").exits(0).complains("reading `void main`");
        real("hdu1847", "cpp20.cpp").exits(0);
        real("hdu1847", "own_int64.cpp").exits(0);
    }
}
