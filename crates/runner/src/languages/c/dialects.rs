//! The dialects of C and C++ that judges have, as options for GCC and for Clang.

use itertools::Itertools;

use crate::languages::compiler::{C_COMPILER, Tool};
use crate::program::CompileError;

pub struct Language {
    pub compiler: Tool,
    pub name: &'static str,
    pub usual: &'static str,
    /// These are tried in turn. The first has all the syntax and all the names that any judge has.
    /// The rest are for a program whose own names clash with those, so the barest come first.
    pub others: &'static [&'static str],
    /// Goes with each of the others. Clang refuses what GCC only warns of, and GCC has begun to.
    pub forgiving: &'static str,
}

/// The same, in either language.
pub const FORGIVING: &str = "-fpermissive -Wno-error=return-type";

pub const C: Language = Language {
    compiler: C_COMPILER,
    name: "c",
    usual: "",
    others: &["-std=gnu11 -include old_judges.h -include math.h", "-std=gnu11"],
    forgiving: "-fgnu89-inline -Wno-implicit -Wno-int-conversion \
                -Wno-incompatible-pointer-types -Wno-return-mismatch",
};

pub const CPP: Language = Language {
    compiler: Tool { kind: "C++ compiler", names: &["g++", "c++", "clang++"], ..C_COMPILER },
    name: "c++",
    // Apple's compiler would choose C++98.
    usual: "-std=gnu++17",
    others: &[
        "-std=gnu++2b -include old_judges.h -include old_library.h",
        "-std=gnu++98 -include old_judges.h",
        "-std=gnu++11 -include old_judges.h",
        "-std=gnu++98 -include old_judges.h -include old_library.h",
        "-std=gnu++17 -include old_judges.h -include old_library.h",
        "-std=gnu++2a",
    ],
    forgiving: "-Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal",
};

/// The headers that old libraries brought in with others.
const OLD_LIBRARY: &str = "#include <math.h>\n#include <time.h>\n#include <cstdio>\n\
    #include <cstring>\n#include <string>\n#include <algorithm>\n#include <functional>\n";

/// Windows has these built in.
pub const WINDOWS_TYPES: [(&str, &str); 3] =
    [("__int64", "long long"), ("_int64", "long long"), ("__int32", "int")];

/// A header of these is used only if the compiler has none of that name.
pub const OWN_HEADERS: [(&str, &str); 10] = [
    ("old_judges.h", include_str!("old_judges.h")),
    ("old_library.h", OLD_LIBRARY),
    ("bits/stdc++.h", include_str!("stdc++.h")),
    ("gnu.h", include_str!("gnu.h")),
    // Templates include these, and few solutions use them.
    ("ext/pb_ds/assoc_container.hpp", "namespace __gnu_pbds {}\n"),
    ("ext/pb_ds/tree_policy.hpp", "namespace __gnu_pbds {}\n"),
    ("stdafx.h", ""),
    ("tchar.h", ""),
    ("conio.h", ""),
    ("iostream.h", "#include <iostream>\nusing namespace std;\n"),
];

/// How GCC and Clang say that a name is taken, or that a standard is too new for the program.
const TOO_NEW: [&str; 8] = [
    "is ambiguous",
    "different kind of",
    "conflicting",
    "redefinition",
    "redeclar",
    "ISO C++1",
    "random_shuffle",
    "_function",
];

/// From the newest. Dev-C++ comes with GCC 4.9, which has only the last two.
const STANDARDS: [&str; 5] =
    ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11"];

/// The options with the standard before theirs, if the compiler said that it does not know theirs.
pub fn with_older_standard(options: &str, error: &anyhow::Error) -> Option<String> {
    let CompileError(said) = error.downcast_ref()?;
    let (own, older) = STANDARDS.iter().tuple_windows().find(|(own, _)| options.contains(*own))?;
    said.lines().next()?.contains(own).then(|| options.replace(own, older))
}

pub fn first_error(refusal: &CompileError) -> &str {
    refusal.0.lines().find(|line| line.contains("error: ")).unwrap_or_default()
}

/// Whether an older or barer dialect might take what was refused.
pub fn is_too_new(refusal: &CompileError) -> bool {
    TOO_NEW.iter().any(|words| first_error(refusal).contains(words))
}

/// The program's names that clash with libc++, the library of every Mac. It declares far more than
/// GCC's does, in any dialect.
pub fn taken_by_libcxx(error: &anyhow::Error) -> Option<Vec<String>> {
    let CompileError(said) = error.downcast_ref()?;
    let is_clash =
        |line: &&str| line.ends_with("is ambiguous") || line.contains("different kind of");
    let clashes = said.lines().filter(is_clash).filter(|line| !line.contains("call to"));
    let names = clashes.filter_map(|line| line.split_once("error: ")?.1.split('\'').nth(1));
    let names = names.unique().map(str::to_owned).collect_vec();
    (said.contains("c++/v1/") && !names.is_empty()).then_some(names)
}
