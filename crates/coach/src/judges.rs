//! What each judge takes, as far as it limits a submission. The bundler's README has the sources.

pub struct Judge {
    pub name: &'static str,
    domain: &'static str,
    pub takes_rust: bool,
    /// In bytes, where it is known.
    pub source_limit: Option<usize>,
}

const JUDGES: [Judge; 5] = [
    Judge { name: "HDU", domain: "hdu.edu.cn", takes_rust: false, source_limit: Some(65_535) },
    Judge { name: "POJ", domain: "poj.org", takes_rust: false, source_limit: None },
    Judge { name: "UVa", domain: "onlinejudge.org", takes_rust: false, source_limit: None },
    Judge { name: "Kattis", domain: "kattis.com", takes_rust: true, source_limit: Some(131_072) },
    Judge { name: "CSES", domain: "cses.fi", takes_rust: true, source_limit: Some(128_000) },
];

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
