//! Distance fields of glyphs and icons. One field serves every size, with or without an outline.

use crate::ui::Icon;
use crate::ui::font::{FACE, units_per_em};
use ab_glyph::{Font, GlyphId, OutlineCurve, Point, PxScale};
use macroquad::prelude::{Rect, Vec2, vec2};

/// Texels to an em, and to an icon's height.
pub(super) const EM: f32 = 48.0;
/// The furthest distance that a field records, in texels.
pub(super) const SPREAD: f32 = 8.0;

pub(super) struct Field {
    /// What the texels cover, in texels from the glyph's origin or the icon's centre.
    pub bounds: Rect,
    /// Rows from the top; 128 is the edge, and more is inside.
    pub texels: Vec<u8>,
}

impl Field {
    pub fn of_icon(icon: Icon) -> Self {
        let side = (EM + 2.0 * SPREAD) as usize;
        let corner = Vec2::splat(side as f32 / -2.0);
        let centre = |index| corner + vec2((index % side) as f32, (index / side) as f32) + 0.5;
        let texels = (0..side * side).map(|index| encode(icon.distance(centre(index) * 2.0 / EM) * EM / 2.0)).collect();
        Self { bounds: Rect::new(corner.x, corner.y, side as f32, side as f32), texels }
    }

    /// `None` for a glyph with no ink, such as a space.
    pub fn of_glyph(glyph: GlyphId) -> Option<Self> {
        let scale = PxScale::from(EM * FACE.height_unscaled() / units_per_em());
        let raster = FACE.outline_glyph(glyph.with_scale(scale))?;
        let ink = raster.px_bounds();
        let corner = vec2(ink.min.x, ink.min.y) - SPREAD;
        let size = vec2(ink.width(), ink.height()) + 2.0 * SPREAD;
        let (width, margin) = (size.x as usize, SPREAD as usize);

        let mut squares = vec![SPREAD * SPREAD; width * size.y as usize];
        let place = |point: &Point| vec2(point.x, -point.y) * (EM / units_per_em()) - corner;
        for curve in &FACE.outline(glyph)?.curves {
            // TrueType has no cubic curves.
            let (from, bend, to) = match curve {
                OutlineCurve::Line(from, to) | OutlineCurve::Cubic(from, _, _, to) => {
                    (place(from), place(from).lerp(place(to), 0.5), place(to))
                }
                OutlineCurve::Quad(from, bend, to) => (place(from), place(bend), place(to)),
            };
            let pieces = ((from + to - 2.0 * bend).length() * 6.0).sqrt().ceil().max(1.0);
            let at = |piece: usize| {
                let along = piece as f32 / pieces;
                from.lerp(bend, along).lerp(bend.lerp(to, along), along)
            };
            for piece in 0..pieces as usize {
                press_segment(&mut squares, size, at(piece), at(piece + 1));
            }
        }

        let mut texels: Vec<u8> = squares.iter().map(|square| encode(square.sqrt())).collect();
        raster.draw(|x, y, coverage| {
            if coverage > 0.5 {
                let texel = &mut texels[(y as usize + margin) * width + x as usize + margin];
                *texel = u8::MAX - *texel;
            }
        });
        Some(Self { bounds: Rect::new(corner.x, corner.y, size.x, size.y), texels })
    }
}

/// Lowers the squared distances of the texels near one piece of outline.
fn press_segment(squares: &mut [f32], size: Vec2, from: Vec2, to: Vec2) {
    let (first, last) = ((from.min(to) - SPREAD).as_uvec2(), (from.max(to) + SPREAD).ceil().min(size).as_uvec2());
    for y in first.y..last.y {
        for x in first.x..last.x {
            let square = &mut squares[(y * size.x as u32 + x) as usize];
            *square = square.min(segment_distance_squared(vec2(x as f32, y as f32) + 0.5, from, to));
        }
    }
}

#[inline]
pub(in crate::ui) fn segment_distance_squared(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(1e-9);
    point.distance_squared(from + along * share.clamp(0.0, 1.0))
}

fn encode(distance: f32) -> u8 {
    ((0.5 - distance / (2.0 * SPREAD)) * 255.0).round() as u8
}
