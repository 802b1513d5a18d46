//! The program in C++, for old compilers too.

use itertools::Itertools;
use referee::Framing;
use referee::shapes::Kind;

use super::{Outline, indented};

const READ_HEAPS: &str = "\
vector<Number> heaps(count);
for (int i = 0; i < count; i++) cin >> heaps[i];";

const READ_TREE: &str = "\
vector<pair<int, int> > edges(nodes - 1);
for (int i = 0; i + 1 < nodes; i++) cin >> edges[i].first >> edges[i].second;";

const READ_GRAPH: &str = "\
vector<vector<int> > targets, queries;
int count;
while (cin >> count && (count > 0 || Number(targets.size()) < nodes)) {
    vector<int> list(count);
    for (int i = 0; i < count; i++) cin >> list[i];
    (Number(targets.size()) < nodes ? targets : queries).push_back(list);
}";

pub fn program(outline: &Outline) -> String {
    let Outline { head, arguments, .. } = outline;
    let (type_name, reading) = match outline.kind {
        Kind::Numbers => ("Number ", ""),
        Kind::Heaps => ("const vector<Number> &", READ_HEAPS),
        Kind::Tree => ("const vector<pair<int, int> > &", READ_TREE),
        Kind::Graph => ("const vector<vector<int> > &", READ_GRAPH),
    };
    let (call, (function, task)) = (outline.call(""), outline.function());
    let (result, stub, printing) = match &outline.winners {
        Some([first, second]) if outline.has_games() => (
            "vector<bool>",
            outline.all_won("vector<bool>(queries.size(), true)", "vector<bool>(1, true)"),
            format!(
                "vector<bool> wins = {call};\nfor (size_t i = 0; i < wins.size(); i++) \
                 cout << (wins[i] ? {first} : {second}) << '\\n';"
            ),
        ),
        Some([first, second]) => {
            ("bool", "true", format!("cout << ({call} ? {first} : {second}) << '\\n';"))
        }
        None => ("string", "\"\"", format!("cout << {call} << '\\n';")),
    };
    let read = format!("cin >> {}", head.join(" >> "));
    let start = match outline.framing {
        Framing::Counted => format!("int cases;\ncin >> cases;\nwhile (cases-- > 0 && {read})"),
        Framing::UntilZeros => format!("while ({read} && ({}))", head.join(" || ")),
        _ => format!("while ({read})"),
    };
    let sign = if outline.is_wide { "unsigned " } else { "" };
    let parameters = arguments.iter().map(|name| format!("{type_name}{name}")).join(", ");
    let (start, body) = (indented(&start, 1), indented(reading, 2) + &indented(&printing, 2));
    format!(
        "\
#include <iostream>
#include <string>
#include <vector>
using namespace std;

typedef {sign}long long Number;

// {task}
{result} {function}({parameters}) {{
    return {stub};
}}

int main() {{
    ios::sync_with_stdio(false);
    cin.tie(0);
    Number {};
{} {{
{body}    }}
    return 0;
}}
",
        head.join(", "),
        start.trim_end()
    )
}
