//! The picture of the house, cut open. It is baked once, and its rooms are added as their lights come on.

use super::plan::{GARDEN, Plan};
use super::scenery::{DARK_ROOM, building, grounds, roses, shape, trimmings};
use crate::art::paint::{Painter, bake, bake_into, canvas, radial, rgba, vertical};
use crate::art::room::paint_still;
use crate::rules::{ROOM_COUNT, Room};
use crate::screens::night;
use crate::ui::{Cut, View};
use macroquad::prelude::{Rect, RenderTarget};

/// A room's light comes on this long after the one before, which also spreads the baking over frames.
const SECONDS_A_ROOM: f32 = 0.035;

/// How a room shows on the map.
#[derive(Clone, Copy, PartialEq)]
pub enum Lamp {
    Locked,
    Waiting,
    Finished,
}

#[derive(Default)]
pub struct House {
    baked: Option<(RenderTarget, View, [Lamp; ROOM_COUNT])>,
    rooms_painted: usize,
}

impl House {
    pub fn draw(&mut self, view: &View, plan: &Plan, lamps: [Lamp; ROOM_COUNT], time: f32) {
        let stale = self.baked.take_if(|baked| (&baked.1, baked.2) != (view, lamps));
        let (target, ..) = self.baked.get_or_insert_with(|| {
            let target = canvas(stale.map(|baked| baked.0), view.pixels);
            bake_into(&target, view.rect(), |p| {
                night::paint(p, view.size, 0.0);
                grounds(p, view, plan);
                building(p, plan);
                trimmings(p, plan);
            });
            self.rooms_painted = 0;
            (target, *view, lamps)
        });
        while self.rooms_painted < ROOM_COUNT && (self.rooms_painted + 1) as f32 * SECONDS_A_ROOM <= time {
            let index = self.rooms_painted;
            paint_room(target, view, plan, index, lamps[index]);
            self.rooms_painted += 1;
        }
        Painter::new().image(&target.texture, view.rect());
    }
}

fn paint_room(target: &RenderTarget, view: &View, plan: &Plan, index: usize, lamp: Lamp) {
    let rect = plan.rooms[index];
    let Some(room) = Room::house(index) else { return };
    let shown = Rect::new(0.0, 0.0, room.size.x, room.size.y).fit(rect.size());
    let scale = target.texture.width() / view.size.x;
    let picture = bake(shown, scale * rect.w / shown.w, |p| paint_still(p, &room));
    let (middle, rim) = match lamp {
        Lamp::Locked => (rgba(DARK_ROOM, 0.72), rgba(DARK_ROOM, 0.92)),
        Lamp::Waiting => (rgba(0xfff0c0, 0.05), rgba(DARK_ROOM, 0.8)),
        Lamp::Finished => (rgba(0xffb040, 0.1), rgba(0x4a1c48, 0.5)),
    };
    bake_into(target, view.rect(), |p| {
        shape(p, rect).clip(|p| p.image(&picture.texture, rect));
        shape(p, rect).fill(radial(middle, rim));
        let strip = Rect { y: rect.bottom() - 30.0, h: 30.0, ..rect };
        shape(p, rect).clip(|p| {
            p.rect(strip.x, strip.y, strip.w, strip.h).fill(vertical(rgba(DARK_ROOM, 0.0), rgba(DARK_ROOM, 0.85)));
        });
        shape(p, rect).stroke(1.6, 0x7a4a48);
        if index == GARDEN {
            roses(p, rect);
        }
    });
}
