//! Sparks, confetti and stars. Each is a plain function of time, so none keeps any state.

use super::motion::idle_time;
use crate::art::cards::draw_look;
use crate::art::paint::{Blend, Painter, ball, blended, lighter, rgba, scatter, vertical};
use crate::rules::Look;
use crate::screens::Context;
use crate::ui::theme::{GOLD, RIM, ease_out};
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};

const CONFETTI: [u32; 6] = [0xffd84a, 0xff7f9c, 0x6fe8c0, 0x6fc0ff, 0xc89cff, 0xfff6e3];
const CONFETTI_SECONDS: f32 = 2.6;

/// A ring and sparks that fly out to `radius` as `progress` goes from 0 to 1.
pub fn burst(p: &mut Painter, centre: Vec2, radius: f32, tint: Color, progress: f32) {
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    let (out, left) = (radius * ease_out(progress), 1.0 - progress);
    p.circle(centre.x, centre.y, out * 0.85).stroke(radius * 0.05 * left.powi(3), rgba(lighter(tint, 0.7), left));
    for i in 0..12 {
        let at = centre + Vec2::from_angle(TAU * (i as f32 + scatter(i, 1)) / 12.0) * out * (0.7 + 0.4 * scatter(i, 2));
        p.sparkle(at.x, at.y, radius.sqrt() * left * (0.8 + scatter(i, 3))).fill(lighter(GOLD, scatter(i, 2)));
    }
}

/// Paper thrown from `centre` some `age` seconds ago, which slows and flutters down.
pub fn confetti(p: &mut Painter, centre: Vec2, reach: f32, count: i32, age: f32) {
    if !(0.0..CONFETTI_SECONDS).contains(&age) {
        return;
    }
    for i in 0..count {
        let thrown = Vec2::from_angle(TAU * scatter(i, 4)) * (0.45 + 0.75 * scatter(i, 5)) - 0.25 * Vec2::Y;
        let fallen = vec2(0.03 * (age * 4.0 + i as f32).sin(), age * age.min(1.0) * (0.2 + 0.2 * scatter(i, 6)));
        let at = centre + (thrown * (1.0 - (-5.0 * age).exp()) + fallen) * reach;
        let (size, spin) =
            (((CONFETTI_SECONDS - age) / 0.6).min(age / 0.12).min(1.0), age * (5.0 + 6.0 * scatter(i, 7)));
        p.placed(at.x, at.y, size, i as f32 + spin * 0.4, |p| {
            let height = 1.0 + 5.0 * spin.cos().abs();
            p.rect(-5.0, -height / 2.0, 10.0, height).fill(CONFETTI[i as usize % CONFETTI.len()]);
        });
    }
}

/// Sparkles that rise slowly and twinkle, all over a screen of `size`.
pub fn motes(p: &mut Painter, size: Vec2, time: f32) {
    for i in 0..22 {
        let height = (scatter(i, 8) - time * (0.008 + 0.014 * scatter(i, 9))).rem_euclid(1.0);
        let twinkle = (0.6 + 0.4 * (time * 1.7 + i as f32).sin()) * (height * PI).sin();
        let radius = (2.5 + 5.0 * scatter(i, 10).powi(2)) * twinkle;
        p.sparkle(scatter(i, 11) * size.x, height * size.y, radius).fill(rgba(0xffe8d0, 0.9));
    }
}

/// Light that fans upwards out of a slot 130 wide.
pub fn shafts(p: &mut Painter, tint: Color) {
    blended(Blend::Add, || {
        p.haze(0.0, 0.0, 120.0, 70.0, rgba(0xffe0b0, tint.a));
        for i in -4..=4 {
            let length = 120.0 + 90.0 * scatter(i, 12);
            p.placed(13.0 * i as f32, 8.0, 1.0, 0.13 * i as f32, |p| p.haze(0.0, 0.0, 18.0, length * 1.4, tint));
        }
    });
}

/// The soft shadow on the ground under something that floats in `rect`.
pub fn ground_shadow(p: &mut Painter, rect: Rect, opacity: f32) {
    let (x, y) = (rect.center().x, rect.bottom() + 6.0 + rect.h * 0.03);
    p.haze(x, y, rect.w * 0.68, 5.0 + rect.w * 0.04, rgba(0x080418, 0.75 * opacity));
}

/// The hollow that a star lands in, of radius 1.
pub fn star_socket(p: &mut Painter) {
    p.star(0.0, 0.0, 1.08, 0.6, 5).rounded(0.2).fill(rgba(0x120a30, 0.7)).stroke(0.05, rgba(0x9a8ce8, 0.6));
}

/// A plump gold star of radius 1.
pub fn star(p: &mut Painter) {
    p.glow(0.0, 0.0, 1.8, rgba(0xffa050, 0.55));
    p.star(0.0, 0.08, 1.16, 0.68, 5).rounded(0.26).fill(0x5a2408);
    p.star(0.0, 0.0, 1.16, 0.68, 5).rounded(0.26).fill(0x5a2408);
    p.star(0.0, 0.0, 1.0, 0.56, 5).rounded(0.2).fill(vertical(0xffe45e, 0xf58c14));
    p.star(0.0, -0.04, 0.76, 0.42, 5).rounded(0.16).fill(vertical(0xfffbd0, 0xffc526));
    p.line(&[-0.5, -0.2, -0.22, -0.25, -0.06, -0.56]).rounded(0.1).taper(0.06, 0.1, WHITE);
}

/// A flashlight look in a roundel, whose rim is gold while the look is in use.
pub fn look_badge(p: &mut Painter, cx: &Context, look: Look, at: Vec2, radius: f32) {
    p.placed(at.x, at.y, radius / 27.0, 0.0, |p| {
        p.circle(0.0, 0.0, 26.0).fill(ball(0x4a3ca0, 0x191540));
        p.stroke(3.0, if cx.settings().look == look { GOLD } else { RIM });
        draw_look(p, look, Vec2::ZERO, idle_time(cx));
    });
}
