//! The `coach` command.

fn main() -> std::process::ExitCode {
    coach::main()
}
