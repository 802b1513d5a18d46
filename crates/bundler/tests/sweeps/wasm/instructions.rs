//! Each instruction that neither branches nor calls, on the operands where C and wasm differ.

use itertools::{Itertools, iproduct};

use super::agree;

pub const ARITHMETIC: [&str; 15] = [
    "add", "sub", "mul", "div_s", "div_u", "rem_s", "rem_u", "and", "or", "xor", "shl", "shr_s",
    "shr_u", "rotl", "rotr",
];
pub const COMPARISONS: [&str; 10] =
    ["eq", "ne", "lt_s", "lt_u", "gt_s", "gt_u", "le_s", "le_u", "ge_s", "ge_u"];
pub const UNARY: [&str; 5] = ["clz", "ctz", "popcnt", "extend8_s", "extend16_s"];

/// Zero, each power of two at which a width or a sign changes, its neighbours and their negatives.
pub fn edges() -> Vec<i64> {
    let powers = [0, 5, 6, 7, 15, 31, 32, 63].map(|exponent| 1_i64 << exponent);
    let near = iproduct!(powers, -1..=1).map(|(power, step)| power.wrapping_add(step));
    near.flat_map(|value| [value, value.wrapping_neg()])
        .chain([0x1234_5678_9abc_def0])
        .unique()
        .collect()
}

/// A body that gives `expression`, which has type `ty`.
fn widened(ty: &str, expression: String) -> String {
    if ty == "i32" { format!("(i64.extend_i32_u {expression})") } else { expression }
}

fn operations(ty: &str, a: &str, b: &str) -> Vec<String> {
    let arithmetic = ARITHMETIC.map(|name| widened(ty, format!("({ty}.{name} {a} {b})")));
    let comparisons = COMPARISONS.map(|name| widened("i32", format!("({ty}.{name} {a} {b})")));
    arithmetic.into_iter().chain(comparisons).collect()
}

const OPERANDS: [(&str, &str, &str); 2] =
    [("i32", "(local.get $x)", "(local.get $y)"), ("i64", "(local.get $a)", "(local.get $b)")];

#[test]
fn binary_instructions_match_wasmi() {
    agree("", &OPERANDS.map(|(ty, a, b)| operations(ty, a, b)).concat(), &edges());
}

#[test]
fn constant_operands_match_wasmi_on_either_side() {
    let mut bodies = Vec::new();
    for ((ty, a, _), least) in OPERANDS.into_iter().zip([i32::MIN.into(), i64::MIN]) {
        for constant in [-1, 33, least].map(|value| format!("({ty}.const {value})")) {
            bodies.extend(operations(ty, a, &constant));
            bodies.extend(operations(ty, &constant, a));
        }
    }
    agree("", &bodies, &[0, 1, -1, 31, 64, i32::MIN.into(), i32::MAX.into(), i64::MIN, i64::MAX]);
}

#[test]
fn unary_instructions_and_constants_match_wasmi() {
    let mut bodies = vec![
        "(i64.extend32_s (local.get $a))".to_owned(),
        "(i64.extend_i32_s (local.get $x))".to_owned(),
        "nop (local.get $a) (local.get $b) drop".to_owned(),
        "(select (local.get $a) (local.get $b) (local.get $x))".to_owned(),
    ];
    for (ty, a, _) in OPERANDS {
        bodies.extend(UNARY.map(|name| widened(ty, format!("({ty}.{name} {a})"))));
        bodies.push(widened("i32", format!("({ty}.eqz {a})")));
    }
    agree("", &bodies, &edges());

    let constants = edges().into_iter().flat_map(|value| {
        [format!("(i64.const {value})"), widened("i32", format!("(i32.const {})", value as i32))]
    });
    agree("", &constants.collect_vec(), &[0]);
}

#[test]
fn loads_and_stores_match_wasmi_when_unaligned_and_at_the_end_of_memory() {
    let mut bodies = Vec::new();
    for (ty, _, value) in OPERANDS {
        let widths = if ty == "i32" { &["8", "16"][..] } else { &["8", "16", "32"] };
        for width in widths.iter().chain(&[""]) {
            bodies.push(format!(
                "({ty}.store{width} offset=1 (local.get $x) {value}) (i64.load (i32.const 0))"
            ));
            for sign in if width.is_empty() { &[""][..] } else { &["_s", "_u"] } {
                let load = widened(ty, format!("({ty}.load{width}{sign} offset=1 (local.get $x))"));
                bodies.push(format!("(i64.store offset=2 (i32.const 1) (local.get $b)) {load}"));
            }
        }
    }
    let operands =
        [0, 1, 2, 65527, 65528, 65531, 65532, 65533, 65534, 65535, -2, -0x1234_5678_0abc_de70];
    agree("", &bodies, &operands);
}

#[test]
fn copying_and_filling_match_wasmi_when_they_overlap_or_overrun() {
    let data = r#"(data (i32.const 0) "abcdefghijkl")"#;
    let bodies = iproduct!(["copy", "fill"], [0, 5]).map(|(name, length)| {
        let operands = format!("(local.get $x) (local.get $y) (i32.const {length})");
        format!("(memory.{name} {operands}) (i64.load (i32.const 0))")
    });
    agree(data, &bodies.collect_vec(), &[0, 2, 3, 0x1ff, 65531, 65532, 65536, 65537, -1]);
}

#[test]
fn memory_is_one_piece_though_its_pages_come_and_go() {
    let (to, from) = ("(local.get $x)", "(local.get $y)");
    let changes = [
        format!("(memory.copy {to} {from} (i32.const 9000))"),
        format!("(i64.store {to} (i64.mul (local.get $b) (i64.const 0x0102030405060709)))"),
        format!("(memory.fill {to} {from} (i32.const 9000))"),
        format!("(i32.store16 {to} (i32.load16_u {from}))"),
    ];
    // Every word, at an odd address, so that some lie across two pages.
    let checksum = "(local.set $x (i32.const 3))
        (loop (local.set $a (i64.add (i64.mul (local.get $a) (i64.const 31)) (i64.load (local.get $x))))
          (br_if 0 (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 8))) (i32.const 65500))))
        (local.get $a)";
    let changes = changes.iter().cycle().skip(1).take(8);
    let bodies = changes.map(|change| format!("{change} {checksum}")).collect_vec();
    agree("", &bodies, &[1, 4089, 4095, 4096, 8190, 20_481, 40_960, 56_536, 56_537]);
}
