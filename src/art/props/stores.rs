//! Things that hold other things.

use super::Item;
use super::furniture::grain;
use crate::art::paint::{Painter, darker, horizontal, lighter, rgba, vertical};
use crate::art::style::{BRASS, CREAM, DARK_WOOD, INK, ROSE, STEEL, WOOD, gleam, shade};
use crate::rules::{Piece, Theme};
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};

pub fn cabinet(p: &mut Painter, it: &Item) {
    let ((w, h), color) = (it.size(), it.color(0x8fe0b4));
    p.rect(1., 1., w - 2., h - 2.).fill(vertical(darker(color, 0.3), lighter(color, 0.6))).clip(|p| {
        for i in 0..((w + h) / 13.) as i32 {
            let x = i as f32 * 13.;
            p.line(&[x, 0., x - h, h]).stroke(0.9, gleam(0.5)).line(&[x - h, 0., x, h]).stroke(0.9, gleam(0.5));
        }
    });
    let facing = if it.prop.flip { -1. } else { 1. };
    p.stretched(w / 2., h / 2., facing, 1., |p| {
        let pieces = it.prop.outline();
        let walls =
            pieces.iter().filter_map(|piece| if let Piece::Board { rect, .. } = piece { Some(rect) } else { None });
        // All the lines first, so that the walls join into one frame and only the gaps show.
        for wall in walls.clone() {
            p.rect(wall.x, wall.y, wall.w, wall.h).stroke(2.8, darker(color, 0.65));
        }
        for wall in walls.clone() {
            p.rect(wall.x, wall.y, wall.w, wall.h).fill(color);
        }
        for wall in walls {
            let (from, to) = (wall.point() + 3., wall.point() + wall.size() - 3.);
            let to = if wall.w > wall.h { vec2(to.x, from.y) } else { vec2(from.x, to.y) };
            p.line(&[from.x, from.y, to.x, to.y]).stroke(1.5, lighter(color, 0.55));
        }
    });
    for (x, y) in [(4.5, 4.5), (w - 4.5, 4.5), (4.5, h - 4.5), (w - 4.5, h - 4.5)] {
        p.knob(x, y, 1.8, BRASS);
    }
    // A padlock says that the flashlight cannot go in.
    p.at(w / 2., h - 4., |p| {
        p.arc(0., -5., 3.4, PI, TAU)
            .rod(1.6, STEEL)
            .rrect(-6., -5., 12., 10., 2.5)
            .detail(BRASS)
            .circle(0., 0., 1.5)
            .fill(INK);
    });
}

pub fn jar(p: &mut Painter, area: Rect, jam: Color) {
    p.stretched(area.center().x, area.y, area.w / 32., area.h / 42., |p| {
        p.rrect(-16., 5., 32., 37., 9.).detail(0xe4f2ff);
        p.rrect(-14., 13., 28., 27., 7.).fill(horizontal(lighter(jam, 0.15), darker(jam, 0.18)));
        p.rrect(-8., 20., 18., 13., 3.).fill(CREAM).circle(1., 26.5, 3.2).fill(jam);
        p.line(&[-11.5, 15., -11.5, 33.]).stroke(2., gleam(0.65)).rrect(-14., 0., 28., 8., 3.).detail(ROSE);
        for x in [-9., -2., 5.] {
            p.rect(x, 0.5, 3.5, 7.).fill(gleam(0.75));
        }
    });
}

pub fn crate_or_box(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    if it.theme == Theme::Attic {
        let card = it.color(0xe8b878);
        p.slab(0., 0., w, h, 1., card);
        p.rect(0., h * 0.2, w, 1.4).fill(shade(0.3)).rect(w * 0.42, 0., w * 0.16, h * 0.4).fill(lighter(card, 0.55));
        p.placed(w * 0.3, h * 0.7, w.min(h) / 58., -0.06, |p| {
            p.rect(-12., -8., 24., 16.)
                .detail(CREAM)
                .curve(&[-8., -1., -4., -4., -1., 2., 3., -3., 8., 1.])
                .stroke(1.1, INK);
            p.line(&[28., 8., 28., -7.]).stroke(2., ROSE).line(&[23., -2., 28., -8., 33., -2.]).stroke(2., ROSE);
        });
        return;
    }
    let wood = it.color(0xe6ad68);
    p.rect(0., 0., w, h).solid(darker(wood, 0.16));
    for i in 1..4 {
        p.rect(0., h * i as f32 / 4., w, 1.3).fill(shade(0.4));
    }
    grain(p, it.area(), it.seed());
    p.line(&[6., h - 6., w - 6., 6.]).rod(7., wood).rect(4., 4., w - 8., h - 8.).rod(6.6, wood);
    for (x, y) in [(4., 4.), (w - 4., 4.), (4., h - 4.), (w - 4., h - 4.)] {
        p.circle(x, y, 1.3).fill(INK);
    }
}

pub fn sack(p: &mut Painter, it: &Item) {
    let cloth = it.color(0xf0d6a4);
    it.fit(p, 60., 72., |p| {
        p.poly(&[-7., 15., -15., 0., -4., 2., 0., -1., 5., 2., 15., 0., 7., 15.]).rounded(2.).solid(cloth);
        p.blob(&[0., 12., 11., 16., 24., 28., 30., 50., 24., 70., 0., 72., -24., 70., -30., 50., -24., 28., -11., 16.])
            .plump(cloth);
        p.line(&[-9., 14., 9., 14.]).rod(3., ROSE).circle(0., 46., 15.).stroke(1.5, rgba(DARK_WOOD, 0.7));
        p.line(&[0., 57., 0., 40.]).stroke(1.4, DARK_WOOD).leaf(0., 42., 8., 0., DARK_WOOD);
        for y in [45., 50., 55.] {
            p.mirrored(|p| p.leaf(0., y, 8., 0.9, DARK_WOOD));
        }
    });
}

pub fn trunk(p: &mut Painter, it: &Item) {
    let color = it.color(if it.theme == Theme::Playroom { 0x6dbbff } else { 0xc9705c });
    it.fit(p, 104., 64., |p| {
        p.rrect(-52., 22., 104., 42., 2.).solid(color);
        p.pen(-52., 23.)
            .cubic(-52., 6., -28., 0., 0., 0.)
            .cubic(28., 0., 52., 6., 52., 23.)
            .solid(lighter(color, 0.12));
        for y in [13., 37., 50.] {
            p.rect(-46., y, 92., 1.1).fill(shade(0.22));
        }
        p.mirrored(|p| {
            p.poly(&[27., 2., 36., 5., 36., 64., 27., 64.]).detail(WOOD).knob(31.5, 42., 1.6, BRASS);
            p.poly(&[52., 51., 52., 64., 39., 64.]).detail(BRASS);
        });
        p.slab(-53., 21., 106., 5., 2., WOOD);
        p.rrect(-7., 18., 14., 18., 4.).detail(BRASS).line(&[0., 26., 0., 31.]).taper(4., 2., INK);
    });
}
