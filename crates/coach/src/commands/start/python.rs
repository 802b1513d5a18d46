//! The program in Python 3.

use itertools::Itertools;
use referee::Framing;
use referee::shapes::Kind;

use super::{Outline, indented};

const READ_HEAPS: &str = "heaps = [next(numbers) for _ in range(count)]";

const READ_TREE: &str = "edges = [(next(numbers), next(numbers)) for _ in range(nodes - 1)]";

const READ_GRAPH: &str = "\
targets = [[next(numbers) for _ in range(next(numbers))] for _ in range(nodes)]
counts = iter(lambda: next(numbers, 0), 0)
queries = [[next(numbers) for _ in range(count)] for count in counts]";

pub fn program(outline: &Outline) -> String {
    let Outline { head, arguments, .. } = outline;
    let (type_name, reading) = match outline.kind {
        Kind::Numbers => ("int", ""),
        Kind::Heaps => ("list[int]", READ_HEAPS),
        Kind::Tree => ("list[tuple[int, int]]", READ_TREE),
        Kind::Graph => ("list[list[int]]", READ_GRAPH),
    };
    let (call, (function, task)) = (outline.call(""), outline.function());
    let (result, stub, printing) = match &outline.winners {
        Some([first, second]) if outline.has_games() => (
            "list[bool]",
            outline.all_won("[True for tokens in queries]", "[True]"),
            format!("for wins in {call}:\n    print({first} if wins else {second})"),
        ),
        Some([first, second]) => {
            ("bool", "True", format!("print({first} if {call} else {second})"))
        }
        None => ("str", "\"\"", format!("print({call})")),
    };
    let is_counted = outline.framing == Framing::Counted;
    let start =
        if is_counted { "_ in range(next(numbers))" } else { &format!("{} in numbers", head[0]) };
    let unread = &head[usize::from(!is_counted)..];
    let mut body = unread.iter().map(|name| format!("{name} = next(numbers)\n")).join("");
    if outline.framing == Framing::UntilZeros {
        body += &format!("if {} == 0:\n    break\n", head.join(" == "));
    }
    let body = indented(&body, 1) + &indented(reading, 1) + &indented(&printing, 1);
    let parameters = arguments.iter().map(|name| format!("{name}: {type_name}")).join(", ");
    format!(
        "\
from __future__ import annotations

import sys


# {task}
def {function}({parameters}) -> {result}:
    return {stub}


numbers = (int(word) for line in sys.stdin for word in line.split())
for {start}:
{body}"
    )
}
