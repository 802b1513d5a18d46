//! Hand-written and random wasm must do in C what it does in wasmi. No wasm target is needed.

mod control;
mod instructions;
mod random;

/// The steps from wasm to C, which the library keeps private.
#[path = "../../../src/c"]
#[allow(dead_code, reason = "the other steps use the rest")]
mod c {
    pub mod expression;
    pub mod function;
    pub mod instruction;
    pub mod module;
    pub mod program;
    pub mod stack;
    pub mod text;
}

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::Command;

use itertools::{Itertools, iproduct};
use wasmi::{Engine, Instance, Store};

use c::module::Module;
use c::program::program;

/// Between them: both languages, both pointer sizes, the optimiser and the sanitizer.
const COMPILERS: [&str; 2] = [
    "gcc -std=gnu89 -Werror=declaration-after-statement -fsanitize=undefined -fno-sanitize-recover",
    "g++ -std=gnu++98 -O1 -fstrict-aliasing -m32",
];

/// Checks function bodies on every pair of `operands`. Each body takes them as `$a` and `$b`, has
/// their low halves in `$x` and `$y`, and gives an `i64`. `fields` are added to the module.
fn agree(fields: &str, bodies: &[String], operands: &[i64]) {
    let wasm = wat::parse_str(module_text(fields, bodies)).unwrap();
    let calls = iproduct!(0..bodies.len() as u32, operands, operands);
    let calls = calls.map(|(body, &a, &b)| (body, a, b)).collect_vec();

    let engine = Engine::default();
    let mut store = Store::new(&engine, ());
    let instance = Instance::new(&mut store, &wasmi::Module::new(&engine, &wasm).unwrap(), &[]);
    let entry = instance.unwrap().get_typed_func::<(u32, i64, i64), i64>(&store, "entry").unwrap();
    let results =
        calls.iter().map(|&call| entry.call(&mut store, call).map_or("trap".into(), halves));
    let expected = results.collect_vec();

    let c = program(&Module::decode(&wasm).unwrap(), 0).unwrap();
    let input =
        calls.iter().map(|&(body, a, b)| format!("{body} {} {}", halves(a), halves(b))).join("\n");
    for compiler in COMPILERS {
        let Some(output) = run(compiler, &c, &input) else { continue };
        for ((&(body, a, b), expected), actual) in
            calls.iter().zip(&expected).zip_eq(output.lines())
        {
            assert_eq!(
                actual, expected,
                "{compiler}, $a = {a}, $b = {b}: {}",
                bodies[body as usize]
            );
        }
    }
}

fn halves(value: i64) -> String {
    format!("{:08x} {:08x}", (value >> 32) as u32, value as u32)
}

fn module_text(fields: &str, bodies: &[String]) -> String {
    let functions = bodies.iter().enumerate().map(|(index, body)| {
        format!(
            "(func $f{index} (type $body) (param $a i64) (param $b i64) (result i64)
               (local $x i32) (local $y i32)
               (local.set $x (i32.wrap_i64 (local.get $a)))
               (local.set $y (i32.wrap_i64 (local.get $b)))
               {body})"
        )
    });
    format!(
        r#"(module
             (type $body (func (param i64 i64) (result i64)))
             (memory 1)
             (table 2000 funcref)
             (elem (i32.const 10) {})
             (func (export "entry") (param i32 i64 i64) (result i64)
               (call_indirect (type $body)
                 (local.get 1) (local.get 2) (i32.add (local.get 0) (i32.const 10))))
             (func (export "solution") (result i32) (i32.const 0))
             {fields} {})"#,
        (0..bodies.len()).map(|index| format!("$f{index}")).join(" "),
        functions.format("\n"),
    )
}

/// What the harness prints, or nothing if this machine's `compiler` cannot build any program.
fn run(compiler: &str, c: &str, input: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let build = |source: &str| {
        fs::write(path("main.c"), source).unwrap();
        let words = compiler.split(' ').collect_vec();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).args(["main.c", "-o", "main.exe"]).current_dir(&folder).output()
    };
    if !build("int main(void) { return 0; }").is_ok_and(|built| built.status.success()) {
        assert!(std::env::var_os("NO_SKIP").is_none(), "`{compiler}` fails, and NO_SKIP is set");
        // The harness hides what `eprintln!` writes in a test that passes.
        let _ = writeln!(io::stderr(), "SKIPPED in part: `{compiler}` does not work here");
        return None;
    }
    fs::write(path("module.c"), c).unwrap();
    fs::write(path("input"), input).unwrap();
    let built = build(include_str!("harness.c")).unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));

    let ran =
        Command::new(path("main.exe")).stdin(File::open(path("input")).unwrap()).output().unwrap();
    let errors = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success(), "{compiler}: {}, {:?}", ran.status, errors.lines().last());
    Some(String::from_utf8(ran.stdout).unwrap())
}

#[test]
fn data_reaches_memory_unchanged() {
    let every_byte_before_a_digit = (0..=255).flat_map(|byte| [byte, b'7']);
    let mut bytes = every_byte_before_a_digit.chain(*b"??/ ??= \"\\").collect_vec();
    for run in [&[0][..], &[255], &[1, 0, 0, 0], b"a long pattern, again and ", &[0, 0, 9]] {
        bytes.extend(run.iter().cycle().take(150));
    }
    let escaped = bytes.iter().map(|byte| format!("\\{byte:02x}")).join("");
    let words = (0..bytes.len() + 16).step_by(8).map(|at| format!("(i64.load (i32.const {at}))"));
    agree(&format!(r#"(data (i32.const 3) "{escaped}")"#), &words.collect_vec(), &[0]);
}
