//! The house style: plump shapes with a darker line round them, lit softly from above.

use super::paint::{Painter, Tint, ball, darker, lighter, rgba, vertical};
use macroquad::prelude::*;
use std::f32::consts::TAU;

pub const WOOD: u32 = 0xeca060;
pub const DARK_WOOD: u32 = 0xbd6c45;
pub const CREAM: u32 = 0xfff3dc;
pub const BRASS: u32 = 0xffcb52;
pub const STEEL: u32 = 0xc9d3e6;
pub const IRON: u32 = 0x5d5878;
pub const LEAF: u32 = 0x5fcf72;
pub const CLAY: u32 = 0xee8a5c;
pub const INK: u32 = 0x3a2447;
pub const ROSE: u32 = 0xff7d96;
pub const SKY: u32 = 0x6dbbff;

const CANDY: [u32; 6] = [0xff6b81, 0xffd45e, 0x55d98b, 0x5cb4ff, 0xc08bff, 0xffa45c];

/// One of six cheerful colours, in turn.
pub fn candy(index: i32) -> u32 {
    CANDY[index.rem_euclid(6) as usize]
}

/// The colour of shade, at some opacity.
pub fn shade(alpha: f32) -> Color {
    rgba(0x2a1238, alpha)
}

/// The colour of a highlight, at some opacity.
pub fn gleam(alpha: f32) -> Color {
    WHITE.with_alpha(alpha)
}

impl Painter {
    /// Inks the current shape as a solid thing.
    #[inline(never)]
    pub fn solid(&mut self, tint: impl Tint) -> &mut Self {
        self.close().stroke(2.6, darker(tint, 0.62)).fill(vertical(lighter(tint, 0.16), darker(tint, 0.12)))
    }

    /// Inks the current shape as a solid, round thing.
    #[inline(never)]
    pub fn plump(&mut self, tint: impl Tint) -> &mut Self {
        self.close().stroke(2.6, darker(tint, 0.62)).fill(ball(lighter(tint, 0.35), darker(tint, 0.16)))
    }

    /// Inks the current shape as a detail, with a finer line.
    #[inline(never)]
    pub fn detail(&mut self, tint: impl Tint) -> &mut Self {
        self.close().stroke(1.5, darker(tint, 0.5)).fill(vertical(lighter(tint, 0.14), darker(tint, 0.06)))
    }

    /// Inks the current line as a rod.
    #[inline(never)]
    pub fn rod(&mut self, width: f32, tint: impl Tint) -> &mut Self {
        self.stroke(width + 1.8, darker(tint, 0.58)).stroke(width, tint.color())
    }

    /// A solid box with light along its top.
    #[inline(never)]
    pub fn slab(&mut self, x: f32, y: f32, w: f32, h: f32, radius: f32, tint: impl Tint) {
        self.rrect(x, y, w, h, radius).solid(tint);
        let margin = (radius + 1.).min(w / 3.);
        self.line(&[x + margin, y + 1.8, x + w - margin, y + 1.8]).stroke(1.5, gleam(0.42));
    }

    /// A panel sunk into a surface of the same colour.
    #[inline(never)]
    pub fn panel(&mut self, x: f32, y: f32, w: f32, h: f32, tint: impl Tint) {
        self.rrect(x, y, w, h, 3.).stroke(2.2, vertical(darker(tint, 0.42), lighter(tint, 0.4)));
        self.fill(vertical(darker(tint, 0.14), darker(tint, 0.03)));
    }

    #[inline(never)]
    pub fn knob(&mut self, x: f32, y: f32, radius: f32, tint: impl Tint) {
        self.circle(x, y + radius * 0.4, radius + 0.9).fill(shade(0.4));
        self.circle(x, y, radius).fill(ball(lighter(tint, 0.7), darker(tint, 0.12)));
    }

    /// A leaf or a petal from its stalk to its tip.
    #[inline(never)]
    pub fn leaf(&mut self, x: f32, y: f32, length: f32, angle: f32, tint: impl Tint) {
        self.placed(x, y, length / 20., angle, |p| {
            p.pen(0., 0.).cubic(-10., -5., -6., -15., 0., -20.).cubic(6., -15., 10., -5., 0., 0.).close();
            p.fill(vertical(lighter(tint, 0.2), darker(tint, 0.2)));
            if length > 14. {
                p.line(&[0., -2., 0., -15.]).stroke(0.7, gleam(0.4));
            }
        });
    }

    #[inline(never)]
    pub fn flower(&mut self, x: f32, y: f32, radius: f32, tint: impl Tint) {
        let rim =
            |i: usize| Vec2::from_angle(i as f32 * TAU / 25. + 0.94) * radius * [0.55, 0.98, 1.15, 1.15, 0.98][i % 5];
        self.outline((0..25).map(|i| vec2(x, y) + rim(i))).fill(tint.color());
        self.circle(x, y, radius * 0.36).fill(0xffc93c);
    }

    /// Two dots and a smile, `size` wide.
    #[inline(never)]
    pub fn face(&mut self, x: f32, y: f32, size: f32) {
        self.placed(x, y, size / 20., 0., |p| {
            p.mirrored(|p| p.circle(6., -1., 1.7).fill(INK).haze(10., 3., 4.5, 3., rgba(ROSE, 0.8)));
            p.pen(-2.6, 2.).quad(0., 5.4, 2.6, 2.).stroke(1.2, INK);
        });
    }

    /// Two slanting reflections on glass.
    #[inline(never)]
    pub fn glaze(&mut self, x: f32, y: f32, size: f32) {
        self.line(&[x, y + size, x + size, y]).stroke(size * 0.16, gleam(0.5));
        self.line(&[x + size * 0.45, y + size * 1.05, x + size * 1.05, y + size * 0.45])
            .stroke(size * 0.07, gleam(0.4));
    }

    /// A cloud about 100 wide at scale 1, resting on `y`.
    #[inline(never)]
    pub fn cloud(&mut self, x: f32, y: f32, scale: f32, top: Color, bottom: Color) {
        self.placed(x, y, scale, 0., |p| {
            p.pen(-40., 0.).cubic(-57., 0., -55., -23., -36., -20.).cubic(-36., -36., -20., -37., -14., -30.);
            p.cubic(-6., -52., 26., -46., 26., -24.).cubic(52., -30., 60., 0., 40., 0.).fill(vertical(top, bottom));
        });
    }
}

/// The point a share `t` of the way along a string that hangs `sag` below its ends.
pub fn on_string(from: Vec2, to: Vec2, sag: f32, t: f32) -> Vec2 {
    from.lerp(to, t) + vec2(0., 4. * sag * t * (1. - t))
}

/// Draws such a string.
pub fn string(p: &mut Painter, from: Vec2, to: Vec2, sag: f32, tint: u32) {
    let middle = from.midpoint(to);
    p.pen(from.x, from.y).quad(middle.x, middle.y + 2. * sag, to.x, to.y).stroke(1.4, tint);
}
