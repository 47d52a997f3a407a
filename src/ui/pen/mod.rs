//! Draws boxes, text and icons from distances, so that they are sharp at any size, all in one draw call.

mod atlas;
mod field;

pub(super) use field::segment_distance_squared;

use super::{Icon, Plate, TextStyle, font, theme::mix};
use crate::gpu::{self, Blend, Fans, Program, Shader};
use atlas::{Atlas, Figure, Slot};
use field::{EM, SPREAD};
use macroquad::prelude::*;

/// The width of a sharp edge, in pixels.
const EDGE: f32 = 1.3;
/// How far a round corner cuts into its box, for each unit of radius.
const CORNER_CUT: f32 = 1.0 - std::f32::consts::FRAC_1_SQRT_2;

/// Draws through the current camera. In a render target that starts clear, it leaves premultiplied colour.
pub struct Pen {
    program: Program,
    quads: Fans<4>,
    projection: Mat4,
    atlas: Atlas,
    /// The width of a sharp edge, in the camera's units.
    edge: f32,
}

impl Pen {
    /// The error is the driver's complaint about the shader.
    pub fn new() -> Result<Self, String> {
        let shader = Shader { vertex: include_str!("pen.vert"), fragment: include_str!("pen.frag") };
        let program = Program::compiled(shader, Blend::Over, &[])?;
        Ok(Self { program, quads: Fans::default(), projection: Mat4::IDENTITY, atlas: Atlas::new(), edge: EDGE })
    }

    /// Runs `draw`, which may call only the pen. `pixels_per_unit` is the current camera's scale.
    pub fn with(&mut self, pixels_per_unit: f32, draw: impl FnOnce(&mut Self)) {
        self.edge = EDGE / pixels_per_unit;
        self.projection = gpu::camera_in_use().0;
        draw(self);
        self.flush();
    }

    pub fn plate(&mut self, plate: Plate) {
        let (half, edge) = (plate.rect.size() / 2.0, self.edge.max(plate.blur));
        let shape = vec4(half.x, half.y, plate.radius.min(half.min_element()), plate.stroke);
        let turn = Vec2::from_angle(plate.angle);
        let vertex = |corner: Vec2| {
            let local = (2.0 * corner - 1.0) * (half + edge / 2.0);
            (plate.rect.center() + turn.rotate(local), local, mix(plate.top, plate.bottom, corner.y))
        };
        // A line is drawn as a frame, so that its empty middle is never shaded.
        let frame = (plate.stroke + edge + shape.z * CORNER_CUT) / (2.0 * half + edge);
        if plate.stroke > 0.0 && frame.max_element() < 0.4 {
            let (Vec2 { x, y }, Vec2 { x: w, y: h }) = (frame, 1.0 - frame);
            for [left, top, right, bottom] in [[0.0, 0.0, 1.0, y], [0.0, h, 1.0, 1.0], [0.0, y, x, h], [w, y, 1.0, h]] {
                self.quad([vec2(left, top), vec2(right, bottom)], edge, shape, &vertex);
            }
        } else {
            self.quad([Vec2::ZERO, Vec2::ONE], edge, shape, &vertex);
        }
    }

    /// One line of text.
    pub fn text(&mut self, text: &str, at: Vec2, style: &TextStyle) {
        let ems = font::text_width(text, 1.0);
        let size = style.size.min(style.max_width / ems);
        let start = at + vec2(-ems * style.align, font::BASELINE) * size;
        for layer in Layer::all(style, size) {
            let mut origin = start;
            for glyph in text.chars().map(font::glyph) {
                if let Some(slot) = self.slot(Figure::Glyph(glyph)) {
                    self.figure(slot, origin, at.y, &layer);
                }
                origin.x += font::advance(glyph) * size;
            }
        }
    }

    /// An icon around `centre`, `style.size` high.
    pub fn icon(&mut self, icon: Icon, centre: Vec2, style: &TextStyle) {
        if let Some(slot) = self.slot(Figure::Icon(icon)) {
            for layer in Layer::all(style, style.size) {
                self.figure(slot, centre, centre.y, &layer);
            }
        }
    }

    fn figure(&mut self, slot: Slot, origin: Vec2, middle: f32, layer: &Layer) {
        let texel = layer.size / EM;
        // The field ends at its spread: an edge that reached further would show the quad.
        let reach = (SPREAD - 1.0) * texel;
        let edge = self.edge.min(reach);
        let shape = vec4(-1.0, layer.grow.min(reach - edge / 2.0), 2.0 * SPREAD * texel, 0.0);
        // Only the widest outlines need all of the field's margin.
        let unused = (SPREAD - 1.5 - (shape.y + edge / 2.0) / texel).max(0.0) / slot.bounds.size();
        self.quad([unused, 1.0 - unused], edge, shape, &|corner| {
            let place = origin + (slot.bounds.point() + slot.bounds.size() * corner) * texel;
            let color = mix(layer.top, layer.bottom, 0.5 + (place.y - middle) / layer.size);
            (place + vec2(0.0, layer.drop), slot.uv.point() + slot.uv.size() * corner, color)
        });
    }

    /// A part of the unit square. `vertex` gives each corner's position, its place in the shape, and its colour.
    fn quad(&mut self, [min, max]: [Vec2; 2], edge: f32, shape: Vec4, vertex: &dyn Fn(Vec2) -> (Vec2, Vec2, Color)) {
        self.quads.add([min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|corner| {
            let (position, place, color) = vertex(corner);
            let position = self.projection * vec4(position.x, position.y, 0.0, 1.0);
            [position, vec4(place.x, place.y, 1.0 / edge, 0.0), shape, color.to_vec()]
        }));
    }

    fn slot(&mut self, figure: Figure) -> Option<Slot> {
        if self.atlas.is_full() {
            // Whatever is queued is drawn while its fields are still there.
            self.flush();
            self.atlas.clear();
        }
        self.atlas.slot(figure)
    }

    fn flush(&mut self) {
        if !self.quads.is_empty() {
            self.program.draw_over_queued(&mut self.quads, gpu::camera_in_use().1, &[self.atlas.texture]);
        }
    }
}

/// One pass over a line of text: its drop shadow, its outline or its fill.
struct Layer {
    size: f32,
    grow: f32,
    drop: f32,
    top: Color,
    bottom: Color,
}

impl Layer {
    fn all(style: &TextStyle, size: f32) -> impl Iterator<Item = Self> {
        let (shrink, edge) = (size / style.size, style.outline_color);
        let behind =
            |drop: f32| Self { size, grow: style.outline * shrink, drop: drop * shrink, top: edge, bottom: edge };
        let fill = Self { size, grow: 0.0, drop: 0.0, top: style.top, bottom: style.bottom };
        let layers =
            [(style.drop > 0.0).then(|| behind(style.drop)), (style.outline > 0.0).then(|| behind(0.0)), Some(fill)];
        layers.into_iter().flatten().filter(|layer| layer.size > 0.0)
    }
}
