//! Doors and windows.

use super::Item;
use crate::art::paint::{Painter, darker, horizontal, lighter, mix, rgba, vertical};
use crate::art::style::{BRASS, CREAM, DARK_WOOD, INK, LEAF, candy, gleam, shade};
use crate::art::{replacement, sky};
use crate::rules::Theme;
use macroquad::prelude::*;

const FRAME: f32 = 7.;

/// A place's door, and its curtains if it has any.
fn colors(theme: Theme) -> (u32, Option<u32>) {
    match theme {
        Theme::Bedroom => (0xf58f55, Some(0xffb3c1)),
        Theme::Hall => (0xe2574f, Some(0xffd98a)),
        Theme::Pantry => (0x79bf8d, None),
        Theme::Attic => (0xc08552, None),
        Theme::Playroom => (0x62b6ff, Some(0x8ee6b4)),
        Theme::Kitchen => (0x6fd0c4, Some(0xff8f8a)),
        Theme::Stairwell => (0x7fa0e8, None),
        Theme::ClockRoom => (0xc9744a, None),
        Theme::Bathroom => (0xffb0a8, None),
        Theme::Study => (0xbd7046, Some(0xe0606a)),
        Theme::Garden => (0xfff3dc, None),
        Theme::Rooftop => (0x5fb8b0, None),
    }
}

pub fn door(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    if it.open == 0. {
        surround(p, it);
    }
    let color = it.color(colors(it.theme).0);
    // It swings about its right edge.
    p.stretched(w - FRAME, FRAME, 1. - 0.8 * it.open, 1., |p| {
        let (w, h) = (w - 2. * FRAME, h - FRAME);
        p.at(-w, 0., |p| if it.theme == Theme::Garden { gate(p, w, h, color) } else { leaf(p, w, h, color) });
    });
}

fn surround(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    if it.theme == Theme::Garden {
        p.arch(2., 0., w - 4., h).rod(5., CREAM);
        for i in 0..22 {
            let along = i as f32 / 21. * 4.4 + 2.5;
            let at = vec2(w / 2., w / 2.) + Vec2::from_angle(along).clamp(vec2(-1., -1.), vec2(1., 9.)) * (w / 2. - 2.);
            let at = if at.y > w / 2. { vec2(if at.x < w / 2. { 2. } else { w - 2. }, at.y * 2. - w / 2.) } else { at };
            p.leaf(at.x, at.y, 14., i as f32 * 2.4, LEAF);
            if i % 3 == 0 {
                p.flower(at.x, at.y, 5.5, 0xff8fae);
            }
        }
        return;
    }
    if it.theme == Theme::Rooftop {
        p.slab(-9., -6., w + 18., h + 6., 1., 0xe8b49a);
        p.poly(&[-20., -2., w / 2., -34., w + 20., -2.]).rounded(4.).solid(0x8f86c4);
    }
    p.rrect(0., 0., w, h, 2.).solid(CREAM);
    p.slab(-4., -4., w + 8., 8., 2., CREAM);
}

fn leaf(p: &mut Painter, w: f32, h: f32, color: Color) {
    p.rect(0., 0., w, h).detail(color);
    for x in [0.14, 0.55] {
        p.panel(w * x, h * 0.07, w * 0.31, h * 0.4, color);
    }
    p.panel(w * 0.14, h * 0.62, w * 0.72, h * 0.31, color);
    // A cat flap, with a paw on it.
    p.placed(w / 2., h * 0.93, (w / 66.).min(h / 160.), 0., |p| {
        p.arch(-15., -36., 30., 34.).detail(lighter(color, 0.4));
        p.ellipse(0., -13., 5.2, 4.2).fill(darker(color, 0.2));
        for (x, y) in [(-6.5, -19.), (-2.4, -22.5), (2.4, -22.5), (6.5, -19.)] {
            p.circle(x, y, 2.1).fill(darker(color, 0.2));
        }
    });
    p.rrect(5.5, h * 0.54 - 9., 8., 20., 4.).detail(BRASS);
    p.knob(9.5, h * 0.54 - 2., 5., BRASS);
}

fn gate(p: &mut Painter, w: f32, h: f32, color: Color) {
    for y in [0.62, 0.86] {
        p.rect(0., h * y, w, 6.).detail(color);
    }
    for i in 0..5 {
        let top = h * 0.46 + (i as f32 - 2.).powi(2) * 3.;
        p.arch(w * (i as f32 + 0.1) / 5., top, w * 0.16, h - top - 2.).detail(color);
    }
    p.knob(7., h * 0.72, 3.5, BRASS);
}

