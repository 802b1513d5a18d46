//! The forms of control flow, and what pruning may drop from them.

use super::agree;

const FIELDS: &str = "
    (global $total (mut i32) (i32.const -5))
    (type $action (func (param i32)))
    (elem (i32.const 1) $add $factorial)
    (func $add (type $action) (global.set $total (i32.add (global.get $total) (local.get 0))))
    (func $factorial (param i64) (result i64)
      (if (i64.eqz (local.get 0)) (then (return (i64.const 1))))
      (i64.mul (local.get 0) (call $factorial (i64.sub (local.get 0) (i64.const 1)))))";

#[test]
fn control_flow_matches_wasmi() {
    let bodies = [
        // Branches out of one block, of two, and of the function.
        "(block (br_if 0 (local.get $x)) (local.set $a (i64.const 7))) (local.get $a)",
        "(block (block (br_if 1 (local.get $x)) (br 0)) (return (local.get $b))) (local.get $a)",
        "(br_if 0 (local.get $a) (local.get $y)) drop (i64.const 7)",
        "(block (result i64) (i64.const 1) (br 0 (local.get $a)))",
        // Both halves of `if`, with and without values, and halves that never end.
        "(if (local.get $x) (then (local.set $a (local.get $b)))) (local.get $a)",
        "(if (result i64) (local.get $x) (then (local.get $a)) (else (local.get $b)))",
        "(if (result i64) (local.get $x) (then unreachable) (else (local.get $b)))",
        "(if (result i64) (local.get $x) (then (local.get $b)) (else (return (i64.const 7))))",
        "(if (local.get $x) (then (return (i64.const 1))) (else unreachable)) (i64.const 2)",
        // A loop with a value, under one that was read before the loop changed it.
        "(local.get $a)
         (loop (result i64)
           (local.set $a (i64.mul (local.get $a) (i64.const 3)))
           (local.get $a)
           (br_if 0 (local.tee $y (i32.shr_u (local.get $y) (i32.const 1)))))
         i64.sub",
        // Tables: repeated targets, values, a loop as target, and no case but the default.
        "(block (block (block (br_table 0 2 1 0 2 (local.get $x))) (return (i64.const 10)))
           (return (i64.const 11))) (i64.const 12)",
        "(block (result i64)
           (i64.add (block (result i64) (br_table 1 0 1 (local.get $b) (local.get $x))) (i64.const 9)))",
        "(block (loop (local.set $a (i64.add (local.get $a) (i64.const 5)))
           (br_table 1 0 0 1 (local.tee $y (i32.sub (local.get $y) (i32.const 1)))))) (local.get $a)",
        "(block (br_table 0 (local.get $x))) (local.get $a)",
        // Code that cannot be reached, with blocks of its own and operands that it does not have.
        "(return (local.get $a)) (block (if (i32.const 1) (then (br 1)) (else (loop)))) i64.add",
        "(block (result i64) (block (br 1 (local.get $b))) (i64.const 1))",
        // Calls: recursive, and through slots that are right, empty, of another type or absent.
        "(call $factorial (i64.and (local.get $a) (i64.const 31)))",
        "(call_indirect (type $action) (local.get $y) (local.get $x))
         (i64.extend_i32_s (global.get $total))",
    ];
    agree(FIELDS, &bodies.map(String::from), &[0, 1, 2, 3, 4, 5, -1, 1 << 32]);
}
