//! A card's face: its picture, inside the frame of its rarity.

use super::{AREA, pictures};
use crate::art::paint::{Paint, Painter, ball, darker, lighter, rgb, rgba, vertical};
use crate::art::replacement;
use crate::rules::{Card, Rarity};
use macroquad::prelude::*;

/// Where a card's name goes.
pub const NAME_PLATE: Rect = Rect::new(-47., 50., 94., 20.);
/// How far below the card's centre its picture's centre is.
const PICTURE_Y: f32 = -14.;

/// The colours of a rarity.
#[derive(Clone, Copy)]
pub struct Trim {
    pub light: Color,
    pub shade: Color,
    /// The name plate and the gems.
    pub accent: Color,
}

pub fn trim(rarity: Rarity) -> Trim {
    let [light, shade, accent] = match rarity {
        Rarity::Common => [0xfffaf0, 0xe0c8b0, 0x3fa08e],
        Rarity::Rare => [0xdcf4ff, 0x5a9cf0, 0x2f58c8],
        Rarity::Epic => [0xffc8f4, 0x9a4fe8, 0x7a28b8],
        Rarity::Legendary => [0xfff6b0, 0xf0981a, 0xc8284e],
    }
    .map(rgb);
    Trim { light, shade, accent }
}

/// The card's blank: a rounded plate with a bevel, just inside [`AREA`] so that its smooth edge is kept.
pub(super) fn blank(p: &mut Painter, trim: Trim) {
    outline(p, 0.8).fill(darker(trim.shade, 0.35));
    outline(p, 1.8).fill(Paint::Linear(trim.light, trim.shade, vec2(0.5, 1.)));
    outline(p, 2.6).stroke(1., vertical(rgba(WHITE, 0.9), rgba(trim.light, 0.5)));
}

/// The card's shape, shrunk by `inset`.
pub(super) fn outline(p: &mut Painter, inset: f32) -> &mut Painter {
    p.rrect(AREA.x + inset, AREA.y + inset, AREA.w - 2. * inset, AREA.h - 2. * inset, 12. - inset * 0.8)
}

/// Everything but the name.
pub fn draw_face(p: &mut Painter, card: Card) {
    let (rarity, trim) = (card.rarity(), trim(card.rarity()));
    blank(p, trim);
    p.at(0., PICTURE_Y, |p| {
        let Rect { x, y, w, h } = pictures::AREA;
        p.rrect(x, y, w, h, 6.).clip(|p| {
            if !replacement::draw(p, format_args!("card-{}", card.id()), pictures::AREA) {
                pictures::draw(p, card);
            }
        });
        p.rrect(x, y, w, h, 6.).stroke(1.4, darker(trim.shade, 0.4));
    });
    if rarity != Rarity::Common {
        p.mirrored(|p| corner(p, rarity, trim));
    }
    ribbon(p, trim);
    let pips = rarity as usize + 1;
    for pip in 0..pips {
        let x = (pip as f32 - (pips - 1) as f32 / 2.) * 10.5;
        p.star(x, 77.2, 4.9, 2.5, 5).rounded(0.8).fill(vertical(WHITE, 0xffd84a)).stroke(0.8, darker(trim.shade, 0.45));
    }
    match rarity {
        Rarity::Common | Rarity::Rare => {}
        Rarity::Epic => gem(p, 0., -78., 6., trim),
        Rarity::Legendary => crown(p, trim),
    }
}

fn metal(p: &mut Painter, trim: Trim) {
    p.fill(vertical(trim.light, lighter(trim.shade, 0.25))).stroke(0.6, darker(trim.shade, 0.4));
}

fn corner(p: &mut Painter, rarity: Rarity, trim: Trim) {
    p.at(56., -80., |p| {
        let reach = 9. + 5. * rarity as usize as f32;
        p.pen(1., 5.).quad(1., -1., -5., -1.).to(-reach, -1.).quad(-reach * 0.7, 5., -8., 4.).quad(-9., 9., -4., 8.);
        metal(p.quad(-5., reach * 0.7, 1., reach).close(), trim);
        p.circle(-3.4, 3.4, 2.4)
            .fill(vertical(trim.accent, lighter(trim.accent, 0.35)))
            .circle(-3.9, 2.6, 0.7)
            .fill(WHITE);
    });
    if rarity >= Rarity::Epic {
        metal(p.poly(&[56.5, -24., 60., -14., 56.5, -4., 53., -14.]).rounded(1.), trim);
    }
    p.pen(24., 77.).quad(36., 81., 50., 76.).taper(1.3, 0.4, darker(trim.shade, 0.3));
}

fn ribbon(p: &mut Painter, trim: Trim) {
    let Rect { x, y, w, h } = NAME_PLATE;
    p.mirrored(|p| {
        p.poly(&[44., y + 2., 60., y + 2., 56., y + 9., 60., y + 16., 44., y + 16.])
            .rounded(0.8)
            .fill(darker(trim.accent, 0.25));
    });
    p.shadow(x - 3., y, w + 6., h + 2., 3., rgba(0x1a0a2e, 0.35));
    p.rrect(x - 4., y - 1.5, w + 8., h + 1.5, 5.).fill(vertical(lighter(trim.accent, 0.14), darker(trim.accent, 0.18)));
    p.stroke(1.1, vertical(WHITE, trim.light));
}

fn gem(p: &mut Painter, x: f32, y: f32, radius: f32, trim: Trim) {
    p.placed(x, y, radius / 6., 0., |p| {
        metal(p.poly(&[0., -6.5, 14., -1., 0., 8.5, -14., -1.]).rounded(2.), trim);
        p.poly(&[0., -4.5, 5.5, 0.5, 0., 6., -5.5, 0.5]).fill(vertical(0x9ff7ff, 0x2f9fe8));
        p.poly(&[0., -4.5, 0., 0.5, -5.5, 0.5]).fill(rgba(WHITE, 0.7));
    });
}

fn crown(p: &mut Painter, trim: Trim) {
    p.mirrored(|p| metal(p.pen(8., -81.).quad(20., -85., 30., -80.).quad(20., -72., 8., -74.).close(), trim));
    metal(p.poly(&[-10., -70., -13., -83., -6., -78., 0., -85., 6., -78., 13., -83., 10., -70.]).rounded(1.), trim);
    p.circle(0., -75., 2.8).fill(ball(0xffb0b8, trim.accent));
}
