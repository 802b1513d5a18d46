//! C expressions, and the wasm instructions that only compute one from others.

use std::fmt;

use anyhow::{Result, bail};
use itertools::Itertools;
use wasmparser::Operator::{self, *};
use wasmparser::ValType;

/// The unsigned types of `support.c`, in which no operation overflows.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Type {
    U,
    W,
}

impl Type {
    pub fn of(ty: ValType) -> Result<Self> {
        match ty {
            ValType::I32 => Ok(Self::U),
            ValType::I64 => Ok(Self::W),
            ValType::F32 | ValType::F64 => bail!(FloatingPoint),
            _ => bail!("the type {ty} is not supported"),
        }
    }

    fn bits(self) -> i32 {
        if self == Self::U { 32 } else { 64 }
    }
}

#[derive(Debug)]
pub struct FloatingPoint;

impl fmt::Display for FloatingPoint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("floating point is not supported in C; `isqrt` and `ilog2` often do the job")
    }
}

/// What keeps an expression from being evaluated later than wasm would.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    /// It reads memory or a global, or may trap.
    Reads,
    /// It calls a function, which may do anything.
    Writes,
}

/// C's operators, from those that bind most tightly. Casts come before them all, at 0.
const PRECEDENCE: [&[&str]; 9] = [
    &[],
    &["*"],
    &["+", "-"],
    &["<<", ">>"],
    &["<", ">", "<=", ">="],
    &["==", "!="],
    &["&"],
    &["^"],
    &["|"],
];

#[derive(Clone)]
pub struct Expression {
    pub text: String,
    pub ty: Type,
    pub effect: Effect,
    /// The locals that it reads.
    pub locals: Vec<u32>,
    /// Its C type is not `ty`, but converting it to `ty` gives the value. This saves most casts.
    loose: bool,
    precedence: usize,
}

impl Expression {
    pub fn atom(text: String, ty: Type) -> Self {
        Self { text, ty, effect: Effect::None, locals: Vec::new(), loose: false, precedence: 0 }
    }

    pub fn constant(value: i64, ty: Type) -> Self {
        if value.unsigned_abs() < 1 << 31 {
            return Self::atom(value.to_string(), ty).loosely(ty);
        }
        // Compilers disagree about the suffix of a 64-bit literal.
        let (high, low) = ((value >> 32) as u32, value as u32);
        Self::atom(if ty == Type::U { format!("{low}u") } else { format!("K({high},{low})") }, ty)
    }

    pub fn call(name: &str, arguments: &[Self], ty: Type, effect: Effect) -> Self {
        let text = format!("{name}({})", arguments.iter().map(|argument| &argument.text).join(","));
        let call = Self::made_of(arguments, text, ty, 0);
        Self { effect: call.effect.max(effect), ..call }
    }

    pub fn select(condition: Self, first: Self, second: Self) -> Self {
        let (ty, last) = (first.ty, PRECEDENCE.len());
        let parts = [condition.within(last - 1), first.exact(), second];
        let text = format!("{}?{}:{}", parts[0].text, parts[1].text, parts[2].text);
        Self::made_of(&parts, text, ty, last)
    }

    /// The address that is `offset` further on.
    pub fn plus(self, offset: u64) -> Self {
        let offset = offset as i32;
        match self.literal() {
            Some(base) => Self::constant(base.wrapping_add(offset).into(), Type::U),
            None if offset == 0 => self,
            None => self.exact().infix("+", Self::constant(offset.into(), Type::U)),
        }
    }

    /// Its lowest `bytes`, sign-extended to `ty`.
    pub fn extended(self, bytes: u8, ty: Type) -> Self {
        let cast = match bytes {
            1 => "(signed char)",
            2 => "(short)",
            _ => "(I)",
        };
        self.prefix(cast).loosely(ty)
    }

    pub fn loosely(self, ty: Type) -> Self {
        Self { ty, loose: true, ..self }
    }

    pub fn exact(self) -> Self {
        let cast = format!("({:?})", self.ty);
        if self.loose { self.prefix(&cast) } else { self }
    }

    pub fn negated(self) -> Self {
        self.prefix("!").loosely(Type::U)
    }

    fn made_of(parts: &[Self], text: String, ty: Type, precedence: usize) -> Self {
        let effect = parts.iter().map(|part| part.effect).max().unwrap_or(Effect::None);
        let locals = parts.iter().flat_map(|part| part.locals.clone()).collect();
        Self { text, ty, effect, locals, loose: false, precedence }
    }

    fn literal(&self) -> Option<i32> {
        self.text.parse().ok()
    }

