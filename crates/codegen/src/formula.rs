//! A formula as functions, and the call of them.

use itertools::Itertools;
use layout::{Columns, Reading};
use patterns::formula::words::{Fold, Operator};
use patterns::formula::{Expr, List, Lookup};
use patterns::{Formula, Goal, Inputs};

use crate::fields::Variable;
use crate::names::literal;
use crate::syntax::*;

/// The tables and the functions of a formula.
pub fn definitions(formula: &Formula, language: Language) -> Vec<String> {
    let (mut tables, mut functions) = (Vec::new(), Vec::new());
    for formula in formula.part.as_deref().into_iter().chain([formula]) {
        let (inputs, tables) = (&formula.inputs, &mut tables);
        let writer = Writer { language, inputs, tables, steps: Vec::new(), folds_around: 0 };
        functions.push(writer.function(formula));
    }
    [tables, functions].concat()
}

/// What the formula is given for each of the columns.
pub fn arguments(columns: &Columns, variables: &[Variable], language: Language) -> String {
    let mut arguments = Vec::new();
    let (numbers, lists): (Vec<_>, _) = variables.iter().partition(|it| it.is_number());
    for (columns, mut left) in [(&columns.numbers, numbers), (&columns.lists, lists)] {
        for column in columns {
            let place = left.iter().position(|variable| variable.part.name == column.field);
            let place = place.expect("a column comes from a field");
            let (name, is_number) = (&left[place].name, left[place].is_number());
            let borrowed = |list: String| language.say(BORROW, &[&list]);
            arguments.push(match column.reading {
                Reading::Whole => name.clone(),
                Reading::Sign if is_number => format!("sign_of({name})"),
                Reading::Size if is_number => format!("size_of({name})"),
                Reading::Sign => borrowed(format!("signs_of({name})")),
                Reading::Size => borrowed(format!("sizes_of({name})")),
                Reading::Letters(all) => borrowed(format!("letters_of({name}, {})", literal(all))),
            });
            // Another field may have the same name.
            if column.reading != Reading::Sign {
                left.remove(place);
            }
        }
    }
    arguments.join(", ")
}

struct Writer<'a> {
    language: Language,
    inputs: &'a Inputs,
    tables: &'a mut Vec<String>,
    /// The statements that must come before the expressions that were written.
    steps: Vec<String>,
    folds_around: usize,
}

impl Writer<'_> {
    fn function(mut self, formula: &Formula) -> String {
        let (language, mut lines) = (self.language, Vec::new());
        let exceptions = formula.exceptions.iter();
        let exceptions = exceptions.map(|(case, value)| (is(case), formula.goal.constant(*value)));
        for (condition, result) in exceptions.chain(formula.branches.iter().cloned()) {
            lines.push(language.say(RETURN_IF, &[&self.write(&condition), &self.write(&result)]));
        }
        lines.push(language.say(GIVE, &[&self.write(&formula.otherwise)]));

        let numbers = self.inputs.numbers.iter().map(|it| language.parameter(&it.name, NUMBER, 0));
        let lists = self.inputs.lists.iter().map(|it| language.parameter(&it.name, NUMBER, 1));
        let parameters = numbers.chain(lists).join(", ");
        let result = language.say(if formula.goal == Goal::Loses { BOOL } else { NUMBER }, &[]);
        let body = [self.steps, lines].concat().join("\n");
        language.say(FUNCTION, &[formula.goal.name(), &parameters, &result, &body])
    }

    fn write(&mut self, expr: &Expr) -> String {
        let language = self.language;
        match expr {
            Expr::Constant(constant) => language.constant(*constant),
            Expr::Truth(truth) => language.say(if *truth { TRUE } else { FALSE }, &[]),
            Expr::Number(index) => self.inputs.numbers[*index].name.clone(),
            Expr::Item => "item".into(),
            Expr::Place => "place".into(),
            Expr::Beside(index) => format!("{}[i]", self.inputs.lists[*index].name),
            Expr::Call(function, number) => format!("{}({})", function.name, self.write(number)),
            Expr::Grundy(numbers) => {
                format!("grundy({})", numbers.iter().map(|number| self.write(number)).join(", "))
            }
            Expr::Binary(operator, left, right) => {
                let sign = match operator {
                    Operator::Divide => DIVIDE,
                    Operator::And => AND,
                    Operator::Or => OR,
                    _ => [operator.sign(); 3],
                };
                let sign = language.say(sign, &[]);
                operator.join(&sign, (left, self.write(left)), (right, self.write(right)))
            }
            Expr::Fold(fold, list, each) => self.fold(fold, list, each),
            Expr::Table(lookup, table, number) => {
                let (number, name) = (self.write(number), self.table(table));
                match lookup {
                    Lookup::At => language.say(AT, &[&name, &number, &bracketed(&number)]),
                    Lookup::Holds => format!("holds({name}, {number})"),
                    Lookup::CountBelow => format!("count_below({name}, {number})"),
                }
            }
        }
    }

    fn fold(&mut self, fold: &Fold, list: &List, each: &Expr) -> String {
        let language = self.language;
        let mut items = self.inputs.lists[list.index].name.clone();
        for view in &list.views {
            items = language.say(BORROW, &[&format!("{}({items})", view.name)]);
        }
        if !matches!(each, Expr::Item) {
            self.folds_around += 1;
            let mut value = self.write(each);
            self.folds_around -= 1;
            if each.is_condition() {
                value = language.say(BOOL_AS_NUMBER, &[&value]);
            }
            let has_place = each.parts().iter().any(|part| matches!(part, Expr::Place));
            let place = if has_place { language.say(DEFINE_PLACE, &[]) } else { String::new() };
            let name = self.step(DEFINE_MAPPED, &[items.trim_start_matches('&'), &place, &value]);
            items = language.say(BORROW, &[&name]);
        }
        let folded = format!("{}({items})", fold.name);
        if self.folds_around == 0 {
            return folded;
        }
        // Worked out for each item, it would take time in the square of the list's length.
        self.step(DEFINE, &[&language.say(NUMBER, &[]), &folded])
    }

    /// Has a new name defined beforehand, and gives it.
    fn step(&mut self, definition: Phrase, fillings: &[&str]) -> String {
        let name = format!("step_{}", self.steps.len() + 1);
        self.steps.push(self.language.say(definition, &[&[name.as_str()], fillings].concat()));
        name
    }

    fn table(&mut self, table: &[u64]) -> String {
        let (language, name) = (self.language, format!("TABLE_{}", self.tables.len() + 1));
        let line = |numbers: &[u64]| numbers.iter().map(|&it| language.constant(it)).join(", ");
        let lines = table.chunks(10).map(|numbers| line(numbers) + ",").join("\n");
        self.tables.push(language.say(DEFINE_TABLE, &[&name, &lines, &table.len().to_string()]));
        name
    }
}

/// The condition that a case has just these numbers.
fn is(case: &[u64]) -> Expr {
    let test = |(index, &number): (usize, &u64)| Expr::Number(index).with(Operator::Equal, number);
    let tests = case.iter().enumerate().map(test);
    tests.reduce(|all, test| all.with(Operator::And, test)).expect("a case has a number")
}
