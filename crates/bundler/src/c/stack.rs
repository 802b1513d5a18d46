//! Wasm's operand stack, kept as C expressions that have not been evaluated yet.
//!
//! An expression goes into a variable only when a statement would otherwise change its value or
//! overtake its effect. While one that calls a function is waiting, no other has any effect.

use super::expression::{Effect, Expression, Type};

/// Keeps lines short, and parentheses shallow for old compilers.
const LONGEST_EXPRESSION: usize = 120;

#[derive(Default)]
pub struct Stack {
    pub values: Vec<Expression>,
    /// The types of the parameters, the locals and then our own variables.
    pub variables: Vec<Type>,
    pub statements: Vec<String>,
}

impl Stack {
    pub fn push(&mut self, value: Expression) {
        if value.effect != Effect::None {
            self.settle(|waiting| {
                waiting.effect != Effect::None && waiting.effect.max(value.effect) == Effect::Writes
            });
        }
        let value = if value.text.len() > LONGEST_EXPRESSION { self.save(value) } else { value };
        self.values.push(value);
    }

    pub fn pop(&mut self) -> Expression {
        self.values.pop().expect("a valid module has its operands")
    }

    pub fn pop_many(&mut self, count: usize) -> Vec<Expression> {
        self.values.split_off(self.values.len() - count)
    }

    pub fn get_local(&mut self, local: u32) {
        let mut value = Expression::atom(name(local as usize), self.variables[local as usize]);
        value.locals.push(local);
        self.push(value);
    }

    pub fn set_local(&mut self, local: u32) {
        let value = self.pop();
        self.settle(|waiting| waiting.locals.contains(&local));
        self.statements.push(format!("{}={};", name(local as usize), value.text));
    }

    /// Adds a statement that may change memory or a global.
    pub fn perform(&mut self, statement: &str) {
        self.settle_effects();
        self.statements.push(format!("{statement};"));
    }

    pub fn settle_effects(&mut self) {
        self.settle(|waiting| waiting.effect != Effect::None);
    }

    /// Leaves nothing that depends on the path taken from here.
    pub fn settle_all(&mut self) {
        self.settle(|waiting| waiting.effect != Effect::None || !waiting.locals.is_empty());
    }

    pub fn new_variable(&mut self, ty: Type) -> Expression {
        self.variables.push(ty);
        Expression::atom(name(self.variables.len() - 1), ty)
    }

    fn settle(&mut self, is_due: impl Fn(&Expression) -> bool) {
        let values = std::mem::take(&mut self.values).into_iter();
        self.values =
            values.map(|value| if is_due(&value) { self.save(value) } else { value }).collect();
    }

    fn save(&mut self, value: Expression) -> Expression {
        let variable = self.new_variable(value.ty);
        self.statements.push(format!("{}={};", variable.text, value.text));
        variable
    }
}

/// `a` to `z`, `a1` to `z1` and so on, for variables and labels. None is a keyword.
pub fn name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 { letter.to_string() } else { format!("{letter}{}", index / 26) }
}