    fn within(self, precedence: usize) -> Self {
        if self.precedence <= precedence {
            return self;
        }
        Self { text: format!("({})", self.text), precedence: 0, ..self }
    }

    fn prefix(self, operator: &str) -> Self {
        let operand = self.within(0);
        Self { text: format!("{operator}{}", operand.text), loose: false, ..operand }
    }

    fn signed(self) -> Self {
        let cast = if self.ty == Type::U { "(I)" } else { "(J)" };
        self.prefix(cast)
    }

    fn infix(self, operator: &str, right: Self) -> Self {
        let precedence = PRECEDENCE.iter().position(|level| level.contains(&operator));
        let precedence = precedence.expect("every operator in use has a precedence");
        let parts = [self.within(precedence), right.within(precedence - 1)];
        let text = format!("{}{operator}{}", parts[0].text, parts[1].text);
        Self::made_of(&parts, text.replace("--", "+").replace("+-", "-"), parts[0].ty, precedence)
    }
}

/// The result of `operator` if it has one operand and only computes.
pub fn unary(operator: &Operator, a: Expression) -> Option<Expression> {
    Some(match operator {
        I32Eqz | I64Eqz => a.negated(),
        I32Clz | I64Clz => helper("Clz", &[a], Effect::None),
        I32Ctz | I64Ctz => helper("Ctz", &[a], Effect::None),
        I32Popcnt | I64Popcnt => helper("Ones", &[a], Effect::None),
        I32WrapI64 => a.loosely(Type::U).exact(),
        I64ExtendI32U => a.exact().loosely(Type::W),
        I64ExtendI32S | I64Extend32S => a.extended(4, Type::W),
        I64Extend16S => a.extended(2, Type::W),
        I64Extend8S => a.extended(1, Type::W),
        I32Extend16S => a.extended(2, Type::U),
        I32Extend8S => a.extended(1, Type::U),
        _ => return None,
    })
}

/// The result of `operator` if it has two operands and only computes.
pub fn binary(operator: &Operator, a: Expression, b: Expression) -> Option<Expression> {
    let ty = a.ty;
    let compare = |a: Expression, operator, b| a.infix(operator, b).loosely(Type::U);
    let signed = |b: Expression| if b.literal().is_some() { b } else { b.signed() };
    let count = |b: Expression| match b.literal() {
        Some(count) => Expression::constant((count & (ty.bits() - 1)).into(), ty),
        None => b.exact().infix("&", Expression::constant((ty.bits() - 1).into(), ty)),
    };
    Some(match operator {
        I32Add | I64Add => a.exact().infix("+", b),
        I32Sub | I64Sub => a.exact().infix("-", b),
        I32Mul | I64Mul => a.exact().infix("*", b),
        I32And | I64And => a.exact().infix("&", b),
        I32Or | I64Or => a.exact().infix("|", b),
        I32Xor | I64Xor => a.exact().infix("^", b),
        I32Shl | I64Shl => a.exact().infix("<<", count(b)),
        I32ShrU | I64ShrU => a.exact().infix(">>", count(b)),
        I32ShrS | I64ShrS => a.signed().infix(">>", count(b)).loosely(ty),
        I32Eq | I64Eq => compare(a.exact(), "==", b),
        I32Ne | I64Ne => compare(a.exact(), "!=", b),
        I32LtU | I64LtU => compare(a.exact(), "<", b),
        I32GtU | I64GtU => compare(a.exact(), ">", b),
        I32LeU | I64LeU => compare(a.exact(), "<=", b),
        I32GeU | I64GeU => compare(a.exact(), ">=", b),
        I32LtS | I64LtS => compare(a.signed(), "<", signed(b)),
        I32GtS | I64GtS => compare(a.signed(), ">", signed(b)),
        I32LeS | I64LeS => compare(a.signed(), "<=", signed(b)),
        I32GeS | I64GeS => compare(a.signed(), ">=", signed(b)),
        I32DivU | I64DivU => helper("Div", &[a, b], Effect::Reads),
        I32RemU | I64RemU => helper("Rem", &[a, b], Effect::Reads),
        I32DivS | I64DivS => helper("DivS", &[a, b], Effect::Reads),
        I32RemS | I64RemS => helper("RemS", &[a, b], Effect::Reads),
        I32Rotl | I64Rotl => helper("Rol", &[a, b], Effect::None),
        I32Rotr | I64Rotr => helper("Ror", &[a, b], Effect::None),
        _ => return None,
    })
}

/// Calls the function that `support.c` defines for each width.
fn helper(name: &str, operands: &[Expression], effect: Effect) -> Expression {
    let ty = operands[0].ty;
    Expression::call(&format!("{name}{}", ty.bits()), operands, ty, effect)
}
