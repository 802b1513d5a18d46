//! Changes to a program's text that make it mean here what it means on its judge.

use itertools::Itertools;

use crate::terminal::note;

/// Without what tutorials write for Windows and what goes wrong elsewhere: there `%I64d` reads half a
/// number, and `void main` leaves the exit status to chance.
pub fn without_windows_habits(text: &str) -> String {
    let mut text = text.to_owned();
    let say =
        |old, new| note(format_args!("note: reading `{old}` as `{new}`; not every judge does"));
    if text.contains("%I64") {
        say("%I64", "%ll");
        text = text.replace("%I64", "%ll");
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

/// With a `_` after each of the `names`, but not in strings or `#include`, nor where one is the library's.
pub fn renamed(text: &str, names: &[String]) -> String {
    let pieces = text.chars().chunk_by(|&c| c.is_alphanumeric() || c == '_');
    let pieces: Vec<String> = pieces.into_iter().map(|(_, piece)| piece.collect()).collect();
    let mut renamed = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        let is_own = names.contains(piece) && {
            let line = renamed.rsplit('\n').next().unwrap_or_default().trim();
            let is_text = line.matches('"').count() % 2 == 1
                || line.starts_with('#') && line.contains("include");
            let is_call =
                pieces.get(index + 1).is_some_and(|next| next.trim_start().starts_with('('));
            let is_method = is_call && (line.ends_with('.') || line.ends_with("->"));
            !is_text && !is_method && !line.ends_with("std::")
        };
        renamed += piece;
        if is_own {
            renamed.push('_');
        }
    }
    renamed
}

/// With `int` before a `main` that starts its line with no type. Clang refuses that in C++.
pub fn with_int_main(text: &str) -> String {
    let mut before = "";
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let is_main = line
            .trim_start()
            .strip_prefix("main")
            .is_some_and(|rest| rest.trim_start().starts_with('('));
        let has_type = ["int", "signed", "int32_t"].contains(&before.trim());
        lines.push(if is_main && !has_type { format!("int {line}") } else { line.to_owned() });
        before = line;
    }
    lines.join("\n")
}
