//! `list`: list the problems, in the order to learn them.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("`list` is not built yet")
}
