//! Things made of wood, and the books on them.

use super::Item;
use crate::art::paint::{Painter, darker, horizontal, lighter, rgba, scatter, vertical};
use crate::art::style::{BRASS, CREAM, DARK_WOOD, WOOD, candy, gleam, shade};
use crate::rules::{BOARD, Piece};
use macroquad::prelude::*;

/// Long faint lines along a board.
pub(super) fn grain(p: &mut Painter, area: Rect, seed: i32) {
    for i in 0..(area.w * area.h / 420.).min(24.) as i32 {
        let length = area.w.min(120.) * (0.15 + 0.2 * scatter(i, seed));
        let x = area.x + 3. + (area.w - length - 6.) * scatter(i, seed + 1);
        let y = area.y + area.h * (0.3 + 0.55 * scatter(i, seed + 2));
        p.rect(x, y, length, 0.9).fill(shade(0.16));
    }
}

pub fn shelf(p: &mut Painter, it: &Item) {
    let (w, h) = it.size();
    let wood = it.color(WOOD);
    for x in [w * 0.14, w * 0.86] {
        p.pen(x - 5., h)
            .to(x + 5., h)
            .quad(x + 5., h + 12., x, h + 16.)
            .quad(x - 5., h + 12., x - 5., h)
            .detail(darker(wood, 0.2));
    }
    p.slab(0., 0., w, h, 2., wood);
    grain(p, it.area(), it.seed());
}

fn book(p: &mut Painter, area: Rect, index: i32) {
    let (Rect { x, y, w, h }, color) = (area, candy(index));
    p.rect(x, y, w, h).stroke(1.6, darker(color, 0.6)).fill(horizontal(lighter(color, 0.25), darker(color, 0.14)));
    p.rect(x, y + h * 0.12, w, 2.).fill(rgba(CREAM, 0.85)).rect(x, y + h * 0.84, w, 2.).fill(rgba(CREAM, 0.85));
    if w > 14. {
        let (x, y) = (x + w / 2., y + h * 0.48);
        match index.rem_euclid(4) {
            0 => p.heart(x, y, 5.),
            1 => p.rrect(x - 4., y - 8., 8., 16., 2.),
            2 => p.star(x, y, 6.5, 3., 5),
            _ => p.crescent(x, y, 5.5),
        }
        .fill(CREAM);
    }
}

/// Thin books of many heights, standing along the bottom of `area`.
pub fn book_row(p: &mut Painter, area: Rect, seed: i32) {
    let count = (area.w / 11.5).clamp(1., 200.) as i32;
    let width = area.w / count as f32;
    for i in 0..count {
        let height = area.h * (0.68 + 0.3 * scatter(i, seed));
        book(
            p,
            Rect::new(area.x + width * i as f32, area.bottom() - height, width - 0.6, height),
            (scatter(i, seed + 1) * 6.) as i32,
        );
    }
}

pub fn books(p: &mut Painter, it: &Item) {
    let ((w, h), heights) = (it.size(), it.prop.book_heights());
    let width = w / heights.len() as f32;
    for (i, share) in heights.into_iter().enumerate() {
        book(p, Rect::new(width * i as f32 + 0.4, h - h * share, width - 0.8, h * share), i as i32);
    }
}

pub fn bookcase(p: &mut Painter, it: &Item) {
    let ((w, h), wood) = (it.size(), it.color(0xc47d4a));
    p.rect(0., 0., w, h).solid(wood);
    let rows = (h / 44.).clamp(1., 20.) as i32;
    let pitch = (h - 12.) / rows as f32;
    for row in 0..rows {
        let bay = Rect::new(6., 9. + pitch * row as f32, w - 12., pitch - 6.);
        p.rect(bay.x, bay.y, bay.w, bay.h).fill(vertical(darker(wood, 0.7), darker(wood, 0.4)));
        book_row(p, bay, it.seed() + row * 2);
    }
    p.slab(-2., -1., w + 4., 7., 2., wood);
}

pub fn dresser(p: &mut Painter, it: &Item) {
    let ((w, h), color) = (it.size(), it.color(0xf2b878));
    p.rrect(0., 0., w, h, 5.).solid(darker(color, 0.14));
    let rows = (h / 28.).clamp(1., 20.) as i32;
    let pitch = (h - 16.) / rows as f32;
    for row in 0..rows {
        let y = 11. + pitch * row as f32;
        p.rrect(6., y, w - 12., pitch - 4., 3.).detail(color);
        for x in if w > 70. { &[0.28, 0.72][..] } else { &[0.5] } {
            p.knob(w * x, y + pitch / 2. - 2., 3.2, CREAM);
        }
    }
    p.slab(-2., 0., w + 4., 7., 3., lighter(color, 0.15));
}

