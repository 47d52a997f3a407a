//! Lamps, and how they look when they are on.

use super::{Item, toys};
use crate::art::paint::{Painter, darker, horizontal, lighter, mix, radial, rgba, vertical};
use crate::art::style::{BRASS, INK, IRON, STEEL, gleam};
use crate::rules::{Kind, Theme};
use macroquad::prelude::*;
use std::f32::consts::PI;

/// Longer than any screen is tall.
const CORD: f32 = 3000.;

fn lampshade(p: &mut Painter, color: Color) {
    p.pen(-24., 22.).cubic(-22., 6., -12., 0., 0., 0.).cubic(12., 0., 22., 6., 24., 22.).close();
    p.stroke(2.2, darker(color, 0.55)).fill(vertical(darker(color, 0.1), lighter(color, 0.45)));
    p.pen(-17., 15.).quad(-14., 6., -6., 4.).stroke(2., gleam(0.6));
    p.rrect(-25.5, 20., 51., 4., 2.).detail(lighter(color, 0.5));
}

/// A lamp that can be switched wears the first colour that it can shine.
fn shade_color(it: &Item) -> Color {
    let shine = it.prop.stops.iter().find_map(|stop| stop.shine).filter(|_| it.prop.is_switch());
    shine.map_or(it.color(0xffc94d), |color| lighter(color, 0.3))
}

pub fn pendant(p: &mut Painter, it: &Item) {
    let (w, _) = it.size();
    let drop = p.locate(0., 0.).y;
    // Where a cornice runs along the top of the play area, the cord ends there.
    let cornice =
        drop > 0. && !matches!(it.theme, Theme::Bedroom | Theme::Playroom | Theme::Bathroom) && !it.outdoors();
    p.line(&[w / 2., 0., w / 2., if cornice { -drop - 18. } else { -CORD }]).stroke(2., INK);
    it.fit(p, 48., 22., |p| {
        p.rrect(-4., -7., 8., 9., 2.).detail(BRASS).circle(0., 26., 7.5).detail(0x8f8ab0);
        lampshade(p, shade_color(it));
    });
}

fn lantern_glass(p: &mut Painter) -> &mut Painter {
    p.poly(&[-10., 12., 10., 12., 13., 25., 10., 38., -10., 38., -13., 25.]).rounded(5.)
}

pub fn lantern(p: &mut Painter, it: &Item) {
    let metal = it.color(0xe8a04c);
    it.fit(p, 30., 44., |p| {
        p.circle(0., 3., 4.).rod(1.2, metal);
        lantern_glass(p).solid(0xcfe0f5).ellipse(0., 27., 3.5, 6.).fill(gleam(0.7));
        p.poly(&[-5., 5., 5., 5., 14., 13., -14., 13.]).rounded(2.).solid(metal).slab(-13., 38., 26., 6., 2., metal);
    });
}

pub fn projector(p: &mut Painter, it: &Item) {
    let color = it.color(0xff8a70);
    it.fit(p, 46., 28., |p| {
        p.rrect(-23., 5., 30., 18., 8.).solid(color);
        p.poly(&[2., 5., 14., 0., 21., 0., 21., 28., 14., 28., 2., 23.]).rounded(3.).solid(BRASS);
        p.line(&[-16., 9., -2., 9.]).stroke(2., gleam(0.6)).rrect(19., 2., 4.5, 24., 2.).detail(STEEL);
        p.knob(-7., 15.5, 3.4, IRON);
    });
}

pub fn glow(p: &mut Painter, it: &Item, color: Color, strength: f32) {
    let (hot, strength) = (lighter(color, 0.8), strength.min(1.));
    match it.prop.kind {
        Kind::Pendant => it.fit(p, 48., 22., |p| {
            p.glow(0., 28., 52., rgba(color, 0.6 * strength));
            p.arc(0., 26., 8.8, -0.3, PI + 0.3).fill(hot).glow(0., 29., 19., rgba(hot, 0.9 * strength));
            p.faded(0.5 + 0.5 * strength, |p| lampshade(p, mix(shade_color(it), color, 0.8)));
        }),
        Kind::Lantern => it.fit(p, 30., 44., |p| {
            p.glow(0., 25., 46., rgba(color, 0.55 * strength));
            lantern_glass(p).fill(radial(hot, color));
            let lean = (it.time * 5.).sin();
            p.pen(lean, 17.).cubic(8., 28., 4., 33., 0., 33.).cubic(-4., 33., -8., 28., lean, 17.).fill(WHITE);
            p.mirrored(|p| _ = p.pen(6., 13.).quad(10., 25., 6., 37.).stroke(1., rgba(INK, 0.35)));
        }),
        Kind::Projector => it.fit(p, 46., 28., |p| {
            p.haze(24., 14., 24., 30., rgba(color, 0.7));
            p.rrect(19., 2., 5., 24., 2.).fill(horizontal(color, WHITE));
        }),
        _ => {
            let (w, h) = it.size();
            p.haze(w / 2., h / 2., w * 0.85, h * 0.85, rgba(color, 0.5 * strength));
            if it.prop.kind == Kind::Block {
                toys::number(p, it, rgba(hot, 0.5 + 0.5 * strength), 0.);
            }
        }
    }
}