/// The warm light behind an opening door.
pub fn doorway(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    it.in_box(p, |p| {
        if it.theme == Theme::Garden {
            p.arch(FRAME, FRAME, w - 2. * FRAME, h - FRAME).fill(rgba(0xfff3c0, 0.85 * it.open));
        } else {
            p.rect(FRAME, FRAME, w - 2. * FRAME, h - FRAME).fill(vertical(0xffd98a, 0xfffbe6));
        }
        let (right, warm) = (FRAME + (w - 2. * FRAME) * 0.8 * it.open, rgba(0xffe6a8, 0.7 * it.open));
        p.poly(&[FRAME, h, right, h, right + 14., h + 95., -70. * it.open, h + 95.])
            .fill(vertical(warm, rgba(warm, 0.)));
    });
}

/// Names the shape of a window, grown by `margin` beyond its glass.
fn glass<'a>(p: &'a mut Painter, it: &Item, margin: f32) -> &'a mut Painter {
    let (w, h) = it.size();
    let inset = FRAME - margin;
    let (w, h) = (w - 2. * inset, h - 2. * inset);
    match it.theme {
        Theme::Attic | Theme::Bathroom => p.ellipse(inset + w / 2., inset + h / 2., w / 2., h / 2.),
        Theme::Hall | Theme::Stairwell | Theme::ClockRoom => p.arch(inset, inset, w, h),
        _ => p.rrect(inset, inset, w, h, 3.),
    }
}

pub fn window(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    let frame = it.color(if matches!(it.theme, Theme::Attic | Theme::Study) { 0xe8b47c } else { 0xfffaf0 });
    p.at(1., 3., |p| _ = glass(p, it, FRAME - 2.).soft(9., shade(0.3)));
    glass(p, it, FRAME).solid(frame);
    if !matches!(it.theme, Theme::Attic | Theme::Bathroom) {
        p.slab(-7., h - 4., w + 14., 9., 3., frame);
    }
    if let Some(cloth) = colors(it.theme).1 {
        p.line(&[-24., -9., w + 24., -9.]).rod(3.5, DARK_WOOD);
        p.at(w / 2., 0., |p| p.mirrored(|p| p.at(-w / 2., 0., |p| curtain(p, h, cloth))));
    }
}

/// Hangs left of the origin, clear of the glass.
fn curtain(p: &mut Painter, h: f32, cloth: u32) {
    let tie = h * 0.62;
    p.knob(-26., -9., 4.5, BRASS);
    p.pen(-19., -13.).to(16., -13.).cubic(5., 6., 7., tie * 0.7, -6., tie).quad(6., tie + 20., 3., h + 16.);
    p.quad(-3., h + 21., -8., h + 16.).quad(-15., h + 21., -21., h + 16.).quad(-21., tie + 16., -17., tie);
    p.quad(-23., tie * 0.5, -19., -13.)
        .close()
        .stroke(2., darker(cloth, 0.5))
        .fill(horizontal(darker(cloth, 0.12), lighter(cloth, 0.25)));
    for (top, bottom) in [(-10., -14.), (1., -5.)] {
        p.pen(top, -10.).quad(top - 1., tie * 0.6, -12. + top * 0.2, tie).quad(bottom, tie + 16., bottom, h + 14.);
        p.stroke(1.6, shade(0.2));
    }
    p.rrect(-19., tie - 3., 15., 6., 3.).detail(candy(1));
}

/// What is seen through a window. It shines by itself, so the bars are dark against it.
pub fn window_view(p: &mut Painter, it: &Item, dawn: f32) {
    if replacement::exists(it.prop.kind.id()) {
        return;
    }
    let (w, h) = it.size();
    it.in_box(p, |p| {
        let bars = mix(0x6d76b8, 0xb9a0b4, dawn * dawn);
        glass(p, it, 0.).clip(|p| {
            sky::draw(p, Rect::new(FRAME - 1., FRAME - 1., w - 2. * FRAME + 2., h - 2. * FRAME + 2.), dawn, it.time);
            p.line(&[w * 0.1, h * 0.5, w * 0.42, 0.]).stroke(w * 0.1, gleam(0.05));
            p.line(&[w / 2., 0., w / 2., h])
                .stroke(5.4, rgba(INK, 0.6))
                .line(&[0., h * 0.56, w, h * 0.56])
                .stroke(4.6, rgba(INK, 0.6));
            p.stroke(3., bars).line(&[w / 2., 0., w / 2., h]).stroke(3.8, bars);
        });
        glass(p, it, 0.).close().stroke(2., darker(bars, 0.45));
    });
}
