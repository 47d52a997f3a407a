//! One texture that holds the fields drawn so far.

use super::field::Field;
use crate::gpu::context;
use crate::ui::Icon;
use ab_glyph::GlyphId;
use macroquad::miniquad::{FilterMode, TextureFormat, TextureId, TextureParams};
use macroquad::prelude::{Rect, Vec2};

const SIDE: u32 = 1024;
/// The height of a row, which no field exceeds.
const ROW: f32 = 68.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Figure {
    Glyph(GlyphId),
    Icon(Icon),
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// As [`Field::bounds`].
    pub bounds: Rect,
    pub uv: Rect,
}

pub(super) struct Atlas {
    pub texture: TextureId,
    /// Sorted by figure.
    slots: Vec<(Figure, Option<Slot>)>,
    free: Vec2,
}

impl Atlas {
    pub fn new() -> Self {
        let params = TextureParams {
            width: SIDE,
            height: SIDE,
            format: TextureFormat::Alpha,
            min_filter: FilterMode::Linear,
            mag_filter: FilterMode::Linear,
            ..Default::default()
        };
        let texture = context().new_texture_from_data_and_format(&vec![0; (SIDE * SIDE) as usize], params);
        Self { texture, slots: Vec::new(), free: Vec2::ZERO }
    }

    /// Whether one more field might not fit.
    pub fn is_full(&self) -> bool {
        self.free.y + 2.0 * ROW > SIDE as f32 && self.free.x + 2.0 * ROW > SIDE as f32
    }

    pub fn clear(&mut self) {
        self.slots.clear();
        self.free = Vec2::ZERO;
    }

    /// Where `figure` lies, making its field on first use. `None` if it has no ink.
    pub fn slot(&mut self, figure: Figure) -> Option<Slot> {
        if let Ok(index) = self.slots.binary_search_by_key(&figure, |entry| entry.0) {
            return self.slots[index].1;
        }
        let field = match figure {
            Figure::Glyph(glyph) => Field::of_glyph(glyph),
            Figure::Icon(icon) => Some(Field::of_icon(icon)),
        };
        let slot = field.map(|field| self.store(&field));
        self.slots.insert(self.slots.partition_point(|entry| entry.0 < figure), (figure, slot));
        slot
    }

    fn store(&mut self, field: &Field) -> Slot {
        let (size, side) = (field.bounds.size(), SIDE as f32);
        if self.free.x + size.x > side {
            self.free = Vec2::new(0.0, self.free.y + ROW);
        }
        let (corner, texels) = (self.free.as_ivec2(), size.as_ivec2());
        context().texture_update_part(self.texture, corner.x, corner.y, texels.x, texels.y, &field.texels);

        // Half a texel in, so that filtering never reaches a neighbour.
        let (from, span) = ((self.free + 0.5) / side, (size - 1.0) / side);
        self.free.x += size.x;
        let bounds = Rect::new(field.bounds.x + 0.5, field.bounds.y + 0.5, size.x - 1.0, size.y - 1.0);
        Slot { bounds, uv: Rect::new(from.x, from.y, span.x, span.y) }
    }
}

impl Drop for Atlas {
    fn drop(&mut self) {
        context().delete_texture(self.texture);
    }
}
