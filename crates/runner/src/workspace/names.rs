//! From a name as it was typed to the problem that it means.

use anyhow::Result;

use crate::terminal::wrong_call;

/// The one of `names` that `typed` means, or a wrong call that suggests the nearest.
///
/// `1846`, `HDU1846` and `hdu-1846` mean `hdu1846`, and `nim` means `nim-game`.
pub fn resolve<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Result<&'a str> {
    let names: Vec<&str> = names.into_iter().collect();
    let wanted = folded(typed);
    let spellings: [fn(&str) -> String; 3] = [
        folded,
        |name| {
            folded(name.trim_start_matches("51nod")).trim_start_matches(char::is_alphabetic).into()
        },
        |name| folded(name.trim_end_matches("-game").trim_start_matches("kattis-")),
    ];
    if let Some(name) = names.iter().find(|&&name| name == typed) {
        return Ok(name);
    }
    for spelling in spellings {
        let meant: Vec<&str> = names.iter().copied().filter(|n| spelling(n) == wanted).collect();
        match meant[..] {
            [name] if !wanted.is_empty() => return Ok(name),
            [a, b, ..] if !wanted.is_empty() => {
                return Err(wrong_call(format!("`{typed}` could be `{a}` or `{b}`")));
            }
            _ => {}
        }
    }
    if typed.parse::<u8>().is_ok() {
        let hint = "in a checkout, `cargo coach list` shows the lessons' numbers";
        return Err(wrong_call(format!("no problem has the number {typed}; {hint}")));
    }
    let distance = |name: &str| {
        spellings.map(|spelling| strsim::damerau_levenshtein(&wanted, &spelling(name))).into_iter()
    };
    // A part of a name is nearer to it than to any other, however much is missing.
    let nearest =
        names.iter().min_by_key(|name| (!folded(name).contains(&wanted), distance(name).min()));
    let hint = nearest.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
    Err(wrong_call(format!("no problem is called `{}`{hint}", typed.escape_debug())))
}

/// Letters and digits alone, in lower case.
fn folded(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

#[cfg(test)]
mod tests {
    use super::resolve;

    const NAMES: [&str; 5] = ["nim-game", "hdu1846", "hdu1079", "poj1079", "wythoff-game"];

    fn error(typed: &str) -> String {
        resolve(typed, NAMES).unwrap_err().to_string()
    }

    #[test]
    fn case_punctuation_and_the_judge_may_be_left_out() {
        for typed in ["hdu1846", "HDU1846", "HDU 1846", "hdu-1846", "1846"] {
            assert_eq!(resolve(typed, NAMES).unwrap(), "hdu1846");
        }
        assert_eq!(resolve("Nim", NAMES).unwrap(), "nim-game");
    }

    #[test]
    fn a_number_that_two_judges_use_is_not_guessed() {
        assert_eq!(error("1079"), "`1079` could be `hdu1079` or `poj1079`");
    }

    #[test]
    fn a_misspelt_name_gets_the_nearest() {
        assert_eq!(error("withof"), "no problem is called `withof`; did you mean `wythoff-game`?");
        assert!(error("wy").ends_with("`wythoff-game`?"));
        assert!(error("1864").ends_with("`hdu1846`?"));
        assert!(error("").starts_with("no problem is called ``"));
    }
}
