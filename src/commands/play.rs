//! `nightglint`, `nightglint --seed N` and `nightglint --room FILE`.

use super::{Outcome, in_window, values};
use crate::platform::Store;
use crate::rules::Room;
use crate::screens::{self, Context, Game, PlayScreen, Reloader, Surroundings, first_screen};
use clap::Args;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(Args)]
pub struct Arguments {
    /// Play this room file, and reload it whenever it is saved
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    room: Option<PathBuf>,
    /// Start the endless run of this seed
    #[arg(long, value_name = "N", value_parser = values::seed, allow_hyphen_values = true)]
    seed: Option<u64>,
}

pub fn run(Arguments { room, seed }: Arguments) -> Outcome {
    let file = room
        .map(|path| Room::load(&path).map(|room| PlayScreen::watching(room.clone(), watch(path, room))))
        .transpose()?;
    in_window(None, async move {
        let cx = Context::new(Store::open(), Surroundings::of_system());
        let first = file.map_or_else(|| first_screen(&cx, seed), Into::into);
        screens::run(Game::new(cx, first)).await
    })
}

/// Reads the file again and again, which is cheap at its size and sees every way that an editor has of saving.
fn watch(path: PathBuf, room: Room) -> Reloader {
    let (mut known, mut looked) = (Ok(room), Instant::now());
    Box::new(move || {
        if looked.elapsed() < LOOK_EVERY {
            return None;
        }
        looked = Instant::now();
        let found = Room::load(&path).map_err(|error| error.to_string());
        (found != known).then(|| {
            known.clone_from(&found);
            found
        })
    })
}
