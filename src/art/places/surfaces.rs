//! Walls and floors, as wide and as tall as the view.

use super::Set;
use crate::art::paint::{Paint, Painter, darker, lighter, mix, scatter, vertical};
use crate::art::style::{gleam, shade};
use macroquad::prelude::*;
use std::ops::RangeInclusive;

/// How far down the screen the floor's pattern doubles in size.
const PERSPECTIVE: f32 = 420.;

/// The multiples of `pitch` from just before `from` to just after `to`.
pub fn steps(from: f32, to: f32, pitch: f32) -> RangeInclusive<i32> {
    (from / pitch).floor() as i32 - 1..=(to / pitch).ceil() as i32
}

impl Set<'_> {
    /// A stripe right across the view.
    #[inline(never)]
    pub fn band(&self, p: &mut Painter, top: f32, height: f32, paint: impl Into<Paint>) {
        let view = p.view();
        p.rect(view.x - 2., top, view.w + 4., height).fill(paint.into());
    }

    /// Plain colour that shades from `high`, at the play area's top, to `low` at the floor.
    pub fn wall(&self, p: &mut Painter, high: u32, low: u32) {
        let top = p.view().y.min(0.) - 2.;
        self.band(p, top, 2. - top, high);
        self.band(p, 0., self.floor + 2., vertical(high, low));
    }

    /// Calls `motif` at each point of a grid over the wall, whose odd rows are moved along by half.
    pub fn wallpaper(&self, p: &mut Painter, pitch: Vec2, bottom: f32, motif: &dyn Fn(&mut Painter, i32, i32)) {
        for row in steps(self.view.y - bottom, -pitch.y, pitch.y) {
            for column in steps(self.view.x, self.view.right(), pitch.x) {
                let x = (column as f32 + row.rem_euclid(2) as f32 / 2.) * pitch.x;
                p.at(x, bottom + row as f32 * pitch.y, |p| motif(p, column, row));
            }
        }
    }

    /// Calls `motif` at even steps along a line across the view.
    pub fn frieze(&self, p: &mut Painter, y: f32, pitch: f32, motif: &dyn Fn(&mut Painter, i32)) {
        for column in steps(self.view.x, self.view.right(), pitch) {
            p.at(column as f32 * pitch, y, |p| motif(p, column));
        }
    }

    /// Bricks, stones or tiles from the floor up, drawn as joints with a few odd ones among them.
    pub fn masonry(&self, p: &mut Painter, size: Vec2, joint: Color) {
        for row in steps(self.view.y - self.floor, -size.y, size.y) {
            self.band(p, self.floor + row as f32 * size.y - 0.8, 1.6, joint);
        }
        self.wallpaper(p, size, self.floor, &|p, column, row| {
            p.rect(-0.8, 0.8, 1.6, size.y - 1.6).fill(joint);
            let odd = scatter(column, row);
            if odd < 0.36 {
                p.rect(1.5, 1.5, size.x - 3., size.y - 3.).fill(if odd < 0.18 { gleam(0.22) } else { shade(0.07) });
            }
        });
    }

    /// A moulding across the view.
    pub fn rail(&self, p: &mut Painter, top: f32, height: f32, color: u32) {
        self.band(p, top + height, 7., vertical(shade(0.24), shade(0.)));
        self.band(p, top - 1., height + 2., darker(color, 0.4));
        self.band(p, top, height, vertical(lighter(color, 0.4), darker(color, 0.06)));
    }

    /// Panelling along the foot of the wall.
    pub fn wainscot(&self, p: &mut Painter, height: f32, color: u32) {
        let top = self.floor - height;
        self.band(p, top, height, color);
        self.frieze(p, top, 62., &|p, _| p.panel(9., 17., 46., height - 40., color));
        self.rail(p, top, 6., color);
    }

    /// The floor in perspective: boards or tiles of `size` at the wall, every other row moved along by `stagger`.
    pub fn paving(&self, p: &mut Painter, size: Vec2, stagger: f32, joint: u32, tile: &dyn Fn(i32, i32) -> Color) {
        self.band(p, self.floor, (p.view().bottom() - self.floor).max(0.) + 2., joint);
        let middle = self.room.size.x / 2.;
        let spread = |y: f32| 1. + (y - self.floor) / PERSPECTIVE;
        let (mut top, mut row) = (self.floor, 0);
        while top < self.view.bottom() {
            let (bottom, near) = (top + size.y * spread(top).powf(1.4), spread(top));
            let shift = (row as f32 * stagger).fract();
            for column in steps((self.view.x - middle) / near, (self.view.right() - middle) / near, size.x) {
                let x = |edge: i32, y: f32| middle + ((column + edge) as f32 + shift) * size.x * spread(y);
                let (color, y, low) = (tile(column, row), top + 0.6, bottom - 0.6);
                p.poly(&[x(0, y) + 0.6, y, x(1, y) - 0.6, y, x(1, low) - 0.6, low, x(0, low) + 0.6, low]);
                p.fill(vertical(lighter(color, 0.1), color));
                if size.x > size.y * 5. {
                    let along = x(0, y) + size.x * near * scatter(column, row + 90) * 0.6;
                    p.rect(along + 8., y + (low - y) * 0.4, size.x * 0.3, 0.9).fill(shade(0.13));
                    p.rect(along + 20., y + (low - y) * 0.68, size.x * 0.2, 0.9).fill(shade(0.1));
                }
            }
            (top, row) = (bottom, row + 1);
        }
    }

    pub fn floorboards(&self, p: &mut Painter, pale: u32, dark: u32) {
        self.paving(p, vec2(150., 15.), 0.382, 0x8a5238, &|column, row| mix(pale, dark, scatter(column, row)));
    }

    pub fn chequers(&self, p: &mut Painter, width: f32, pale: u32, dark: u32) {
        let tile = |column: i32, row: i32| mix(pale, dark, (column + row).rem_euclid(2) as f32);
        self.paving(p, vec2(width, width * 0.36), 0., dark, &tile);
    }

    /// The board where wall meets floor, and the shade under it.
    pub fn skirting(&self, p: &mut Painter, color: u32) {
        self.band(p, self.floor, 30., vertical(shade(0.26), shade(0.)));
        self.rail(p, self.floor - 13., 13., color);
        self.band(p, self.floor - 9.5, 1., shade(0.2));
    }
}
