//! Python 3.

use std::path::{self, Path};
use std::process::Command;

use anyhow::Result;

use super::compiler::{NotInstalled, Tool, run_compiler};
use super::{Entry, Source, start_up_ms};
use crate::program::Program;

const PYTHON: Tool = Tool {
    kind: "Python 3",
    names: &["python3", "python", "py"],
    to_get_it: "install it from https://www.python.org/downloads",
};
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const PRINT_OWN_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
const IS_PYTHON_2: &str = "This looks like Python 2, and it was run as Python 3. To use Python 2, end with `-- python2 FILE`.";

pub(super) fn compile(source: &Source) -> Result<Entry> {
    let python = python()?;
    run_compiler(Command::new(&python).args(["-c", CHECK_SYNTAX]).arg(&source.path))?;
    let start_up_ms = start_up_ms(&Program::new(&python).args(["-c", ""]))?;
    // `-B` leaves no `__pycache__` beside the file.
    let program = Program::new(python).args(["-B"]).args([path::absolute(&source.path)?]);
    // Python itself explains a `print` without brackets, but not these.
    let calls = |name| {
        source.text.contains(&format!("{name}(")) && !source.text.contains(&format!("{name} ="))
    };
    let is_old = calls("raw_input") || calls("xrange");
    let suspicions = Vec::from_iter(is_old.then_some(IS_PYTHON_2));
    Ok(Entry { suspicions, ..Entry::with_room_to_start(program, source.limits, start_up_ms) })
}

/// Python 3 itself. What is on the `PATH` may be a slow launcher, Python 2, or Windows' stub.
fn python() -> Result<String, NotInstalled> {
    let ask = |name| {
        let output = Command::new(name).args(["-c", PRINT_OWN_PATH]).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|path| Path::new(path).is_file())
    };
    PYTHON.names.iter().find_map(ask).ok_or(NotInstalled(PYTHON))
}
