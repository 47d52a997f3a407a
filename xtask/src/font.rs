//! `cargo xtask font`.

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> anyhow::Result<()> {
    anyhow::bail!("`cargo xtask font` is not built yet")
}
