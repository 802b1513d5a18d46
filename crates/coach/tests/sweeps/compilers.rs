//! `check` with other compilers than the machine's usual one, which scripts stand in for.

use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use tempfile::TempDir;

use crate::common::{Run, command, have, run, skip};

const C_END: &str = r#"while (scanf("%d", &n) == 1) puts(n % 3 ? "Kiki" : "Cici");"#;

/// A folder where `gcc` and `g++` run these commands, and add a line to the file `calls`.
fn compilers(gcc: &str, gpp: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, real) in [("gcc", gcc), ("g++", gpp)] {
        let path = folder.path().join(name);
        fs::write(&path, format!("#!/bin/sh\necho >>calls\nexec {real} \"$@\"\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

fn check(folder: &TempDir, file: &str, source: &str) -> Run {
    fs::write(folder.path().join(file), source).unwrap();
    let path = format!("{}:{}", folder.path().display(), env::var("PATH").unwrap());
    run(
        command(&["check", "hdu1847", file, "--seconds=0"]).current_dir(folder).env("PATH", path),
        "",
    )
}

#[test]
fn a_plain_mistake_costs_two_compiles() {
    if have("c++") {
        let folder = compilers("cc", "c++");
        for (file, slip) in [
            ("a.cpp", "int n = 1 return n;"),
            ("a.cpp", "return cnt;"),
            ("a.c", "int n = 1 return n;"),
        ] {
            check(&folder, file, &format!("int main() {{ {slip} }}")).exits(1).prints("CE ");
            assert_eq!(fs::read_to_string(folder.path().join("calls")).unwrap(), "\n\n", "{slip}");
            fs::remove_file(folder.path().join("calls")).unwrap();
        }
    }
}

#[test]
fn an_old_gcc_shows_the_mistake_and_not_a_standard_that_it_lacks() {
    if !have("c++") {
        return;
    }
    let folder = compilers("cc", "sh old-gcc");
    let old_gcc = r#"for option; do case $option in -std=gnu++17 | -std=gnu++2?)
            echo "g++: error: unrecognized command line option '$option'" >&2; exit 1
        esac; done; exec c++ "$@""#;
    fs::write(folder.path().join("old-gcc"), old_gcc).unwrap();
    let refused = check(&folder, "a.cpp", "int main() { return cnt; }").exits(1).prints("cnt");
    assert!(!refused.stdout.contains("unrecognized"), "{refused}");
    let cpp14 = format!("#include <cstdio>\nint main() {{ int n = 1'000; {C_END} }}");
    assert_eq!(check(&folder, "a.cpp", &cpp14).exits(0).stderr, "");
}

#[test]
fn contest_programs_compile_with_clang_and_libcxx_as_on_a_mac() {
    // A Mac has none of GCC's headers.
    let folder = compilers("clang", "clang++ -stdlib=libc++");
    let plain = format!("#include <cstdio>\nint main() {{ int n; {C_END} }}");
    if !have("clang++") || check(&folder, "a.cpp", &plain).stdout.starts_with("CE") {
        return skip("Clang with libc++");
    }
    let usual = r#"#include <bits/stdc++.h>
        #include <ext/pb_ds/assoc_container.hpp>
        using namespace std;
        using namespace __gnu_pbds;
        int main() { for (int n; cin >> n;) cout << (__gcd(n, __lg(8)) == 1 ? "Kiki" : "Cici") << "\n"; }"#;
    assert_eq!(check(&folder, "a.cpp", usual).exits(0).stderr, "");

    let clashes = r#"#include <iostream>
        #include <vector>
        using namespace std;
        int next[9], prev, rank[9], size, n;
        main() {
            vector<int> three(3);
            size = next[0] + prev + rank[0] + three.size();
            while (cin >> n) cout << (n % size ? "Kiki" : "Cici") << endl;
        }"#;
    check(&folder, "a.cpp", clashes).exits(0).complains("only in another dialect");

    let old_c = format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint order(int *a, int *b) {{ return *a - *b; }}
        int idle() {{ return; }}
        main() {{ int n = 0; qsort(&n, 1, sizeof n, order); {C_END} return 0; }}"
    );
    check(&folder, "a.c", &old_c).exits(0);
}
