//! Writes the generated files of `testcases/` again, and touches no others.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let testcases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testcases");
    for problem in referee::PROBLEMS {
        let folder = testcases.join(problem.name);
        fs::create_dir_all(&folder)?;
        for (name, text) in problem.generated_files() {
            fs::write(folder.join(name), text)?;
        }
    }
    Ok(())
}
