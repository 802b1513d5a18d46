//! The judges: where their problems are, and what they take. The facts are from public copies.

use crate::program::Limits;
use crate::program::compare::Leniency;

pub struct Judge {
    pub name: &'static str,
    /// The hosts of its site and its mirrors.
    domains: &'static [&'static str],
    /// What a problem's number follows in its address.
    address: Option<&'static str>,
    /// Its usual limit, with a second of time.
    memory_mb: u64,
    /// Its compiler, if it takes Rust.
    pub rust: Option<Rust>,
    /// Whether it is known to take none.
    pub refuses_rust: bool,
    /// In bytes, where it is known.
    pub source_limit: Option<usize>,
    /// Whether it has no Presentation Error.
    passes_trailing_blanks: bool,
    /// Whether `long` has 32 bits in C, as it has on Windows.
    pub has_narrow_long: bool,
}

#[derive(Clone, Copy)]
pub struct Rust {
    pub version: &'static str,
    /// The newest that it offers.
    pub edition: &'static str,
}

const OLD: Judge = Judge {
    name: "",
    domains: &[],
    address: None,
    memory_mb: 32,
    rust: None,
    refuses_rust: true,
    source_limit: None,
    passes_trailing_blanks: false,
    has_narrow_long: false,
};

const fn modern(version: &'static str, edition: &'static str) -> Judge {
    Judge {
        rust: Some(Rust { version, edition }),
        refuses_rust: false,
        passes_trailing_blanks: true,
        ..OLD
    }
}

const JUDGES: &[Judge] = &[
    Judge {
        name: "HDU",
        domains: &["hdu.edu.cn", "acm.dingbacode.com"],
        address: Some("https://acm.hdu.edu.cn/showproblem.php?pid="),
        source_limit: Some(65_535),
        has_narrow_long: true,
        ..OLD
    },
    Judge {
        name: "POJ",
        domains: &["poj.org"],
        address: Some("http://poj.org/problem?id="),
        memory_mb: 64,
        has_narrow_long: true,
        ..OLD
    },
    Judge { name: "UVa", domains: &["onlinejudge.org"], memory_mb: 128, ..OLD },
    Judge { name: "51Nod", domains: &["51nod.com"], memory_mb: 128, refuses_rust: false, ..OLD },
    Judge {
        name: "CSES",
        domains: &["cses.fi"],
        address: Some("https://cses.fi/problemset/task/"),
        memory_mb: 512,
        source_limit: Some(128_000),
        ..modern("1.75", "2021")
    },
    Judge {
        name: "Kattis",
        domains: &["kattis.com"],
        memory_mb: 1024,
        source_limit: Some(131_072),
        ..modern("1.85", "2021")
    },
    Judge {
        name: "Codeforces",
        domains: &["codeforces.com"],
        memory_mb: 256,
        ..modern("1.89", "2024")
    },
    Judge { name: "AtCoder", domains: &["atcoder.jp"], memory_mb: 1024, ..modern("1.89", "2024") },
    Judge {
        name: "Luogu",
        domains: &["luogu.com.cn", "luogu.com"],
        memory_mb: 125,
        ..modern("1.88", "2024")
    },
];

impl Judge {
    pub fn usual_limits(&self) -> Limits {
        let leniency = Leniency { trailing_blanks: self.passes_trailing_blanks, tolerance: None };
        Limits { time_ms: 1000, memory_kb: self.memory_mb * 1024, leniency }
    }

    /// The address of its problem with a name like `poj2311`.
    pub fn address_of(&self, problem: &str) -> Option<String> {
        let rest = problem.get(self.name.len()..)?.trim_start_matches(['-', '_']);
        Some(format!("{}{}", self.address?, rest.parse::<u32>().ok()?))
    }
}

/// The judge of a problem with a name like `poj2311` or `kattis-nim`.
pub fn named_in(problem: &str) -> Option<&'static Judge> {
    let problem = problem.to_lowercase();
    JUDGES.iter().find(|judge| {
        let rest = problem.strip_prefix(&judge.name.to_lowercase());
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    })
}

/// The judge whose site `url` is on, or whose problem it mirrors.
pub fn at(url: &str) -> Option<&'static Judge> {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let host = format!(".{}", rest.split(['/', ':', '?', '#']).next()?.to_lowercase());
    if host.ends_with(".vjudge.net") {
        return named_in(rest.split_once("/problem/")?.1);
    }
    JUDGES
        .iter()
        .find(|judge| judge.domains.iter().any(|domain| host.ends_with(&format!(".{domain}"))))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_host_names_the_judge() {
        let name = |url| super::at(url).map(|judge| judge.name);
        assert_eq!(name("https://acm.hdu.edu.cn/showproblem.php?pid=1846"), Some("HDU"));
        assert_eq!(name("POJ.org:80/problem?id=2505"), Some("POJ"));
        assert_eq!(name("https://www.spoj.org/problems/NGM"), None);
        assert_eq!(name("https://example.com/acm.hdu.edu.cn"), None);
    }

    #[test]
    fn a_mirror_is_the_judge_that_it_mirrors() {
        let name = |url| super::at(url).map(|judge| judge.name);
        assert_eq!(name("https://acm.dingbacode.com/showproblem.php?pid=1846"), Some("HDU"));
        assert_eq!(name("https://vjudge.net/problem/HDU-1846"), Some("HDU"));
        assert_eq!(name("vjudge.net/problem/POJ-2505"), Some("POJ"));
        assert_eq!(name("https://vjudge.net/problem/SPOJ-NGM"), None);
    }
}
