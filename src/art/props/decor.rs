//! Flat things that light passes over.

use super::Item;
use crate::art::paint::{Painter, darker, lighter, rgba, vertical};
use crate::art::style::{
    BRASS, CLAY, CREAM, DARK_WOOD, INK, LEAF, ROSE, STEEL, WOOD, candy, gleam, on_string, shade, string,
};
use crate::rules::Theme;
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};

/// A framed painting of one of five subjects.
pub fn picture(p: &mut Painter, area: Rect, subject: i32) {
    let Rect { x, y, w, h } = area;
    p.line(&[x + w * 0.3, y, x + w / 2., y - 9., x + w * 0.7, y]).stroke(1., shade(0.5));
    p.rrect(x, y, w, h, 2.).detail([BRASS, WOOD, CREAM][subject.rem_euclid(3) as usize]);
    let subject = subject.rem_euclid(5);
    let ground = [0xffd0d8, 0xbfe6ff, 0xfff0b8, 0xa8e4f0, 0x6f74c8][subject as usize];
    p.rect(x + 5., y + 5., w - 10., h - 10.).detail(ground).clip(|p| {
        p.placed(x + w / 2., y + h / 2., (w.min(h) - 10.) / 42., 0., |p| match subject {
            0 => {
                p.ellipse(0., 27., 15., 22.).fill(0xfff8f0);
                p.mirrored(|p| _ = p.poly(&[3., -9., 12., -19., 13., -2.]).rounded(2.).fill(WHITE));
                p.ellipse(0., -1., 14., 11.5).fill(WHITE).face(0., -1., 19.);
            }
            1 => {
                p.circle(9., -10., 6.).fill(0xffdf6b).circle(-14., 36., 32.).fill(0x8fdc8a);
                p.circle(20., 44., 34.).fill(0x55bd78);
            }
            2 => {
                p.line(&[0., -4., 0., 30.]).stroke(2., LEAF).leaf(0., 17., 13., 0.9, LEAF);
                p.flower(0., -5., 10., ROSE);
            }
            3 => {
                p.poly(&[6., 0., 17., -8., 17., 8.]).rounded(2.).fill(CLAY).ellipse(-3., 0., 13., 8.5).fill(0xffa45c);
                p.circle(-9., -2., 1.5).fill(INK).circle(-14., -14., 2.5).stroke(1., WHITE);
            }
            _ => _ = p.crescent(-2., 2., 13.).fill(0xffe9a0).sparkle(9., -9., 6.).fill(WHITE),
        });
    });
}

/// The colour of a rug that suits a place.
pub fn wool(theme: Theme) -> u32 {
    match theme {
        Theme::Hall | Theme::Kitchen => 0xff7a70,
        Theme::Playroom | Theme::Pantry | Theme::ClockRoom => 0x7fd0f5,
        Theme::Study | Theme::Attic => 0x5fd0a8,
        _ => 0xff9fb2,
    }
}

pub fn rug(p: &mut Painter, area: Rect, color: Color) {
    let (centre, radii) = (area.center(), area.size() / 2.);
    p.ellipse(centre.x, centre.y + 2., radii.x + 1., radii.y + 1.).fill(shade(0.35));
    for (share, tone) in [
        (1., color),
        (0.9, lighter(color, 0.8)),
        (0.82, color),
        (0.56, lighter(color, 0.35)),
        (0.3, lighter(color, 0.75)),
    ] {
        p.ellipse(centre.x, centre.y, radii.x * share, radii.y * share).fill(tone);
    }
    for i in 0..22 {
        let at = centre + Vec2::from_angle(i as f32 * TAU / 22.) * radii * 0.69;
        p.ellipse(at.x, at.y, radii.x * 0.025, radii.y * 0.045).fill(lighter(color, 0.85));
    }
}

/// Flags on a string, or washing.
pub fn bunting(p: &mut Painter, area: Rect, washing: bool) {
    let (from, to, sag) = (area.point(), area.point() + vec2(area.w, 0.), area.h * 0.5);
    string(p, from, to, sag, CREAM);
    let count = (area.w / if washing { 44. } else { 27. }).clamp(1., 60.) as i32;
    for i in 0..count {
        let t = (i as f32 + 0.5) / count as f32;
        let at = on_string(from, to, sag, t);
        p.placed(at.x, at.y, 1., (4. * sag * (1. - 2. * t) / area.w).atan(), |p| {
            match (washing, i % 2) {
                (false, _) => p.poly(&[-10., 0., 10., 0., 0., 23.]),
                (true, 0) => p.poly(&[
                    -8., 0., 8., 0., 18., 8., 13., 14., 10., 12., 10., 29., -10., 29., -10., 12., -13., 14., -18., 8.,
                ]),
                (true, _) => p.poly(&[-5., 0., 5., 0., 5., 17., 13., 21., 9., 29., -5., 23.]),
            };
            p.rounded(2.5).fill(vertical(lighter(candy(i), 0.3), candy(i))).circle(0., 8., 2.4).fill(gleam(0.75));
        });
    }
}