pub fn wardrobe(p: &mut Painter, it: &Item) {
    let ((w, h), color) = (it.size(), it.color(0xdf9a62));
    p.rrect(0., 0., w, h, 5.).solid(darker(color, 0.12));
    p.at(w / 2., 0., |p| {
        p.mirrored(|p| {
            let door = w / 2. - 6.;
            p.rrect(1., 14., door, h - 26., 2.).detail(color);
            p.panel(7., 22., door - 12., h * 0.44, color);
            p.panel(7., h * 0.44 + 38., door - 12., h * 0.56 - 58., color);
            p.heart(1. + door / 2., 24. + h * 0.12, 5.).fill(darker(color, 0.45)).knob(6., h * 0.44 + 30., 3., BRASS);
        });
    });
    p.slab(-3., 0., w + 6., 10., 4., color);
}

pub fn table(p: &mut Painter, it: &Item) {
    let ((w, h), wood) = (it.size(), it.color(WOOD));
    let leg = darker(wood, 0.18);
    p.line(&[10., h * 0.66, w - 10., h * 0.66]).rod(2., leg);
    p.at(w / 2., 0., |p| p.mirrored(|p| _ = p.line(&[w / 2. - 12., BOARD, w / 2. - 8., h - 2.]).rod(4.5, leg)));
    p.slab(0., 0., w, BOARD, 2., wood);
    grain(p, Rect::new(0., 0., w, BOARD), it.seed());
}

pub fn armchair(p: &mut Painter, it: &Item) {
    let cloth = it.color(0xf07a78);
    it.fit(p, 96., 104., |p| {
        p.poly(&[-49., 0., -20., 0., -13., 70., -40., 102.]).rounded(13.).solid(darker(cloth, 0.1));
        for y in [15., 29., 43.] {
            p.knob(-30. + y * 0.06, y, 1.8, lighter(cloth, 0.3));
        }
        p.poly(&[-40., 60., 46., 60., 44., 104., -40., 104.]).rounded(5.).solid(cloth);
        p.rrect(-32., 48., 80., 19., 9.5)
            .solid(lighter(cloth, 0.15))
            .circle(38., 57.5, 5.)
            .stroke(1.5, darker(cloth, 0.3));
        p.line(&[-24., 52., 26., 52.]).stroke(2., gleam(0.5)).slab(-40., 96., 84., 8., 3., DARK_WOOD);
        for i in 0..5 {
            p.flower(-27. + i as f32 * 14.5, 77. + (i % 2) as f32 * 9., 4.2, lighter(cloth, 0.6));
        }
    });
}

pub fn timber(p: &mut Painter, it: &Item) {
    let wood = it.color(0xd98a54);
    it.lengthwise(p, |p, w, h| {
        p.slab(0., 0., w, h, 1.5, wood);
        grain(p, Rect::new(0., 0., w, h), it.seed());
        for x in [7., w - 7.] {
            p.knob(x, h / 2., 1.7, darker(wood, 0.4));
        }
    });
}

pub fn stairs(p: &mut Painter, it: &Item) {
    let ((w, h), count) = (it.size(), it.prop.stair_count());
    let (run, rise, wood) = (w / count as f32, h / count as f32, it.color(WOOD));
    let tread = |step: usize| vec2(run * step as f32, h - rise * (step + 1) as f32);
    for step in 0..count * 2 {
        let x = run * (step as f32 / 2. + 0.25);
        p.line(&[x, tread(step / 2).y, x, h - rise * (x / run + 0.5) - 44.]).stroke(2.4, rgba(CREAM, 0.85));
    }
    p.line(&[0., h - rise * 0.5 - 44., w, -rise * 0.5 - 44.]).rod(4., wood).knob(0., h - rise * 0.5 - 44., 5.5, BRASS);
    if let [Piece::Polygon(corners)] = &it.prop.outline()[..] {
        let facing = vec2(if it.prop.flip { -1. } else { 1. }, 1.);
        p.outline(corners.iter().map(|&corner| corner * facing + it.prop.size / 2.)).solid(CREAM);
    }
    p.line(&[run * 1.4, h - 3., w - 2., rise * 1.4 - 2.]).stroke(4., darker(CREAM, 0.2));
    for Vec2 { x, y } in (0..count).map(tread) {
        p.star(x + run * 0.6, y + rise * 0.8, 6., 3., 4).rounded(1.).fill(0xc9a0e8);
        p.slab(x - 2., y, run + 2., 6., 2., wood);
    }
}
