//! The picture of the house, cut open. It is baked once, and its rooms are added as their lights come on.

use super::plan::{EAVES, GARDEN, Plan, ROOFTOP, WALL};
use crate::art::paint::{Painter, bake, bake_into, darker, draw_baked, lighter, mix, radial, rgba, scatter, vertical};
use crate::art::room::paint_still;
use crate::rules::{ROOM_COUNT, Room};
use crate::ui::{Cut, View};
use macroquad::prelude::{BLANK, Rect, RenderTarget, clear_background, render_target, vec2};

/// A room's light comes on this long after the one before, which also spreads the baking over frames.
const SECONDS_A_ROOM: f32 = 0.035;
/// The largest bake. A bigger screen stretches it.
const MOST_PIXELS: f32 = 2560.0 * 1600.0;
const DARK_ROOM: u32 = 0x191743;
const TIMBER: u32 = 0xf3d9b0;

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
        let scale = view.pixels_per_point * (MOST_PIXELS / view.pixels.element_product()).sqrt().min(1.0);
        self.baked.take_if(|baked| (&baked.1, baked.2) != (view, lamps));
        let (target, ..) = self.baked.get_or_insert_with(|| {
            let pixels = (view.size * scale).round().as_uvec2();
            let target = render_target(pixels.x.max(1), pixels.y.max(1));
            bake_into(&target, view.rect(), |p| {
                clear_background(BLANK);
                grounds(p, view, plan);
                building(p, plan);
            });
            self.rooms_painted = 0;
            (target, *view, lamps)
        });
        while self.rooms_painted < ROOM_COUNT && (self.rooms_painted + 1) as f32 * SECONDS_A_ROOM <= time {
            let index = self.rooms_painted;
            paint_room(target, view, plan.rooms[index], index, lamps[index], scale);
            self.rooms_painted += 1;
        }
        draw_baked(&mut Painter::new(), &target.texture, view.rect());
    }
}

fn grounds(p: &mut Painter, view: &View, plan: &Plan) {
    let (size, ground, unit) = (view.size, plan.body.bottom(), plan.rooms[0].h);
    let moon = vec2((plan.roof.x + unit * 0.15).max(view.safe.x + unit * 0.45), plan.roof.y + unit * 0.05);
    p.glow(moon.x, moon.y, unit * 1.1, rgba(0xfff0b8, 0.28));
    p.crescent(moon.x, moon.y, unit * 0.26).fill(vertical(0xfff8d8, 0xffd978));

    p.ellipse(size.x * 0.1, ground, size.x * 0.55, unit * 1.3).fill(vertical(0x35377f, 0x1b2058));
    p.ellipse(size.x * 0.95, ground, size.x * 0.5, unit * 0.9).fill(vertical(0x2c3474, 0x1b2058));
    for tree in 0..(size.x / 46.0) as i32 + 1 {
        let (x, height) = ((tree as f32 + scatter(tree, 5) * 0.7) * 46.0, unit * (0.6 + 0.7 * scatter(tree, 6)));
        let color = mix(0x1c3560, 0x255068, scatter(tree, 7));
        for tier in [0.0, 0.27, 0.52] {
            let (half, foot) = (height * (0.3 - tier * 0.26), ground - height * tier);
            p.poly(&[x - half, foot, x, foot - height * 0.5, x + half, foot])
                .rounded(4.0)
                .fill(vertical(lighter(color, 0.08), color));
        }
    }
    p.rect(-2.0, ground - 2.0, size.x + 4.0, size.y - ground + 4.0).fill(vertical(0x2a6a6a, 0x122a48));
    p.haze(plan.body.center().x, ground + unit * 0.1, plan.body.w * 0.7, unit * 0.6, rgba(0xffd98a, 0.22));

    // A picket fence and bushes, on either side of whatever stands on the lawn.
    let garden = plan.rooms[GARDEN];
    let foot = if garden.y > ground { garden.bottom() - 4.0 } else { ground + unit * 0.06 };
    p.rect(0.0, foot - unit * 0.2, size.x, unit * 0.045).fill(0x6d74ad);
    for picket in 0..(size.x / (unit * 0.15)) as i32 + 1 {
        let x = picket as f32 * unit * 0.15;
        p.arch(x, foot - unit * 0.32, unit * 0.085, unit * 0.32).fill(vertical(0xb4b6e6, 0x6d74ad));
    }
    for bush in 0..(size.x / 34.0) as i32 + 1 {
        let (x, radius) = ((bush as f32 + scatter(bush, 8)) * 34.0, unit * (0.09 + 0.1 * scatter(bush, 9)));
        p.ellipse(x, foot + 2.0, radius * 1.5, radius).fill(vertical(0x3f9478, 0x1b4a58));
        let petal = [0xff9db8, 0xffe08a, 0xcdb8ff][bush as usize % 3];
        p.circle(x - radius * 0.5, foot - radius * 0.2, 1.8).fill(petal);
        p.circle(x + radius * 0.4, foot - radius * 0.45, 1.8).fill(petal);
    }
}

