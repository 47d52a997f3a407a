//! Coins in play: hiding, glinting, filling and popping.

use super::Frame;
use crate::art::coin;
use crate::art::paint::{Paint, Painter, bake_into, darker, ease, lighter, rgb, rgba, scatter, vertical};
use crate::art::style::{gleam, on_string};
use crate::rules::{COIN_RADIUS, Coin, CoinKind, CoinState, Play, Pointer, Ring, Room};
use macroquad::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// How long a taken coin shines in its place, before it sets off for the counter.
pub const POP_SECONDS: f32 = 0.3;
/// Half the width of a coin's picture.
const HALF: f32 = COIN_RADIUS + 2.;
const RING: f32 = COIN_RADIUS + 7.;
const GLINT_PERIOD: f32 = 3.6;
/// The opacity of a gold coin in the dark.
const HIDDEN: f32 = 0.13;
const TWIN: u32 = 0xffa890;

/// A picture of each of a room's kinds of coin, so that one can fade as a whole.
pub struct Mint(Vec<((CoinKind, bool), RenderTarget)>);

fn design(coin: &Coin) -> (CoinKind, bool) {
    (coin.kind, coin.twin.is_some())
}

impl Mint {
    pub fn new(room: &Room, pixel: f32) -> Self {
        let mut pictures = Vec::new();
        // Half as large again, so that it is still sharp as it pops.
        let side = (3. * HALF / pixel).clamp(1., 512.) as u32;
        for (kind, twin) in room.coins.iter().map(design) {
            if pictures.iter().all(|(made, _)| *made != (kind, twin)) {
                let target = render_target(side, side);
                bake_into(&target, Rect::new(-HALF, -HALF, 2. * HALF, 2. * HALF), |p| {
                    // With the rim's colour behind it, the picture has straight alpha and needs no material.
                    clear_background(darker(coin::color(kind), 0.4).with_alpha(0.));
                    coin::draw_kind(p, kind, twin, Vec2::ZERO, COIN_RADIUS);
                });
                pictures.push(((kind, twin), target));
            }
        }
        Self(pictures)
    }

    fn stamp(&self, p: &mut Painter, coin: &Coin, opacity: f32) {
        if let Some((_, picture)) = self.0.iter().find(|(made, _)| *made == design(coin)) {
            p.faded(opacity, |p| p.image(&picture.texture, Rect::new(-HALF, -HALF, 2. * HALF, 2. * HALF)));
        }
    }

    /// The coins as they would be by day.
    pub fn draw_plain(&self, p: &mut Painter, play: &Play) {
        for (coin, state) in play.room().coins.iter().zip(play.coins()).filter(|(_, state)| state.taken.is_none()) {
            p.at(state.position.x, state.position.y, |p| self.stamp(p, coin, 1.));
        }
    }

    pub fn draw_glow(&self, p: &mut Painter, play: &Play, frame: &Frame) {
        let daylight = play.room().pointer == Pointer::Sun;
        let coins = || play.room().coins.iter().zip(play.coins()).enumerate();
        for (index, (coin, state)) in coins().filter(|(_, (_, state))| state.taken.is_none()) {
            if let Some(twin) = play.room().twins_of(index).find(|&other| other > index) {
                thread(p, state, &play.coins()[twin], frame.idle_time());
            }
            p.at(state.position.x, state.position.y, |p| {
                halo(p, coin, state, frame);
                if coin.moth.is_some() {
                    moth(p, frame.idle_time());
                }
            });
        }
        // Together, because each change of texture is another draw call.
        for (_, (coin, state)) in coins() {
            let Vec2 { x, y } = state.position;
            match state.taken {
                None => p.at(x, y, |p| self.stamp(p, coin, shown(coin, state, daylight).max(HIDDEN))),
                Some(age) if age < POP_SECONDS => p.placed(x, y, swell(age), 0., |p| self.stamp(p, coin, 1.)),
                Some(_) => {}
            }
        }
        for (index, (coin, state)) in coins() {
            p.at(state.position.x, state.position.y, |p| match state.taken {
                None => glint(p, frame.time / GLINT_PERIOD + index as f32 * 0.382, frame.reduced_motion),
                Some(age) => pop(p, coin::color(coin.kind), age, frame.reduced_motion),
            });
        }
    }
}

/// How plainly a coin shows. One that wants something special always shows a little, since that is the puzzle,
/// and so does any coin by day.
fn shown(coin: &Coin, state: &CoinState, daylight: bool) -> f32 {
    let least = if !daylight && design(coin) == (CoinKind::Gold, false) && coin.moth.is_none() { 0. } else { 0.78 };
    ease(0.02, 0.3, state.light).max(least).max(ease(0., 0.15, state.fill))
}

fn swell(age: f32) -> f32 {
    1. + 0.45 * (PI * age / POP_SECONDS).sin()
}

