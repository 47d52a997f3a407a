//! What shines by itself, drawn after the light: bulbs, beams, dust, eyes and the flashlight.

use super::still::Still;
use super::{Frame, each_cat, items, marks, play_area, weather};
use crate::art::cards::draw_look;
use crate::art::paint::{Painter, ease, lighter, mix, rgba, scatter};
use crate::art::places::Spark;
use crate::art::style::gleam;
use crate::light::{Light, Probe, flicker, pulse};
use crate::rules::{Look, Play, Pointer, Waver};
use macroquad::prelude::*;

/// The side of a square that holds one speck of dust.
const DUST_CELL: f32 = 34.;

fn flashlight(play: &Play) -> Option<&Light> {
    play.scene().lights.last().filter(|_| play.room().pointer != Pointer::Sun)
}

/// Warm air round the flashlight. It is drawn lit, so shadows cut through it.
pub fn air(p: &mut Painter, play: &Play) {
    if let Some(light) = flashlight(play) {
        p.glow(light.position.x, light.position.y, (light.radius * 1.3).min(170.), rgba(0xffe49c, 0.76));
    }
}

pub fn draw(p: &mut Painter, play: &Play, still: &Still, probe: &Probe, frame: &Frame) {
    let time = frame.idle_time();
    for (index, spark) in still.dressing.sparks.iter().enumerate() {
        twinkle(p, spark, 0.8 + 0.2 * (time * 2.1 + index as f32 * 2.4).sin());
    }
    beams(p, play);
    for item in items(play, still, frame) {
        let strength = match item.prop.lamp.map(|lamp| lamp.waver) {
            Some(Waver::Flicker) => 0.85 + 0.15 * flicker(time),
            Some(Waver::Pulse) => 0.7 + 0.3 * pulse(time),
            Some(Waver::Steady) => 1.,
            // Scenery, which must not vie with the lights that count.
            None => 0.5,
        };
        item.draw_glow(p, strength);
    }
    weather::draw(p, play, frame);
    marks::switches(p, play, frame);
    each_cat(p, play, frame, |p, cat| cat.draw_glow(p));
    if let Some(light) = flashlight(play) {
        dust(p, light, probe, play_area(play.room()), time);
        // It gives way to a coin's ring.
        let waiting = play.coins().iter().filter(|coin| coin.taken.is_none());
        let nearest = waiting.map(|coin| coin.position.distance(light.position)).fold(f32::MAX, f32::min);
        p.faded(0.3 + 0.7 * ease(14., 46., nearest), |p| emblem(p, light.position, frame.look, time));
    }
    still.coins.draw_glow(p, play, frame);
    marks::hint(p, play, frame);
}

fn emblem(p: &mut Painter, at: Vec2, look: Look, time: f32) {
    let Vec2 { x, y } = at;
    p.glow(x, y, 50., rgba(0xfff6d8, 0.85));
    if look == Look::Torch {
        p.circle(x, y, 7.).soft(12., rgba(0xffc84d, 0.8));
        p.circle(x, y, 8.).soft(3., WHITE).circle(x, y, 17. + (time * 3.).sin()).stroke(1.3, rgba(WHITE, 0.75));
    }
    draw_look(p, look, at, time);
}

fn twinkle(p: &mut Painter, spark: &Spark, strength: f32) {
    let Spark { position: Vec2 { x, y }, radius, color, star } = *spark;
    if radius > 2. {
        p.glow(x, y, radius * if star { 3. } else { 5.5 }, rgba(color, 0.55 * strength));
    }
    if star { p.star(x, y, radius, radius * 0.5, 5) } else { p.circle(x, y, radius) }
        .fill(rgba(lighter(color, 0.5), strength));
}

/// A bright thread down each beam, so that it shows against anything.
fn beams(p: &mut Painter, play: &Play) {
    for leg in play.beam_legs() {
        let peak = leg.light.max_element();
        let color = Color::from_vec((leg.light / peak.max(1e-3)).extend(peak.min(1.)));
        p.line(&[leg.from.x, leg.from.y, leg.to.x, leg.to.y])
            .stroke(8., rgba(color, 0.25))
            .stroke(2.6, rgba(mix(color, gleam(color.a), 0.35), 0.7));
        p.glow(leg.to.x, leg.to.y, 20., rgba(color, 0.7));
    }
}

/// Specks that hang in the room and show only where the flashlight reaches them.
fn dust(p: &mut Painter, light: &Light, probe: &Probe, room: Rect, time: f32) {
    let centre = (light.position / DUST_CELL).as_ivec2();
    for cell in (0..49).map(|i| centre + ivec2(i % 7 - 3, i / 7 - 3)) {
        let (a, b) = (scatter(cell.x, cell.y), scatter(cell.y, cell.x + 99));
        let drift = vec2((time * (0.2 + 0.3 * a) + b * 9.).sin(), (time * (0.15 + 0.3 * b) + a * 9.).cos());
        let at = (cell.as_vec2() + vec2(a, b) + drift * 0.4) * DUST_CELL;
        let near = 1. - at.distance(light.position) / (DUST_CELL * 2.6);
        if near > 0. && room.contains(at) {
            let lit = probe.light_at(light, at).direct.x;
            p.circle(at.x, at.y, 0.7 + a * 0.8).fill(rgba(0xfffbe0, (lit * near * 5.).min(0.9)));
        }
    }
}
