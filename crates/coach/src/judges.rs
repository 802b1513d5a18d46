//! The judges: where their problems are, and what they take. The bundler's README has the sources.

use crate::runner::Limits;

pub struct Judge {
    pub name: &'static str,
    domain: &'static str,
    pub takes_rust: bool,
    /// In bytes, where it is known.
    pub source_limit: Option<usize>,
    /// What a problem's number follows in its address, if that has one, and its usual limits.
    numbered: Option<(&'static str, Limits)>,
}

const JUDGES: [Judge; 5] = [
    Judge {
        name: "HDU",
        domain: "hdu.edu.cn",
        takes_rust: false,
        source_limit: Some(65_535),
        numbered: Some(("https://acm.hdu.edu.cn/showproblem.php?pid=", one_second_and(32))),
    },
    Judge {
        name: "POJ",
        domain: "poj.org",
        takes_rust: false,
        source_limit: None,
        numbered: Some(("http://poj.org/problem?id=", one_second_and(64))),
    },
    Judge {
        name: "CSES",
        domain: "cses.fi",
        takes_rust: true,
        source_limit: Some(128_000),
        numbered: Some(("https://cses.fi/problemset/task/", one_second_and(512))),
    },
    Judge {
        name: "UVa",
        domain: "onlinejudge.org",
        takes_rust: false,
        source_limit: None,
        numbered: None,
    },
    Judge {
        name: "Kattis",
        domain: "kattis.com",
        takes_rust: true,
        source_limit: Some(131_072),
        numbered: None,
    },
];

const fn one_second_and(memory_mb: u64) -> Limits {
    Limits { time_ms: 1000, memory_kb: memory_mb * 1024 }
}

/// The address and the usual limits of a problem with a name like `poj2311`.
pub fn problem(name: &str) -> Option<(String, Limits)> {
    JUDGES.iter().find_map(|judge| {
        let (address, limits) = judge.numbered?;
        let rest = name.strip_prefix(&judge.name.to_lowercase())?;
        let number: u32 = rest.trim_start_matches(['-', '_']).parse().ok()?;
        Some((format!("{address}{number}"), limits))
    })
}

/// The judge whose site `url` is on.
pub fn at(url: &str) -> Option<&'static Judge> {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let host = format!(".{}", rest.split(['/', ':', '?', '#']).next()?.to_lowercase());
    JUDGES.iter().find(|judge| host.ends_with(&format!(".{}", judge.domain)))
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
}