pub fn cobweb(p: &mut Painter, area: Rect) {
    p.stretched(area.x, area.y, area.w / 70., area.h / 70., |p| {
        let spoke = |i: i32| Vec2::from_angle(i as f32 * PI / 8.);
        for i in 0..5 {
            p.pen(0., 0.).to(spoke(i).x * 70., spoke(i).y * 70.).stroke(0.9, gleam(0.7));
        }
        for reach in [18., 33., 48., 63.] {
            p.pen(reach, 0.);
            for i in 1..5 {
                let (slack, end) = (spoke(i).midpoint(spoke(i - 1)) * reach * 0.86, spoke(i) * reach);
                p.quad(slack.x, slack.y, end.x, end.y);
            }
            p.stroke(0.8, gleam(0.6));
        }
        p.line(&[44., 44., 44., 66.]).stroke(0.7, gleam(0.7));
        p.at(44., 69., |p| {
            for y in [-3., 1., 5.] {
                p.pen(-8., y + 1.).quad(0., -3., 8., y + 1.).stroke(1., INK);
            }
            p.circle(0., 0., 4.6).fill(INK).mirrored(|p| _ = p.circle(1.8, 0., 1.3).fill(WHITE));
        });
    });
}

pub fn clock(p: &mut Painter, area: Rect, rim: Color, hour: i32) {
    p.stretched(area.center().x, area.center().y, area.w / 64., area.h / 64., |p| {
        p.circle(1., 3., 29.).soft(7., shade(0.3)).circle(0., 0., 31.).detail(rim);
        p.circle(0., 0., 25.).stroke(2., darker(rim, 0.35)).fill(vertical(0xf0e0cc, 0xfffcf2));
        p.around(12, |p| _ = p.rect(-0.7, -23., 1.4, 3.).fill(rgba(INK, 0.7)));
        for (length, width, turns) in [(13., 3., hour as f32 / 12.), (19., 2., hour as f32 * 0.37 + 0.17)] {
            p.placed(0., 0., 1., turns * TAU, |p| _ = p.line(&[0., 2., 0., -length]).taper(width, 1.4, INK));
        }
        p.knob(0., 0., 2.2, BRASS);
    });
}

pub fn utensils(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    p.line(&[0., 3., w, 3.]).rod(3.5, DARK_WOOD);
    let count = (w / 30.).clamp(1., 40.) as i32;
    for i in 0..count {
        p.placed(w * (i as f32 + 0.5) / count as f32, 3., h.min(w * 2.) / 56., 0., |p| {
            match (it.theme == Theme::Pantry, i % 3) {
                (true, 1) => {
                    p.line(&[0., 0., 0., 44.]).stroke(2., WOOD);
                    for (x, y) in [(-3., 18.), (4., 28.), (-3., 38.), (2., 47.)] {
                        p.blob(&[x, y - 8., x + 7., y + 1., x, y + 6., x - 7., y + 1.]).detail(CREAM);
                    }
                }
                (true, _) => {
                    for j in 0..7 {
                        let color = if i % 3 == 0 { LEAF } else { 0xff6a55 };
                        p.leaf(0., 10. + j as f32 * 3.5, 19., PI + (j % 3 - 1) as f32 * 0.55, color);
                    }
                    p.line(&[0., 0., 0., 12.]).stroke(2.4, WOOD);
                }
                (false, 0) => {
                    p.line(&[0., 0., 0., 26.]).rod(3.5, DARK_WOOD).circle(0., 38., 14.).detail(0xf29a62);
                    p.circle(0., 38., 10.).fill(vertical(0xd07844, 0xffc08c));
                }
                (false, 1) => _ = p.line(&[0., 0., 0., 38.]).rod(2., STEEL).arc(0., 38., 8., 0., PI).detail(STEEL),
                (false, _) => _ = p.line(&[0., 0., 0., 32.]).rod(2.6, WOOD).ellipse(0., 39., 6., 9.).detail(WOOD),
            }
        });
    }
}

pub fn towel(p: &mut Painter, it: &Item) {
    let color = it.color(0xffa9b8);
    it.fit(p, 54., 66., |p| {
        p.line(&[-27., 5., 27., 5.]).rod(3., BRASS);
        p.rrect(-17., 1., 38., 64., 4.).detail(darker(color, 0.15)).rrect(-21., 0., 39., 55., 4.).detail(color);
        p.rect(-21., 39., 39., 4.).fill(gleam(0.85)).rect(-21., 46., 39., 2.).fill(gleam(0.85));
    });
}

pub fn cushion(p: &mut Painter, it: &Item) {
    let color = it.color(0xff8fb8);
    it.fit(p, 96., 22., |p| {
        p.mirrored(|p| p.knob(50., 13., 3.4, BRASS));
        p.blob(&[-48., 10., -36., 1., 0., -1., 36., 1., 48., 10., 38., 20., 0., 22., -38., 20.]).plump(color);
        p.pen(-46., 11.).quad(0., 21., 46., 11.).stroke(1.6, lighter(color, 0.6));
    });
}
