//! The house from outside, and the night around it.

use super::plan::{ATTIC, EAVES, GARDEN, Plan, ROOFTOP, WALL};
use crate::art::paint::{Painter, darker, lighter, mix, radial, rgba, scatter, vertical};
use crate::ui::{Cut, View};
use macroquad::prelude::{Rect, vec2};
use std::f32::consts::PI;

pub const DARK_ROOM: u32 = 0x191743;
const TIMBER: u32 = 0xf3d9b0;

pub fn grounds(p: &mut Painter, view: &View, plan: &Plan) {
    let (size, ground, unit) = (view.size, plan.body.bottom(), plan.rooms[0].h);
    let moon = vec2((plan.roof.x + unit * 0.15).max(view.safe.x + unit * 0.45), plan.roof.y + unit * 0.05);
    let moon = if view.is_wide() { moon } else { moon - unit * vec2(0.12, 0.14) };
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

pub fn building(p: &mut Painter, plan: &Plan) {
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
    for room in &plan.rooms {
        if !body.contains(room.center()) {
            shape(p, room.inset(-4.0)).fill(vertical(0xfff0d2, TIMBER));
        }
        shape(p, *room).fill(DARK_ROOM);
    }
    p.rrect(left - 3.0, body.y - 3.0, body.w + 2.0 * EAVES + 6.0, WALL - 1.0, 3.5).fill(vertical(0xfff0d2, 0xdcb48c));
}

/// What tells the attic and the rooftop from the other rooms.
pub fn trimmings(p: &mut Painter, plan: &Plan) {
    let (attic, rooftop, unit) = (plan.rooms[ATTIC], plan.rooms[ROOFTOP], plan.rooms[0].h);
    let gable =
        [attic.x - 9.0, attic.y - 2.0, attic.center().x, attic.y - unit * 0.32, attic.right() + 9.0, attic.y - 2.0];
    p.poly(&gable).fill(vertical(0xc79a78, 0xe8c39a)).stroke(4.5, 0xfff0d2);
    p.heart(attic.center().x, attic.y - unit * 0.135, unit * 0.065).fill(0xd65a72);
    for side in [-1.0, 1.0].into_iter().filter(|_| plan.roof.w > 3.6 * attic.w) {
        let (at, radius) = (attic.center() + vec2(side * attic.w * 0.95, unit * 0.1), unit * 0.17);
        p.glow(at.x, at.y, radius * 2.6, rgba(0xffd070, 0.5));
        p.circle(at.x, at.y, radius).fill(radial(0xfff3c0, 0xffb850)).stroke(4.0, TIMBER);
        p.line(&[at.x - radius, at.y, at.x + radius, at.y]).stroke(2.0, 0xc79a78);
        p.line(&[at.x, at.y - radius, at.x, at.y + radius]).stroke(2.0, 0xc79a78);
    }

    let (peak, stripe) = (vec2(rooftop.center().x, rooftop.y - unit * 0.32), (rooftop.w + 16.0) / 7.0);
    p.line(&[peak.x, peak.y, peak.x, peak.y - unit * 0.1]).stroke(2.0, TIMBER);
    p.star(peak.x, peak.y - unit * 0.15, unit * 0.09, unit * 0.04, 5).rounded(1.0).fill(vertical(0xfff0a0, 0xffb230));
    for index in 0..7 {
        let (x, hem) = (rooftop.x - 8.0 + index as f32 * stripe, rooftop.y - stripe * 0.3);
        let color = [0x5fb8c9, 0xfff0d2][index % 2];
        p.ellipse(x + stripe / 2.0, hem, stripe / 2.0, stripe * 0.36).fill(darker(color, 0.14));
        p.poly(&[peak.x, peak.y, x + stripe + 0.3, hem, x, hem]).fill(color);
    }
}

/// Roses that climb over the garden's frame.
pub fn roses(p: &mut Painter, garden: Rect) {
    let unit = garden.h;
    for leaf in 0..36 {
        let (along, down) = (leaf as f32 / 35.0, (leaf as f32 / 17.5 - 1.0).powi(8));
        let at = vec2(
            garden.x - 3.0 + (garden.w + 6.0) * (0.5 - 0.5 * (along * PI).cos()),
            garden.y - 3.0 + down * garden.h * 0.36,
        );
        p.circle(at.x, at.y, unit * (0.04 + 0.03 * scatter(leaf, 11))).fill(vertical(0x62c48a, 0x2a7a62));
        if leaf % 3 == 1 {
            p.circle(at.x - 1.5, at.y - 1.0, unit * 0.03).fill(radial(0xffd0dc, 0xff6f96));
        }
    }
}

pub fn shape(p: &mut Painter, rect: Rect) -> &mut Painter {
    p.rrect(rect.x, rect.y, rect.w, rect.h, 5.0)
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
