//! The program in Rust, with only `std`, in any edition.

use itertools::Itertools;
use referee::Framing;
use referee::shapes::Kind;

use super::{Outline, indented};

const NEXT: &str = "numbers.next().unwrap()";

const READ_HEAPS: &str = "let heaps: Vec<u64> = numbers.by_ref().take(count as usize).collect();";

const READ_TREE: &str = "\
let mut node = || numbers.next().unwrap() as usize;
let edges: Vec<_> = (1..nodes).map(|_| (node(), node())).collect();";

const READ_GRAPH: &str = "\
let mut lists = std::iter::repeat_with(|| {
    let count = numbers.next().unwrap_or(0) as usize;
    numbers.by_ref().take(count).map(|node| node as usize).collect::<Vec<_>>()
});
let targets: Vec<_> = lists.by_ref().take(nodes as usize).collect();
let queries: Vec<_> = lists.take_while(|tokens| !tokens.is_empty()).collect();";

pub fn program(outline: &Outline) -> String {
    let Outline { head, arguments, .. } = outline;
    let (type_name, reading) = match outline.kind {
        Kind::Numbers => ("u64", ""),
        Kind::Heaps => ("&[u64]", READ_HEAPS),
        Kind::Tree => ("&[(usize, usize)]", READ_TREE),
        Kind::Graph => ("&[Vec<usize>]", READ_GRAPH),
    };
    let call = outline.call(if type_name.starts_with('&') { "&" } else { "" });
    let (function, task) = outline.function();
    let print = |text: &str| format!("writeln!(output, \"{{}}\", {text}).unwrap();");
    let (result, stub, printing) = match &outline.winners {
        Some([first, second]) if outline.has_games() => {
            let line = print(&format!("if wins {{ {first} }} else {{ {second} }}"));
            (
                "Vec<bool>",
                outline.all_won("vec![true; queries.len()]", "vec![true]"),
                format!("for wins in {call} {{\n    {line}\n}}"),
            )
        }
        Some([first, second]) => {
            let winner = format!("let winner = if {call} {{ {first} }} else {{ {second} }};");
            ("bool", "true", format!("{winner}\n{}", print("winner")))
        }
        None => ("String", "String::new()", print(&call)),
    };
    let is_counted = outline.framing == Framing::Counted;
    let start = if is_counted {
        format!("for _ in 0..{NEXT}")
    } else {
        format!("while let Some({}) = numbers.next()", head[0])
    };
    let unread = &head[usize::from(!is_counted)..];
    let mut body = unread.iter().map(|name| format!("let {name} = {NEXT};\n")).join("");
    if outline.framing == Framing::UntilZeros {
        body += &format!("if {} == 0 {{\n    break;\n}}\n", head.join(" == 0 && "));
    }
    let body = indented(&body, 2) + &indented(reading, 2) + &indented(&printing, 2);
    let parameters = arguments.iter().map(|name| format!("{name}: {type_name}")).join(", ");
    format!(
        "\
use std::io::{{self, BufRead, BufWriter, Write}};

// {task}
#[allow(unused_variables)]
fn {function}({parameters}) -> {result} {{
    {stub}
}}

fn main() {{
    let (input, mut output) = (io::stdin(), BufWriter::new(io::stdout()));
    let mut numbers = input.lock().lines().flat_map(|line| {{
        let parse = |word: &str| word.parse::<u64>().unwrap();
        line.unwrap().split_whitespace().map(parse).collect::<Vec<_>>()
    }});
    {start} {{
{body}    }}
}}
"
    )
}
