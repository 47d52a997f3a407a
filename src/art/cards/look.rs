//! The ornaments that some cards hang on the flashlight. They are only drawn, and light nothing.

use super::pictures::{bubbles, firefly, flame, lantern, twinkles};
use crate::art::paint::{Painter, rgba, scatter, vertical};
use crate::rules::Look;
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};

/// Draws a look around `at`, within about 30 units of it. The plain torch has no ornament.
pub fn draw_look(p: &mut Painter, look: Look, at: Vec2, time: f32) {
    p.at(at.x, at.y, |p| match look {
        Look::Torch => {}
        Look::Candle => candle(p, time),
        Look::Fireflies => {
            for i in 0..5 {
                let (pace, start) = (0.8 + 0.6 * scatter(i, 1), i as f32 * TAU / 5.);
                let place = |time: f32| vec2((pace * time + start).cos() * 20., (1.3 * time + start * 2.).sin() * 16.);
                let (at, heading) = (place(time), place(time + 0.1) - place(time - 0.1));
                firefly(p, at.x, at.y, 0.6, heading.to_angle() + PI / 2.);
            }
        }
        Look::Lantern => p.placed(0., -12., 0.4, 0.16 * (time * 2.2).sin(), |p| p.at(0., 30., lantern)),
        Look::Bubbles => drift(p, time, |p, size| bubbles(p, &[0., 0., 3. + 4. * size])),
        Look::Moon => {
            p.placed(0., 0., 1., 0.15 * (time * 1.4).sin(), |p| {
                p.crescent(0., 0., 14.).fill(vertical(0xfff6c0, 0xffc040)).stroke(1., 0xd98a1a);
            });
            twinkles(p, 0xffe9a0, &[7., -7., 4. + (time * 3.).sin()]);
        }
        Look::Stars => {
            drift(p, time, |p, size| twinkles(p, 0xffd96a, &[0., 0., 3. + 3. * size]));
            p.placed(0., 0., 1., 0.3 * time.sin(), |p| {
                p.star(0., 0., 12., 6.2, 5).rounded(2.).fill(vertical(WHITE, 0xffc94a)).stroke(1., 0xd98a1a);
            });
        }
    });
}

fn candle(p: &mut Painter, time: f32) {
    p.rrect(-5., 6., 10., 15., 2.5).fill(vertical(0xfff4d6, 0xf7a898)).stroke(0.8, rgba(0x8a4638, 0.7));
    p.placed(0., 5., 1., 0.12 * (time * 6.).sin() * (time * 2.3).sin(), |p| flame(p, 0., 0., 0.5));
}

/// Small things that rise from the light and fade.
fn drift(p: &mut Painter, time: f32, mote: fn(&mut Painter, f32)) {
    for i in 0..7 {
        let age = (time * 0.45 + i as f32 / 7.).fract();
        let x = (i as f32 * 2.4).sin() * 20. * age.sqrt() + 3. * (time * 2. + i as f32).sin();
        p.placed(x, 16. - 44. * age, (age * PI).sin().sqrt(), 0., |p| mote(p, scatter(i, 5)));
    }
}