fn building(p: &mut Painter, plan: &Plan) {
    let (body, roof, chimney, unit) = (plan.body, plan.roof, plan.chimney(), plan.rooms[0].h);
    p.rrect(chimney.x - unit * 0.13, chimney.y, unit * 0.26, unit, 2.0).fill(vertical(0xc9705c, 0x7c3c48));
    p.rrect(chimney.x - unit * 0.17, chimney.y, unit * 0.34, unit * 0.1, 3.0).fill(TIMBER);

    let slope = (roof.w - plan.rooms[0].w * 1.02).min(roof.h * 1.9) / 2.0;
    let (left, right) = (roof.x, roof.right());
    let outline = [left, roof.bottom(), left + slope, roof.y, right - slope, roof.y, right, roof.bottom()];
    p.poly(&outline).fill(0x6e2f52).clip(|p| {
        let tile = unit * 0.2;
        for row in (0..(roof.h / (tile * 0.62)) as i32 + 1).rev() {
            for column in 0..(roof.w / tile) as i32 + 2 {
                let (x, y) =
                    (left + (column as f32 - (row % 2) as f32 * 0.5) * tile, roof.y + (row as f32 - 0.7) * tile * 0.62);
                let color = darker(mix(0xe8737a, 0xd65a72, scatter(column, row)), row as f32 * 0.025);
                p.rrect(x + 0.4, y, tile - 0.8, tile * 1.1, tile * 0.42).fill(vertical(darker(color, 0.5), color));
            }
        }
    });
    p.line(&outline).stroke(6.0, vertical(0xfff0d2, TIMBER));

    p.rrect(body.x, body.y, body.w, body.h, 5.0).fill(vertical(TIMBER, 0xc79a78));
    p.rrect(body.x - 4.0, body.bottom() - 4.0, body.w + 8.0, 9.0, 4.0).fill(vertical(0x9a8fb8, 0x5a5486));
    for (index, room) in plan.rooms.iter().enumerate() {
        if !body.contains(room.center()) {
            shape(p, room.inset(-4.0), index).fill(vertical(0xfff0d2, TIMBER));
        }
        shape(p, *room, index).fill(DARK_ROOM);
    }
    p.rrect(left - 3.0, body.y - 3.0, body.w + 2.0 * EAVES + 6.0, WALL - 1.0, 3.5).fill(vertical(0xfff0d2, 0xdcb48c));

    // A weather vane over the rooftop.
    let top = vec2(plan.rooms[ROOFTOP].center().x, plan.rooms[ROOFTOP].y - 4.0);
    p.line(&[top.x, top.y, top.x, top.y - unit * 0.24]).stroke(2.0, TIMBER);
    p.star(top.x, top.y - unit * 0.28, unit * 0.11, unit * 0.05, 5).rounded(1.0).fill(vertical(0xfff0a0, 0xffb230));
}

/// Rooms out of doors are seen through a rounder frame.
fn shape(p: &mut Painter, rect: Rect, index: usize) -> &mut Painter {
    p.rrect(rect.x, rect.y, rect.w, rect.h, if index >= GARDEN { rect.h * 0.16 } else { 5.0 })
}

fn paint_room(target: &RenderTarget, view: &View, rect: Rect, index: usize, lamp: Lamp, scale: f32) {
    let Some(room) = Room::house(index) else { return };
    let shown = Rect::new(0.0, 0.0, room.size.x, room.size.y).fit(rect.size());
    let picture = bake(shown, scale * rect.w / shown.w, |p| paint_still(p, &room));
    let (middle, rim) = match lamp {
        Lamp::Locked => (rgba(DARK_ROOM, 0.84), rgba(DARK_ROOM, 0.95)),
        Lamp::Waiting => (rgba(0xfff0c0, 0.05), rgba(DARK_ROOM, 0.8)),
        Lamp::Finished => (rgba(0xffd070, 0.12), rgba(0x6a2c30, 0.3)),
    };
    bake_into(target, view.rect(), |p| {
        shape(p, rect, index).clip(|p| p.image(&picture.texture, rect));
        shape(p, rect, index).fill(radial(middle, rim));
        let strip = Rect { y: rect.bottom() - 30.0, h: 30.0, ..rect };
        shape(p, rect, index).clip(|p| {
            p.rect(strip.x, strip.y, strip.w, strip.h).fill(vertical(rgba(DARK_ROOM, 0.0), rgba(DARK_ROOM, 0.85)));
        });
        shape(p, rect, index).stroke(1.6, 0x7a4a48);
    });
}

/// The smoke and the fireflies.
pub fn draw_life(plan: &Plan, view: &View, time: f32) {
    let (p, chimney, unit) = (&mut Painter::new(), plan.chimney(), plan.rooms[0].h);
    for puff in 0..5 {
        let age = (time * 0.11 + puff as f32 / 5.0).fract();
        let at = chimney + vec2(age * age * 0.9 + (age * 7.0).sin() * 0.04, -0.06 - age * 0.6) * unit;
        let color = rgba(0xcfd0f5, 0.4 * (1.0 - age) * (age * 8.0).min(1.0));
        p.circle(at.x, at.y, unit * (0.04 + 0.1 * age)).soft(unit * 0.06, color);
    }
    for fly in 0..10 {
        let phase = time * (0.3 + 0.3 * scatter(fly, 1)) + fly as f32 * 2.0;
        let home = vec2(scatter(fly, 2) * view.size.x, plan.body.bottom() + unit * (0.1 + 0.5 * scatter(fly, 3)));
        let at = home + vec2(phase.sin() * 14.0, (phase * 1.7).cos() * 6.0);
        p.glow(at.x, at.y, 7.0, rgba(0xeaff9a, 0.5 + 0.5 * (phase * 3.0).sin()));
    }
}
