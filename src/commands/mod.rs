//! The command line.

mod bench;
mod check;
mod film;
mod play;
mod shot;
mod values;

use crate::platform::open_window;
use clap::{Parser, Subcommand};
use macroquad::prelude::UVec2;
use std::error::Error;
use std::process::ExitCode;

type Outcome = Result<(), Box<dyn Error>>;

/// Light the coins. Don't wake the cat.
#[derive(Parser)]
#[command(name = "nightglint", version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Save one frame of a room or a screen, the same every time
    Shot(shot::Arguments),
    /// Validate and solve rooms, with no display
    Check(check::Arguments),
    /// Time the frames of a room or a screen
    #[command(hide = true)]
    Bench(bench::Arguments),
    /// Save the frames of the solver winning a room
    #[command(hide = true)]
    Film(film::Arguments),
}

/// Does what the arguments ask.
pub fn main() -> ExitCode {
    let CommandLine { command, play } = CommandLine::parse();
    let outcome = match command {
        Some(Command::Shot(arguments)) => shot::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
        Some(Command::Film(arguments)) => film::run(arguments),
        None => play::run(play),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Runs `job` in a window until it ends or the window is closed.
fn in_window(pixels: Option<UVec2>, job: impl Future<Output = Outcome> + 'static) -> Outcome {
    let (report, outcome) = std::sync::mpsc::channel();
    open_window(pixels, async move { report.send(job.await).expect("the receiver outlives the window") })?;
    outcome.try_recv().unwrap_or(Ok(()))
}