/// The glow behind a coin, and its ring.
fn halo(p: &mut Painter, coin: &Coin, state: &CoinState, frame: &Frame) {
    let tone = coin::color(coin.kind);
    let bright = shown(coin, state, false);
    if bright > 0. {
        p.glow(0., 0., 44. + 14. * state.fill, rgba(tone, 0.4 * bright + 0.4 * state.fill));
    }
    if state.ring == Ring::Dark && state.fill == 0. {
        return;
    }
    let (color, waits) = match state.ring {
        Ring::CatIsLit => (rgb(0xff5470), true),
        Ring::TwinIsDark => (rgb(TWIN), true),
        Ring::WrongLight => (tone, true),
        Ring::Dark | Ring::Filling => (lighter(tone, 0.35), false),
    };
    let tremble = if state.ring == Ring::CatIsLit { (frame.idle_time() * 46.).sin() * 1.6 } else { 0. };
    p.at(tremble, 0., |p| {
        p.circle(0., 0., RING).stroke(7., rgba(0x46245a, 0.75));
        if waits {
            p.around(10, |p| _ = p.arc(0., 0., RING, 0., 0.3).stroke(3., color));
        }
        if state.fill > 0. {
            let end = TAU * state.fill - FRAC_PI_2;
            p.arc(0., 0., RING, -FRAC_PI_2, end).stroke(4.4, color);
            p.sparkle(RING * end.cos(), RING * end.sin(), 8.).fill(WHITE);
        }
    });
}

/// A string of beads between twins, which runs when either is lit.
fn thread(p: &mut Painter, one: &CoinState, other: &CoinState, time: f32) {
    let awake = one.ring != Ring::Dark || other.ring != Ring::Dark;
    let length = one.position.distance(other.position);
    let count = (length / 11.) as i32;
    for bead in 0..count {
        let along = (bead as f32 + if awake { (time * 2.).fract() } else { 0.5 }) / count as f32;
        let at = on_string(one.position, other.position, -length * 0.1, along);
        if at.distance(one.position).min(at.distance(other.position)) > HALF {
            p.circle(at.x, at.y, 1.7).fill(rgba(TWIN, if awake { 0.95 } else { 0.5 }));
        }
    }
}

fn moth(p: &mut Painter, time: f32) {
    p.at(0., -COIN_RADIUS - 11., |p| {
        p.mirrored(|p| {
            p.stretched(0., 0., 0.7 + 0.3 * (time * 14.).cos(), 1., |p| {
                p.blob(&[1., 1., 13., 3., 13., 12., 4., 9.]).fill(0xb4a8e0);
                p.blob(&[1., -1., 10., -12., 23., -11., 18., 2.])
                    .fill(vertical(0xfaf0ff, 0xcdc0f0))
                    .circle(14., -5., 2.6)
                    .fill(0x9a84d0);
            });
            p.pen(1., -7.).quad(2., -14., 6., -15.).stroke(1., 0xfaf0ff);
        });
        p.line(&[0., -5., 0., 8.]).taper(7., 4., 0xffefd8);
    });
}

/// The rare flash by which a hidden coin gives itself away. `turn` counts periods.
fn glint(p: &mut Painter, turn: f32, calm: bool) {
    let age = turn.rem_euclid(1.) / 0.24;
    if age < 1. {
        let size = (PI * age).sin();
        p.circle(0., 0., COIN_RADIUS - 1.)
            .stroke(2., Paint::Linear(rgba(0xffe9a0, 0.), rgba(0xffe9a0, 0.8 * size), vec2(1., -1.)));
        p.placed(11., -12., size, if calm { 0. } else { age * 1.2 }, |p| {
            p.glow(0., 0., 24., rgba(0xffdf8a, 0.75));
            p.sparkle(0., 0., 14.).fill(WHITE);
        });
    }
}

fn pop(p: &mut Painter, color: Color, age: f32, calm: bool) {
    if age < POP_SECONDS {
        let across = (age / POP_SECONDS * 2. - 1.) * 30.;
        p.circle(0., 0., (COIN_RADIUS - 2.) * swell(age))
            .clip(|p| _ = p.line(&[across - 16., 32., across + 16., -32.]).stroke(11., gleam(0.85)));
    }
    let spread = 1. - (1. - age / 0.75).max(0.).powi(3);
    p.faded(1. - ease(0.25, 0.75, age), |p| {
        p.glow(0., 0., 70., rgba(color, 0.5 * (1. - spread)));
        p.circle(0., 0., RING + 26. * spread).stroke(5. * (1. - spread), lighter(color, 0.6));
        for i in 0..if calm { 0 } else { 12 } {
            let at = Vec2::from_angle(i as f32 * TAU / 12.) * (22. + (22. + 30. * scatter(i, 1)) * spread);
            p.sparkle(at.x, at.y + 30. * age * age, 4. + 5. * scatter(i, 2))
                .fill(lighter(color, 0.3 + (i % 2) as f32 * 0.6));
        }
    });
}
