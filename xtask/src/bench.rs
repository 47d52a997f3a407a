//! `cargo xtask bench`.

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> anyhow::Result<()> {
    anyhow::bail!("`cargo xtask bench` is not built yet")
}
