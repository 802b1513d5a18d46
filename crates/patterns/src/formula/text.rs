//! A formula as it is shown to a person, with a key to its words.

use std::fmt;

use itertools::Itertools;

use super::words::{Operator, SUM};
use super::{Expr, Formula, Lookup};
use crate::{Goal, Inputs};

/// The text of [`functions`](super::functions).
pub const SOURCE_OF_FUNCTIONS: &str = include_str!("functions.rs");

/// No more of a table is shown than this.
const MOST_SHOWN: usize = 50;

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let formulas = self.part.as_deref().into_iter().chain([self]);
        let text = formulas.map(|it| it.wording.clone().unwrap_or_else(|| it.lines())).join("\n");
        write!(f, "{text}{}", key(&text))
    }
}

impl Formula {
    fn lines(&self) -> String {
        let (inputs, mut name) = (&self.inputs, self.goal.name().to_owned());
        if self.goal == Goal::Grundy {
            name += &format!("({})", inputs.numbers.iter().map(|number| &number.name).format(", "));
        }
        let mut cases = Vec::new();
        for (condition, result) in &self.branches {
            let opening = if cases.is_empty() { "if" } else { "else if" };
            cases.push((format!("{opening} {}: ", condition.text(inputs)), result.text(inputs)));
        }
        let opening = if cases.is_empty() { "" } else { "else: " };
        cases.push((opening.to_owned(), self.otherwise.text(inputs)));

        let width = cases.iter().map(|(opening, _)| opening.len()).max().unwrap_or(0);
        let line = |(opening, result)| format!("{opening:width$}{name} = {result}");
        let mut lines = cases.into_iter().map(line).join("\n");
        if !self.exceptions.is_empty() {
            let exceptions = self.exceptions.iter().map(|(case, value)| self.fact(case, *value));
            lines += &format!("\n  except that {}", exceptions.format(", "));
        }
        lines
    }

    fn fact(&self, case: &[u64], value: u64) -> String {
        let numbers = case.iter().join(", ");
        let result = if value == 1 { "loses" } else { "wins" };
        match (&self.goal, case.len()) {
            (Goal::Grundy, _) => format!("grundy({numbers}) = {value}"),
            (Goal::Loses, 1) => format!("{numbers} {result}"),
            (Goal::Loses, _) => format!("({numbers}) {result}"),
            _ => format!("result = {value} for {}", case.iter().format(" ")),
        }
    }
}

/// A new line for each word of a formula's text that does not explain itself.
fn key(text: &str) -> String {
    let (mut lines, ends_a_word) = (String::new(), [' ', '\n', ',', '(', ')']);
    for piece in text.split_inclusive(ends_a_word) {
        let word = piece.trim_end_matches(ends_a_word);
        let key = match word {
            "place" => Some("where the item stands in its list, counting from 1"),
            _ if piece.ends_with('(') => key_to(word).or(key_to(&format!("{word}_of"))),
            _ => None,
        };
        if let Some(key) = key.filter(|key| !lines.contains(key)) {
            lines += &format!("\n  {word}: {key}");
        }
    }
    lines
}

/// What a function does, if its name does not say it all.
pub fn key_to(function: &str) -> Option<&'static str> {
    let (before, _) = SOURCE_OF_FUNCTIONS.split_once(&format!("pub fn {function}("))?;
    before.lines().last()?.strip_prefix("/// ")
}

impl Expr {
    pub(crate) fn text(&self, inputs: &Inputs) -> String {
        let text = |inner: &Self| inner.text(inputs);
        match self {
            Self::Constant(constant) => constant.to_string(),
            Self::Truth(truth) => truth.to_string(),
            Self::Number(index) => inputs.numbers[*index].name.clone(),
            Self::Item => item_name(inputs, 0),
            Self::Beside(list) => item_name(inputs, *list),
            Self::Place => "place".into(),
            Self::Call(function, argument) => format!("{}({})", function.name, text(argument)),
            Self::Grundy(numbers) => format!("grundy({})", numbers.iter().map(text).join(", ")),
            Self::Binary(Operator::Apart, left, right) => {
                let difference = Self::Binary(Operator::Subtract, left.clone(), right.clone());
                format!("abs({})", text(&difference))
            }
            Self::Binary(operator, left, right) => {
                operator.join(operator.sign(), (left, text(left)), (right, text(right)))
            }
            Self::Fold(fold, list, each) => {
                let given = inputs.lists[list.index].name.clone();
                let items =
                    list.views.iter().fold(given, |it, view| format!("{}({it})", view.name));
                let is_count = each.is_condition() && fold.name == SUM.name;
                let name = if is_count { "count" } else { fold.name.trim_end_matches("_of") };
                format!("{name}({})", each.text_for_each(&items, inputs))
            }
            Self::Table(lookup, table, number) => {
                let shown = if table.len() > MOST_SHOWN {
                    let first = table[..MOST_SHOWN / 5].iter().format(", ");
                    format!("[{first}, ... {} numbers in all]", table.len())
                } else {
                    format!("{table:?}")
                };
                match lookup {
                    Lookup::At => format!("{shown}[{}]", text(number)),
                    Lookup::Holds => format!("holds({shown}, {})", text(number)),
                    Lookup::CountBelow => format!("count_below({shown}, {})", text(number)),
                }
            }
        }
    }

    /// `heaps`, `x % 2 for x in heaps`, or `x + y for x, y in zip(left, right)`.
    fn text_for_each(&self, items: &str, inputs: &Inputs) -> String {
        let beside = |part: &Self| if let Self::Beside(list) = part { Some(*list) } else { None };
        let others = self.parts().into_iter().filter_map(beside).sorted().dedup().collect_vec();
        let names = [0].iter().chain(&others).map(|&list| item_name(inputs, list)).join(", ");
        let lists = others.iter().map(|&list| &inputs.lists[list].name).join(", ");
        match self {
            Self::Item => items.to_owned(),
            _ if others.is_empty() => format!("{} for {names} in {items}", self.text(inputs)),
            _ => format!("{} for {names} in zip({items}, {lists})", self.text(inputs)),
        }
    }
}

/// A letter for an item of the list with this index, that is not the name of a number.
fn item_name(inputs: &Inputs, list: usize) -> String {
    let is_free = |name: &&str| inputs.numbers.iter().all(|number| number.name != *name);
    let letter = ["x", "y", "z", "w"].into_iter().filter(is_free).nth(list);
    letter.map_or(format!("item_{}", list + 1), String::from)
}
