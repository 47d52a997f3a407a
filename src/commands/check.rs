//! `nightglint check`: validates and solves rooms, with no display.

use crate::rules::{Generated, Place, Room, Solution, Stars, TICK, generate, solve};
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Arguments {
    /// Room files
    #[arg(value_name = "FILE", required_unless_present = "generated")]
    files: Vec<PathBuf>,
    /// Check the first N rooms of an endless run
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    generated: Option<u32>,
    /// That run's seed
    #[arg(long, value_name = "S", default_value_t = 1, requires = "generated")]
    seed: u64,
}

/// Prints a line for each room as it goes, and fails at the end if any room did.
pub fn run(Arguments { files, generated, seed }: Arguments) -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    let mut failures = 0;
    for path in &files {
        match check_file(path) {
            Ok(report) => writeln!(out, "{}: {report}", path.display())?,
            Err(error) => {
                failures += 1;
                eprintln!("{error}");
            }
        }
    }
    let count = generated.unwrap_or(0);
    for (depth, job) in (0..count).filter_map(|depth| Some((depth, generate(Place::Run { seed, depth })?))) {
        let Generated { room, solution } = job.finish();
        writeln!(out, "room {}/{count} of seed {seed}: {}", depth + 1, report(&room, &solution))?;
    }
    match failures {
        0 => Ok(()),
        _ => Err(format!("{failures} of {} room files failed", files.len()).into()),
    }
}

fn check_file(path: &Path) -> Result<String, Box<dyn Error>> {
    let room = Rc::new(Room::load(path)?);
    let solution = solve(room.clone()).finish().map_err(|why| format!("{}: unsolvable: {why}", path.display()))?;
    Ok(report(&room, &solution))
}

fn report(room: &Room, solution: &Solution) -> String {
    let name = if room.name.is_empty() { room.theme.id() } else { &room.name };
    let lost = match solution.stars {
        Stars { quiet: false, .. } => " (the cat stirs)",
        Stars { before_dawn: false, .. } => " (dawn comes first)",
        _ => "",
    };
    format!(
        "{name}: solvable, difficulty {:.2}, {} coin{}, won in {:.1} s with {} of 3 stars{lost}",
        solution.difficulty,
        room.coins.len(),
        if room.coins.len() == 1 { "" } else { "s" },
        solution.recording.ticks as f32 * TICK,
        solution.stars.count(),
    )
}
