//! The twelve places: wall, floor and sky, and the scenery that fills the screen round the play area.

mod attic;
mod bathroom;
mod bedroom;
mod clock_room;
mod garden;
mod hall;
mod kitchen;
mod pantry;
mod playroom;
mod rooftop;
mod set;
mod stairwell;
mod study;
mod surfaces;
mod things;

pub use set::{Dressing, Spark};

use super::paint::{Painter, rgba, vertical};
use crate::rules::{Room, Theme};
use macroquad::prelude::{Vec2, vec2};
use set::Set;

/// A place, from back to front. Only `shell` shows in the play area.
struct Place {
    /// Wall and floor, in the room's units.
    shell: Part,
    /// Seen on tall screens. The origin is the middle of the play area's top edge.
    above: Part,
    /// Seen on wide screens. The origin is where the floor line meets that side of the play area.
    left: Part,
    right: Part,
    /// Seen on tall screens. The origin is the middle of the play area's bottom edge.
    below: Part,
}

type Part = fn(&mut Painter, &mut Set);

/// Paints all of a room's place that the painter can see, and returns what shines in it.
pub fn paint(p: &mut Painter, room: &Room) -> Dressing {
    let place = match room.theme {
        Theme::Bedroom => bedroom::PLACE,
        Theme::Hall => hall::PLACE,
        Theme::Pantry => pantry::PLACE,
        Theme::Attic => attic::PLACE,
        Theme::Playroom => playroom::PLACE,
        Theme::Kitchen => kitchen::PLACE,
        Theme::Stairwell => stairwell::PLACE,
        Theme::ClockRoom => clock_room::PLACE,
        Theme::Bathroom => bathroom::PLACE,
        Theme::Study => study::PLACE,
        Theme::Garden => garden::PLACE,
        Theme::Rooftop => rooftop::PLACE,
    };
    let mut set = Set::new(room, p.view());
    let (view, size) = (set.view, room.size);
    (place.shell)(p, &mut set);
    if room.theme != Theme::Garden {
        vignette(p, size);
    }
    for (part, x, y, seen) in [
        (place.above, size.x / 2., 0., view.y < -1.),
        (place.left, 0., room.floor, view.x < -1.),
        (place.right, size.x, room.floor, view.right() > size.x + 1.),
        (place.below, size.x / 2., size.y, view.bottom() > size.y + 1.),
    ] {
        if seen {
            p.at(x, y, |p| part(p, &mut set));
        }
    }

    set.dressing
}

/// Shades wall and floor more and more away from the play area.
fn vignette(p: &mut Painter, size: Vec2) {
    const FALL: f32 = 420.;
    let (clear, dark, view) = (rgba(0x241456, 0.), rgba(0x241456, 0.4), p.view());
    let far = view.size().max_element();
    // Each side in turn, as if it were the bottom.
    for (edge, angle) in [(vec2(0.5, 1.), 0.), (vec2(0., 0.5), 0.5), (vec2(0.5, 0.), 1.), (vec2(1., 0.5), 1.5)] {
        let Vec2 { x, y } = edge * size;
        p.placed(x, y, 1., angle * std::f32::consts::PI, |p| {
            p.rect(-far, 0., 2. * far, FALL).fill(vertical(clear, dark)).rect(-far, FALL, 2. * far, far).fill(dark);
        });
    }
}
