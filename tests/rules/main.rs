//! The rules, with no window.

mod check;
mod files;
mod generator;
mod play;
mod players;
mod progress;
mod rooms;
mod solver;

use nightglint::rules::{Event, Play, ROOM_COUNT, Room, TICK};
use std::rc::Rc;

const HEAD: &str = "version = 1\nname = \"Test\"\ntheme = \"hall\"\nsize = [520, 480]\n";

/// A room from everything in its file after the size.
fn room(body: &str) -> Room {
    Room::parse("test.toml", format!("{HEAD}{body}").as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn house() -> impl Iterator<Item = Rc<Room>> {
    (0..ROOM_COUNT).filter_map(Room::house).map(Rc::new)
}

/// Lets time pass, and returns what happened.
fn wait(play: &mut Play, seconds: f32) -> Vec<Event> {
    (0..(seconds / TICK).round() as u32).for_each(|_| play.tick());
    play.events().collect()
}
