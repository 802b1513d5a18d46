//! Seeded random functions. They nest operators, and change what a waiting operand has read, to
//! test parentheses, casts and the order of evaluation.

use fastrand::Rng;

use super::agree;
use super::instructions::{ARITHMETIC, COMPARISONS, UNARY, edges};

/// `$next` gives another value each time, and changes both the global and memory.
const FIELDS: &str = "
    (global $state (mut i32) (i32.const 1))
    (func $next (param i32) (result i32)
      (global.set $state (i32.add (i32.mul (global.get $state) (i32.const 69069)) (local.get 0)))
      (i32.store (i32.and (local.get 0) (i32.const 7)) (global.get $state))
      (global.get $state))";

#[test]
fn random_functions_match_wasmi() {
    let mut rng = Rng::with_seed(1846);
    let bodies: Vec<_> = (0..400).map(|_| expression(&mut rng, "i64", 5)).collect();
    agree(FIELDS, &bodies, &[0, 3, -1, -0x1234_5678_0abc_de70]);
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn expression(rng: &mut Rng, ty: &str, depth: u32) -> String {
    let narrow = ty == "i32";
    let local = pick(rng, if narrow { &["$x", "$y"] } else { &["$a", "$b"] });
    if depth == 0 || rng.u32(..8) == 0 {
        let value = pick(rng, &edges());
        return match rng.u32(..4) {
            0 if narrow => "(global.get $state)".into(),
            1 => format!("({ty}.const {})", if narrow { (value as i32).into() } else { value }),
            _ => format!("(local.get {local})"),
        };
    }
    let (kind, any, sign) = (rng.u32(..18), pick(rng, &["i32", "i64"]), pick(rng, &["s", "u"]));
    let (unary, binary) = (pick(rng, &UNARY), pick(rng, &ARITHMETIC));
    let comparison = pick(rng, &COMPARISONS);
    let mut part = |ty| expression(rng, ty, depth - 1);
    let address = |any: String| format!("(i32.and {any} (i32.const 7))");
    match kind {
        0 => format!("({ty}.{unary} {})", part(ty)),
        1 => format!("(local.tee {local} {})", part(ty)),
        2 => format!("(select {} {} {})", part(ty), part(ty), part("i32")),
        3 => format!("({ty}.load16_{sign} {})", address(part("i32"))),
        4 => format!("({any}.store {} {}) {}", address(part("i32")), part(any), part(ty)),
        5 => format!("(global.set $state {}) (drop {}) {}", part("i32"), part(any), part(ty)),
        6 => format!("(if (result {ty}) {} (then {}) (else {}))", part("i32"), part(ty), part(ty)),
        7 => format!(
            "(block (result {ty}) (br_if 0 {} {}) {} {ty}.sub)",
            part(ty),
            part("i32"),
            part(ty)
        ),
        8 | 9 if narrow => format!("({any}.{comparison} {} {})", part(any), part(any)),
        10 if narrow => format!("({any}.eqz {})", part(any)),
        11 if narrow => format!("(i32.wrap_i64 {})", part("i64")),
        12 | 13 if narrow => format!("(call $next {})", part("i32")),
        8..=13 => format!("(i64.extend_i32_{sign} {})", part("i32")),
        _ => format!("({ty}.{binary} {} {})", part(ty), part(ty)),
    }
}
