//! `explain`: say who wins one case, why, and how.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("`explain` is not built yet")
}
