//! The twelve rooms, embedded in the binary.

use super::Room;

pub const ROOM_COUNT: usize = FILES.len();

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/rooms/", $name)))),*]
    };
}

const FILES: [(&str, &str); 12] = files![
    "01-bedroom.toml",
    "02-hall.toml",
    "03-pantry.toml",
    "04-attic.toml",
    "05-playroom.toml",
    "06-kitchen.toml",
    "07-stairwell.toml",
    "08-clock-room.toml",
    "09-bathroom.toml",
    "10-study.toml",
    "11-garden.toml",
    "12-rooftop.toml"
];

impl Room {
    /// One of the twelve rooms, counted from 0.
    pub fn house(index: usize) -> Option<Room> {
        let (name, text) = FILES.get(index)?;
        Some(Room::parse(name, text.as_bytes()).unwrap_or_else(|error| panic!("{error}")))
    }
}
