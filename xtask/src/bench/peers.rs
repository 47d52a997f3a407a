//! Times the scene example beside other engines, in alternating rounds.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use serde::Deserialize;

use super::median;
use crate::shell::{self, command, target_dir};

const SCENES: [&str; 5] = ["plain", "room", "phone", "busy", "swarm"];
const OURS: &str = "nightglint";
/// It is shown, but casts no shadows, so it is no rival.
const WITHOUT_SHADOWS: &str = "canvas2d";

#[derive(clap::Args)]
#[group(id = "peer-options")]
pub struct Options {
    /// A folder with the peers' `run` and `make_scene.py`, to add their columns and the ratios
    #[arg(long = "peers", value_name = "DIR")]
    folder: Option<PathBuf>,
    /// A peer to time; may be repeated
    #[arg(long = "peer", value_name = "NAME", default_values = ["godot", "littlejs", WITHOUT_SHADOWS])]
    names: Vec<String>,
    /// The seed of the first round's scenes; each round takes the next
    #[arg(long, default_value_t = 101)]
    seed: u64,
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
}

#[derive(Deserialize)]
struct Timing {
    peer: String,
    /// None if the peer skips the scene.
    ms_per_frame: Option<f64>,
}

pub fn compare(options: &Options, scene_example: impl Fn() -> Command) -> Result<()> {
    let Some(folder) = &options.folder else { return Ok(()) };
    let (folder, file) = (std::path::absolute(folder)?, target_dir().join("bench-scene.json"));
    let columns: Vec<_> = [OURS].into_iter().chain(options.names.iter().map(String::as_str)).collect();
    println!("\n| Scene | {} | Lead over the fastest with shadows |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len() + 1));

    for scene in SCENES {
        let mut timings: BTreeMap<String, Vec<f64>> = BTreeMap::new();
        for round in 0..options.rounds {
            let arguments = [scene, "--seed", &options.seed.wrapping_add(round).to_string()];
            std::fs::write(&file, shell::read(command(folder.join("make_scene.py")).args(arguments))?)?;
            let ours = shell::read(scene_example().arg(&file).arg("--bench"))?;
            let peers = options.names.iter().flat_map(|name| ["--peer", name]);
            let theirs = shell::read(command(folder.join("run")).args(arguments).args(peers))?;
            for line in ours.lines().chain(theirs.lines()) {
                if let Timing { peer, ms_per_frame: Some(milliseconds) } = serde_json::from_str(line)? {
                    timings.entry(peer).or_default().push(milliseconds);
                }
            }
        }
        let medians: Vec<_> = columns.iter().map(|&name| timings.get_mut(name).map(|rounds| median(rounds))).collect();
        let rivals = columns
            .iter()
            .zip(&medians)
            .skip(1)
            .filter(|(name, _)| **name != WITHOUT_SHADOWS && !name.ends_with("-floor"));
        let lead = rivals.filter_map(|(_, figure)| Some((*figure)? / medians[0]?)).fold(f64::NAN, f64::min);
        let cells: Vec<_> =
            medians.iter().map(|figure| figure.map_or(String::new(), |it| format!("{it:.1}"))).collect();
        println!("| {scene} | {} | {lead:.2}x |", cells.join(" | "));
    }
    Ok(())
}
