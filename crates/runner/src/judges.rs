//! The judges: where their problems are, and what they take. The facts are from public copies.

use crate::program::Limits;
use crate::program::compare::Leniency;

pub struct Judge {
    pub name: &'static str,
    /// The hosts of its site and its mirrors.
    domains: &'static [&'static str],
    /// What may stand for its name before a problem's number.
    short_names: &'static [&'static str],
    /// What comes before a problem's number in its address, if the number is all that it takes.
    address: Option<&'static str>,
    /// Its usual limits.
    time_ms: u64,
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
    /// How many times the time limit Java gets. No judge is known to give Python more.
    pub java_factor: u64,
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
    short_names: &[],
    address: None,
    time_ms: 1000,
    memory_mb: 32,
    rust: None,
    refuses_rust: true,
    source_limit: None,
    passes_trailing_blanks: false,
    has_narrow_long: false,
    java_factor: 1,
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
        java_factor: 2,
        has_narrow_long: true,
        ..OLD
    },
    Judge {
        name: "POJ",
        domains: &["poj.org"],
        address: Some("http://poj.org/problem?id="),
        java_factor: 3,
        memory_mb: 64,
        has_narrow_long: true,
        ..OLD
    },
    Judge { name: "UVa", domains: &["onlinejudge.org"], time_ms: 3000, memory_mb: 128, ..OLD },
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
        domains: &["codeforces.com", "codeforces.net"],
        short_names: &["cf", "gym"],
        memory_mb: 256,
        has_narrow_long: true,
        ..modern("1.89", "2024")
    },
    Judge {
        name: "AtCoder",
        domains: &["atcoder.jp"],
        short_names: &["abc", "arc", "agc"],
        time_ms: 2000,
        memory_mb: 1024,
        ..modern("1.89", "2024")
    },
    Judge {
        name: "LightOJ",
        domains: &["lightoj.com"],
        address: Some("https://lightoj.com/problem/"),
        memory_mb: 64,
        refuses_rust: false,
        ..OLD
    },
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
        Limits { time_ms: self.time_ms, memory_kb: self.memory_mb * 1024, leniency }
    }

    /// The address of its problem with a name like `poj2311`, `cf1194d` or `abc368_f`.
    pub fn address_of(&self, problem: &str) -> Option<String> {
        let problem = problem.to_lowercase();
        let (start, rest) = split(&problem);
        if let Some(address) = self.address {
            return Some(format!("{address}{}", rest.parse::<u32>().ok()?));
        }
        let (contest, task) = rest.split_at(rest.find(char::is_alphabetic)?);
        let contest: u32 = contest.trim_end_matches(['-', '_']).parse().ok()?;
        // A task is one letter, or has a part too, as in `1537e2`.
        if task.trim_end_matches(char::is_numeric).len() != 1 {
            return None;
        }
        let capital = task.to_uppercase();
        Some(match start {
            "cf" | "codeforces" => {
                format!("https://codeforces.com/problemset/problem/{contest}/{capital}")
            }
            "gym" => format!("https://codeforces.com/gym/{contest}/problem/{capital}"),
            "abc" | "arc" | "agc" => {
                let contest = format!("{start}{contest:03}");
                format!("https://atcoder.jp/contests/{contest}/tasks/{contest}_{task}")
            }
            _ => return None,
        })
    }
}

/// A problem's name up to the end of its first letters, and the rest: `51nod` and `1066`.
fn split(problem: &str) -> (&str, &str) {
    let rest = problem.trim_start_matches(char::is_numeric).trim_start_matches(char::is_alphabetic);
    (&problem[..problem.len() - rest.len()], rest.trim_start_matches(['-', '_']))
}

/// The judge of a problem with a name like `poj2311`, `cf1194d` or `kattis-nim`.
pub fn named_in(problem: &str) -> Option<&'static Judge> {
    let problem = problem.to_lowercase();
    let (start, rest) = split(&problem);
    // `abc-game` is nobody's problem.
    let has_number = rest.starts_with(char::is_numeric);
    JUDGES.iter().find(|judge| {
        judge.name.eq_ignore_ascii_case(start) || has_number && judge.short_names.contains(&start)
    })
}

/// The judge at a problem's address, or else the one in its name.
pub fn of(problem: &str, url: Option<&str>) -> Option<&'static Judge> {
    url.and_then(at).or_else(|| named_in(problem))
}

/// The judge whose site `url` is on, or whose problem it mirrors.
pub fn at(url: &str) -> Option<&'static Judge> {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let host = format!(".{}", rest.split(['/', ':', '?', '#']).next()?.to_lowercase());
    let is_on = |domain: &&str| host.ends_with(&format!(".{domain}"));
    if ["vjudge.net", "vjudge.net.cn"].iter().any(is_on) {
        return named_in(rest.split_once("/problem/")?.1);
    }
    JUDGES.iter().find(|judge| judge.domains.iter().any(is_on))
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
        assert_eq!(name("https://vjudge.net.cn/problem/UVA-847"), Some("UVa"));
        assert_eq!(name("https://vjudge.net/problem/Gym-100753F"), Some("Codeforces"));
        assert_eq!(name("https://codeforces.net/gym/100753/problem/F"), Some("Codeforces"));
    }

    #[test]
    fn the_name_counts_only_if_the_address_names_no_judge() {
        let name = |url| super::of("hdu1536", url).map(|judge| judge.name);
        assert_eq!(name(Some("https://vjudge.net/contest/123#problem/A")), Some("HDU"));
        assert_eq!(name(None), Some("HDU"));
        assert_eq!(name(Some("http://poj.org/problem?id=2960")), Some("POJ"));
    }

    #[test]
    fn a_name_gives_an_address_and_the_usual_limits() {
        let judge = |name| super::named_in(name).unwrap();
        let address = judge("gym100753f").address_of("gym100753f");
        assert_eq!(address.unwrap(), "https://codeforces.com/gym/100753/problem/F");
        assert_eq!(judge("uva847").usual_limits().time_ms, 3000);
        assert_eq!(judge("lightoj1296").usual_limits().memory_kb, 64 << 10);
    }
}
