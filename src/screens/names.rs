//! What rooms are called, in the player's language.

use crate::rules::{Place, ROOM_COUNT, Room};
use crate::ui::Texts;
use std::fmt;

const HOUSE: [&str; ROOM_COUNT] = [
    "bedroom",
    "hall",
    "pantry",
    "attic",
    "playroom",
    "kitchen",
    "stairwell",
    "clock-room",
    "bathroom",
    "study",
    "garden",
    "rooftop",
];

/// The name of one of the twelve rooms, counted from 0.
pub fn house_room(texts: Texts, index: usize) -> &'static str {
    texts.find(&["ui.room", HOUSE[index], "name"]).unwrap_or(HOUSE[index])
}

/// One line on what is new in a room.
pub fn tip(texts: Texts, place: Place) -> &'static str {
    match place {
        Place::House(index) => texts.find(&["ui.room", HOUSE[index], "tip"]).unwrap_or_default(),
        Place::Tonight { .. } => texts.get("ui.tonight.tip"),
        Place::Run { depth: 0, .. } => texts.get("ui.run.tip"),
        Place::Run { .. } | Place::File => "",
    }
}

/// The heading of the room that is being played.
pub struct Title<'a>(pub Texts, pub Place, pub &'a Room);

impl fmt::Display for Title<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let &Self(texts, place, room) = self;
        match place {
            Place::House(index) => out.write_str(house_room(texts, index)),
            Place::Tonight { .. } => out.write_str(texts.get("ui.tonight.title")),
            Place::Run { depth, .. } => texts.fill("ui.run.title", &[("number", &depth.saturating_add(1))]).fmt(out),
            Place::File => out.write_str(&room.name),
        }
    }
}
