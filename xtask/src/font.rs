//! `cargo xtask font`: cuts the web build's font down to the letters that the texts use.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};

use crate::shell::{command, files_under, root};

/// Particles are chosen while the game runs, so the texts may hold only one form of each.
const PARTICLES: &str = "을를이가은는와과으로";

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> Result<()> {
    let mut letters: BTreeSet<char> = (' '..='~').chain(PARTICLES.chars()).collect();
    for file in files_under(&root().join("assets/text"))? {
        letters.extend(fs::read_to_string(file)?.chars().filter(|letter| !letter.is_control()));
    }
    let folder = root().join("assets/font");
    let mut cut = command("python3");
    cut.arg(root().join("xtask/src/font.py")).args(["Jua.ttf", "Jua-subset.ttf"]).arg(String::from_iter(&letters));
    cut.current_dir(&folder).env("OPENBLAS_NUM_THREADS", "1");
    crate::shell::run(&mut cut).context("cutting the font needs Python 3 and `pip install fonttools numpy`")?;
    let bytes = fs::metadata(folder.join("Jua-subset.ttf"))?.len();
    println!("assets/font/Jua-subset.ttf: {} letters, {} KB", letters.len(), bytes / 1024);
    Ok(())
}
