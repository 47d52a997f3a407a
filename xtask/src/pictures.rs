//! `cargo xtask pictures`.

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> anyhow::Result<()> {
    anyhow::bail!("`cargo xtask pictures` is not built yet")
}
