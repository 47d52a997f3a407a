//! The sun that the player drags, and the storm.

use super::Frame;
use crate::art::paint::{Painter, ball, ease, mix, rgb, rgba, scatter, vertical};
use crate::art::style::{INK, gleam};
use crate::rules::{Play, Pointer, Storm, THUNDER_SECONDS, Theme};
use macroquad::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

const BOLT: u32 = 0xffe45e;

pub fn draw(p: &mut Painter, play: &Play, frame: &Frame) {
    if play.room().pointer == Pointer::Sun {
        sun(p, play.light(), play.dawn(), frame.idle_time());
    }
    if let Some(storm) = play.room().storm {
        if !frame.reduced_motion {
            rain(p, play, frame.time);
        }
        lightning(p, play, storm, frame);
    }
}

/// The roof has no window, so its dawn shows along the skyline.
pub fn daybreak(p: &mut Painter, play: &Play) {
    let (view, room, blush) = (p.view(), play.room(), ease(0.4, 1., play.dawn()));
    if room.theme == Theme::Rooftop && blush > 0. {
        p.haze(view.center().x, room.floor - 70., view.w * 0.9, 190., rgba(0xffb48c, 0.5 * blush));
    }
}

/// It reddens as the day runs out.
fn sun(p: &mut Painter, at: Vec2, late: f32, time: f32) {
    let color = mix(0xffd23c, 0xff8a4a, ease(0.6, 1., late));
    p.at(at.x, at.y, |p| {
        p.glow(0., 0., 120., rgba(0xfff6c8, 0.85));
        p.placed(0., 0., 1., time * 0.2, |p| _ = p.star(0., 0., 44., 27., 12).rounded(4.).fill(color));
        p.circle(0., 0., 25.).stroke(2., 0xf59a2c).fill(ball(0xfffbd0, color)).face(0., 1., 30.);
        p.mirrored(|p| {
            _ = p.line(&[50., -7., 57., 0., 50., 7.]).rounded(2.).stroke(6., rgba(INK, 0.25)).stroke(3.4, WHITE)
        });
    });
}

fn rain(p: &mut Painter, play: &Play, time: f32) {
    let (view, room) = (p.view(), play.room());
    for i in 0..130 {
        let fall = time * 560. * (0.8 + 0.4 * scatter(i, 1)) / view.h + scatter(i, 2);
        let (lap, along) = (fall as i32, fall.fract());
        let at =
            view.point() + view.size() * vec2(scatter(i, lap + 3), along) - vec2((along - 0.5) * view.h * 0.16, 0.);
        p.poly(&[at.x, at.y, at.x - 3.2, at.y + 24., at.x - 4.4, at.y + 24.]).fill(rgba(0xcfe0ff, 0.45));
    }
    for i in 0..14 {
        let splash = time * 1.8 + scatter(i, 5);
        let (lap, age) = (splash as i32, splash.fract());
        let (x, y) =
            (view.x + view.w * scatter(i, lap), room.floor + (room.size.y - room.floor + 50.) * scatter(lap, i));
        p.ellipse(x, y, 2. + 8. * age, 1. + 2.4 * age).stroke(1., rgba(0xcfe0ff, 0.5 * (1. - age)));
    }
}

fn bolt_sign(p: &mut Painter) -> &mut Painter {
    p.poly(&[2.5, -9., -5.5, 1.5, -0.8, 1.5, -2.5, 9., 5.5, -2., 0.8, -2.])
}

fn lightning(p: &mut Painter, play: &Play, storm: Storm, frame: &Frame) {
    let flash = play.scene().sky.and_then(|sky| Some(sky.weather.lightning?.flash(sky.time))).unwrap_or(0.);
    if flash > 0. && !frame.reduced_motion {
        let (top, bottom) = (p.view().y, play.room().floor * 0.55);
        let kink = |i: i32| vec2(storm.x + 50. * (scatter(i, 1) - 0.5), top + (bottom - top) * i as f32 / 8.);
        p.outline((0..9).map(kink)).taper(16., 4., rgba(0xc8d4ff, 0.3 * flash)).taper(5., 1., gleam(flash));
    }
    let Some(left) = play.lightning_in() else { return };
    let near = 1. - ease(THUNDER_SECONDS - 0.4, THUNDER_SECONDS, left);
    // The cloud is the storm's clock: its ring closes as the strike comes.
    p.placed(play.room().size.x * 0.65, 32., 0.8 + 0.3 * near, 0., |p| {
        p.glow(0., 0., 80., rgba(BOLT, 0.45 * near));
        p.cloud(0., 12., 0.95, rgb(0x6a68b0), rgb(0x2f2c66));
        p.circle(0., 6., 14.)
            .fill(INK)
            .arc(0., 6., 14., -FRAC_PI_2, TAU * (1. - left / storm.every) - FRAC_PI_2)
            .stroke(3., BOLT);
        p.at(0., 6., |p| _ = bolt_sign(p).fill(vertical(WHITE, BOLT)));
    });
    for (cat, _) in play.room().cats.iter().zip(play.cats()).filter(|(_, state)| state.exposed) {
        let bob = (frame.idle_time() * 6.).sin() * 3. * near;
        p.placed(cat.foot.x + if cat.flip { 18. } else { -18. }, cat.foot.y - 76. + bob, 0.8 + 0.5 * near, 0., |p| {
            p.circle(0., 0., 12.).stroke(2.4, BOLT).fill(mix(INK, 0xff5470, near));
            bolt_sign(p).fill(BOLT);
        });
    }
}
