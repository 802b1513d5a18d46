//! `learn`, on the course and on a user's own page.

use console::{measure_text_width, strip_ansi_codes};

use crate::common::{Scratch, coach, installed};

/// A scratch workspace whose problem `mine` has this README.
fn with_page(markdown: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.problem("mine", "fn main() {}", "").write("crates/problems/mine/README.md", markdown);
    scratch
}

fn rendered(markdown: impl AsRef<[u8]>) -> String {
    with_page(markdown).coach(&["learn", "mine"]).exits(0).stdout
}

#[test]
fn without_a_name_it_shows_the_course_and_how_to_reach_each_lesson() {
    let course = coach(&["learn"]).exits(0).prints("The two checks\n--------------\n");
    for problem in course::lessons() {
        assert!(course.stdout.contains(&format!("] cargo coach learn {}\n", problem.name())));
    }
}

#[test]
fn a_lessons_number_is_its_name_and_the_last_leads_to_the_end() {
    coach(&["learn", "14"]).exits(0).prints("14. Fibonacci again and again\n");
    coach(&["explain", "1", "8", "3"]).exits(0).prints("B\n");
    coach(&["learn", "1846"]).exits(0).prints("2. Brave Game\n");
    coach(&["learn", "26"]).exits(2);
    coach(&["learn", "25"]).prints("cargo coach learn end\n");
    for page in [coach(&["learn"]), coach(&["learn", "end"]).prints("On your own\n")] {
        assert!(page.stdout.lines().all(|line| measure_text_width(line) <= 80), "{page}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_a_lesson_stops_before_its_pattern() {
    if !crate::common::have("script") {
        return;
    }
    let typing = |keys: &str| {
        let mut terminal = std::process::Command::new("script");
        terminal.args(["--quiet", "--command", r#""$COACH" learn 1"#, "/dev/null"]);
        terminal.env("COACH", env!("CARGO_BIN_EXE_coach")).env("NO_COLOR", "1");
        crate::common::run(terminal.current_dir(crate::common::checkout()), keys)
            .prints("The answer comes next")
            .stdout
    };
    for typed in ["q", "multiples of 4\n", "y\n"] {
        assert!(!typing(typed).contains("The pattern"), "{typed}");
    }
    assert!(typing("\n").split_once("comes next").unwrap().1.contains("The pattern"));
    assert!(!coach(&["learn", "1"]).prints("The pattern").stdout.contains("comes next"));
}

#[test]
fn a_search_is_shown_in_the_readers_language() {
    let openings = [("cpp", "vector<bool> search("), ("py", "def search("), ("rs", "fn search(")];
    for (lang, _) in openings {
        // The course's own solution has no other form, so it stays.
        let lesson = coach(&["learn", "7", "--lang", lang]).exits(0).prints("let losing = ").stdout;
        assert!(
            openings.iter().all(|(other, opening)| lesson.contains(opening) == (*other == lang))
        );
    }
}

#[test]
fn the_filled_in_function_is_shown_on_request_in_the_readers_language() {
    let openings =
        [("cpp", "bool first_wins("), ("py", "def first_wins("), ("rs", "fn first_wins(")];
    for (lang, _) in openings {
        let lesson = coach(&["learn", "11", "--answer", "--lang", lang]).exits(0).stdout;
        for (other, opening) in openings {
            assert_eq!(lesson.contains(opening), other == lang, "{lesson}");
        }
    }
    assert!(!coach(&["learn", "11", "--lang", "py"]).stdout.contains("def first_wins("));
}

#[test]
fn hints_come_one_at_a_time_and_a_page_may_have_none() {
    let hint =
        |title, text| format!("<details><summary>{title}</summary>\n\n{text}\n\n</details>\n\n");
    let scratch =
        with_page(hint("Hint 1", "Why?") + &hint("Answer", "42") + &hint("Hint 2", "So."));
    let learn = |flags: &[&str]| scratch.coach(&[&["learn", "mine"], flags].concat());
    let offers = ["Hint 1: `_ --hint`\n", "Answer: `_ --answer`\n", "Hint 2: `_ --hint=2`\n"];
    assert_eq!(learn(&[]).stdout, offers.join("\n").replace('_', "cargo coach learn mine"));
    assert_eq!(learn(&["--hint"]).exits(0).stdout, "Hint 1: Why?\n");
    assert_eq!(learn(&["--hint=2"]).exits(0).stdout, "Hint 2: So.\n");
    learn(&["--hint=3"]).exits(2).complains("mine has 2 hints");
    scratch.write("crates/problems/mine/README.md", "# Mine");
    learn(&["--hint"]).exits(2).complains("mine has 0 hints");
}

#[test]
fn a_practice_problem_has_its_statement_its_lesson_and_a_hint_on_request() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let page = coach(&["learn", "cses1729"]).exits(0).prints("Stick Game\n").prints("WLWWWWLWLW");
    let page = page.prints("builds on lesson 7 [1]").prints("[1] cargo coach learn take-1-3-4\n");
    let hint = words(course::Practice::find("cses1729").unwrap().hint);
    assert!(!words(&page.prints("learn cses1729 --hint").stdout).contains(&hint));
    assert_eq!(words(&coach(&["learn", "cses1729", "--hint"]).stdout), format!("Hint: {hint}"));

    let scratch = Scratch::new();
    scratch.problem("cses1729", "fn main() {}", "");
    scratch.write("crates/problems/cses1729/README.md", "My notes");
    assert_eq!(scratch.coach(&["learn", "cses1729"]).exits(0).stdout, "My notes\n");
}

#[test]
fn every_commands_help_fits_80_columns() {
    let commands = "next list test bundle learn start table guess explain play check solve new";
    for command in commands.split(' ') {
        let help = installed(&[command, "--help"]).exits(0);
        assert!(help.stdout.lines().all(|line| line.len() <= 80), "{help}");
    }
}

#[test]
fn lists_quotes_and_code_keep_their_shape() {
    let long = "word ".repeat(15);
    let page =
        format!("9. {long}`a b`\n   - inner\n10. two\n\n> quoted\n\n```\nif a {{\n  b\n}}\n```\n");
    let expected = format!(
        "9. {}\n   `a b`\n   - inner\n10. two\n\n> quoted\n\n    if a {{\n      b\n    }}\n",
        long.trim()
    );
    assert_eq!(rendered(page), expected);
}

#[test]
fn tables_line_up_in_chinese_too_and_wrap_a_long_cell() {
    assert_eq!(
        rendered("| a | b |\n|-|-|\n| 博弈 | 1 |\n| x |\n"),
        "a     b\n----  -\n博弈  1\nx\n"
    );
    let table = rendered(format!("| a | b |\n|-|-|\n| {} | `1 2` |\n", "word ".repeat(20)));
    let widths: Vec<usize> = table.lines().map(str::len).collect();
    assert_eq!(widths, [76, 80, 80, 29], "{table}");
}

#[test]
fn links_become_commands_paths_and_addresses() {
    let page =
        "[a](../README.md#x) [b](../mine) [c](#top) [d](src/main.rs) [e](https://a.example/b)";
    let text = rendered(page).replace('\\', "/");
    let notes = [
        "cargo coach learn",
        "cargo coach learn mine",
        "crates/problems/mine/src/main.rs",
        "https://a.example/b",
    ];
    let notes: String = (1..).zip(notes).map(|(n, note)| format!("  [{n}] {note}\n")).collect();
    assert_eq!(text, format!("a [1] b [2] c [2] d [3] e [4]\n\n{notes}"));
}

#[test]
fn an_answer_stays_folded_however_it_is_written() {
    let scratch = with_page("");
    for page in [
        "<details>\n<summary>Answer</summary>\nsecret\n</details>\n\nafter",
        "<DETAILS open><summary>Answer</summary>secret</DETAILS>\n\nafter",
        "- item <details>secret</details> after",
        "<details>\n\n<details>\n\ninner\n\n</details>\n\nsecret\n\n</details>\n\nafter",
        "`<details>` after\n\n<details>\n\nsecret, never closed",
    ] {
        scratch.write("crates/problems/mine/README.md", page);
        let folded = scratch.coach(&["learn", "mine"]).prints("after").prints("--answer");
        assert!(!folded.stdout.contains("secret"), "{folded}");
        scratch.coach(&["learn", "mine", "--answer"]).prints("secret").prints("after");
    }
}

#[test]
fn other_html_is_not_misread_and_control_characters_are_dropped() {
    let page = "<!-- a\nnote -->\n\n10<sup>9</sup> \x1b[2J&#27;[H";
    assert_eq!(rendered(page), "10<sup>9</sup> [2J[H\n");
}

#[test]
fn a_page_reads_the_same_however_it_was_saved() {
    let page = "# 博弈\n\none\ntwo\n\n```\na\nb\n```\n";
    let crlf = format!("\u{FEFF}{}\u{1A}", page.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let saved: [Vec<u8>; 5] = [
        page.trim_end().into(),
        page.replace('\n', "\r").into(),
        utf16(&crlf, u16::to_le_bytes),
        utf16(&crlf, u16::to_be_bytes),
        crlf.into(),
    ];
    for bytes in saved {
        assert_eq!(rendered(bytes), "博弈\n====\n\none two\n\n    a\n    b\n");
    }
}

#[test]
fn colour_changes_nothing_but_the_colour() {
    let mut command = crate::common::command(&["learn", "wythoff"]);
    let coloured =
        crate::common::run(command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), "");
    let coloured = coloured.prints("\x1b[1m").stdout;
    assert_eq!(strip_ansi_codes(&coloured), coach(&["learn", "wythoff"]).stdout);
}

#[test]
fn what_cannot_be_shown_is_explained() {
    let gbk = with_page(b"# \xB2\xA9\xDE\xC4");
    gbk.coach(&["learn", "mine"]).exits(1).complains("README.md is not UTF-8, nor UTF-16");
    gbk.problem("bare", "fn main() {}", "");
    gbk.coach(&["learn", "bare"]).exits(1).complains("no lesson yet");
    coach(&["learn", "withof"]).exits(2).complains("wythoff-game");
    installed(&["learn"]).exits(2).complains("needs a checkout");
}
