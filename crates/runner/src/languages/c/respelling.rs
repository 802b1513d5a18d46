//! Changes to a program's text that make it mean here what it means on its judge.

use crate::terminal::note;

/// What tutorials write for Windows. Elsewhere `%I64d` reads half a number, and `__int64` is no keyword.
const SPELLINGS: [(&str, &str); 3] = [
    ("%I64", "%ll"),
    ("unsigned __int64", "unsigned long long"),
    ("unsigned _int64", "unsigned long long"),
];

/// The text in standard spellings, and with no `void main`, which leaves the exit status to chance.
pub fn without_windows_habits(text: &str) -> String {
    let mut text = text.to_owned();
    let say =
        |old, new| note(format_args!("note: reading `{old}` as `{new}`; not every judge does"));
    for (old, new) in SPELLINGS {
        if text.contains(old) {
            say(old, new);
            text = text.replace(old, new);
        }
    }
    if let Some((place, has_arguments)) = void_main(&text) {
        say("void main", "int main");
        text.insert_str(place, "coach_");
        let arguments = if has_arguments { "count, words" } else { "" };
        text += &format!(
            "\nint main(int count, char **words) {{ coach_main({arguments}); return 0; }}\n"
        );
    }
    text
}

/// Where the name in `void main(` starts, and whether it has arguments.
fn void_main(text: &str) -> Option<(usize, bool)> {
    text.match_indices("main").find_map(|(place, name)| {
        let before =
            text[..place].strip_suffix(char::is_whitespace)?.trim_end().strip_suffix("void")?;
        let is_comment =
            before.rsplit('\n').next()?.contains("//") || before.rfind("/*") > before.rfind("*/");
        let arguments =
            text[place + name.len()..].trim_start().strip_prefix('(')?.split(')').next()?;
        (!is_comment).then_some((place, arguments.contains(',')))
    })
}
