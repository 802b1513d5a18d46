//! `learn`: read a problem's lesson, or the course.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("`learn` is not built yet")
}
